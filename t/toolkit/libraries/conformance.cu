// The math libraries' conformance suite, which is ordinary CUDA: any nvcc builds it. It prints TAP.
// WITHOUT_LAPACK, WITHOUT_FFTW and WITHOUT_CXSPARSE leave out the libraries that a build of Tenon lacks.
#define DISABLE_CUSOLVER_DEPRECATED

// clang-format off
#include "../runtime/suite.h"
#include "arrays.cuh"
#ifndef WITHOUT_LAPACK
#include "blas.cuh"
#include "blas_vectors.cuh"
#include "blas_matrices.cuh"
#include "blas_extensions.cuh"
#include "solver.cuh"
#endif
#ifndef WITHOUT_FFTW
#include "fft.cuh"
#endif
#include "rand.cuh"
#include "sparse.cuh"
#ifndef WITHOUT_CXSPARSE
#include "sparse_solver.cuh"
#endif

int main(int argc, char **argv) {
  static const test_case cases[] = {
#ifndef WITHOUT_LAPACK
    BLAS_VECTOR_CASES, BLAS_MATRIX_CASES, BLAS_EXTENSION_CASES, BLAS_CASES, SOLVER_CASES,
#endif
#ifndef WITHOUT_FFTW
    FFT_CASES,
#endif
    RAND_CASES, SPARSE_CASES,
#ifndef WITHOUT_CXSPARSE
    SPARSE_SOLVER_CASES,
#endif
  };
  return run_cases(cases, argc, argv);
}
