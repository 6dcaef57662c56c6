BENCHMARKS += bench/transfer/kernel
EXTRA_PROGRAMS += bench/transfer/kernel
bench_transfer_kernel_LDADD = $(BENCH_LIBS)
EXTRA_DIST += bench/transfer/kernels.cu
