// The math libraries' conformance suite, which is ordinary CUDA: any nvcc builds it. It prints TAP.
// WITHOUT_LAPACK and WITHOUT_FFTW leave out the libraries that a build of Tenon lacks.

// clang-format off
#include "../runtime/suite.h"
#include "arrays.cuh"
#ifndef WITHOUT_LAPACK
#include "blas.cuh"
#endif

int main(int argc, char **argv) {
  static const test_case cases[] = {
#ifndef WITHOUT_LAPACK
    BLAS_CASES,
#endif
  };
  return run_cases(cases, argc, argv);
}
