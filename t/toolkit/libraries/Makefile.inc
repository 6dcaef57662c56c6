SHELL_TESTS += t/toolkit/libraries/libraries.sh
EXTRA_DIST += $(addprefix t/toolkit/libraries/,arrays.cuh beside.f90 blas.cuh blas_extensions.cuh blas_matrices.cuh \
  blas_vectors.cuh conformance.cu fake.c fft.cuh forwarding.c legacy.c mistakes.c rand.cuh sequences.cu sequences.txt \
  solver.cuh sparse.cuh sparse_solver.cuh)
