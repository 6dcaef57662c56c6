BENCHMARKS += bench/transfer/kernel
EXTRA_PROGRAMS += bench/transfer/kernel
bench_transfer_kernel_LDADD = $(BENCH_LIBS)
EXTRA_DIST += bench/transfer/kernels.cu

if HAVE_MPI
BENCHMARKS += bench/transfer/mpi
EXTRA_PROGRAMS += bench/transfer/mpi
endif
bench_transfer_mpi_CPPFLAGS = $(AM_CPPFLAGS) $(MPI_USER_CPPFLAGS)
bench_transfer_mpi_LDADD = $(MPI_USER_LIBS) $(BENCH_LIBS)
