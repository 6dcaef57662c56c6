SHELL_TESTS += t/toolkit/libraries/libraries.sh
EXTRA_DIST += $(addprefix t/toolkit/libraries/,arrays.cuh blas.cuh conformance.cu fake.c fft.cuh forwarding.c legacy.c \
  mistakes.c rand.cuh sequences.cu sequences.txt solver.cuh sparse.cuh)
