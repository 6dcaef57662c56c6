if HAVE_NVCC
BENCHMARKS += bench/interop/arrow
EXTRA_PROGRAMS += bench/interop/arrow
endif
bench_interop_arrow_CPPFLAGS = $(AM_CPPFLAGS) $(CUDA_CPPFLAGS)
bench_interop_arrow_LDADD = $(BENCH_LIBS) $(NVCC_LIBS)
bench_interop_arrow_DEPENDENCIES = bench/libbench.la libtenon.la
