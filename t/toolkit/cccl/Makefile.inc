SHELL_TESTS += t/toolkit/cccl/programs.sh
EXTRA_DIST += t/toolkit/cccl/algorithms.cu
