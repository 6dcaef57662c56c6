include bench/cpu/Makefile.inc
include bench/cuda/Makefile.inc
