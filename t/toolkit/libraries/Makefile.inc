SHELL_TESTS += t/toolkit/libraries/libraries.sh
EXTRA_DIST += $(addprefix t/toolkit/libraries/,arrays.cuh blas.cuh conformance.cu legacy.c)
