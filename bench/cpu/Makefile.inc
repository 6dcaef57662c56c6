# `make bench-cpu` builds and runs it, with BENCH_SPEC if that is set.
EXTRA_PROGRAMS += bench/cpu/speed
bench_cpu_speed_SOURCES = bench/cpu/speed.c bench/cpu/openmp.c bench/cpu/pocl.c bench/cpu/peers.h bench/cpu/sizes.h
bench_cpu_speed_CPPFLAGS = $(AM_CPPFLAGS) -DBENCH_FOLDER='"$(abs_srcdir)/bench/cpu"'
bench_cpu_speed_CFLAGS = $(AM_CFLAGS) -fopenmp -march=native -ffp-contract=fast
bench_cpu_speed_LDADD = libsupport.la libtenon.la -lm
# CFLAGS come last, and would otherwise take the peer down to -O2.
bench/cpu/%-openmp.o: override CFLAGS += -O3
CLEANFILES += bench/cpu/speed
EXTRA_DIST += bench/cpu/kernels.cl bench/cpu/kernels.cu bench/cpu/small.cl bench/cpu/small.cu

PHONY_TARGETS += bench-cpu
BENCH_SPEC = cpu
bench-cpu: all bench/cpu/speed
	bench/cpu/speed '$(BENCH_SPEC)'
