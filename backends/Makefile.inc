include backends/common/Makefile.inc
include backends/cpu/Makefile.inc
include backends/gpu/Makefile.inc
include backends/cuda/Makefile.inc
include backends/hip/Makefile.inc
