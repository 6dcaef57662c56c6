if HAVE_NVCC
BENCHMARKS += bench/memory/native
endif
EXTRA_PROGRAMS += bench/memory/native
bench_memory_native_SOURCES = bench/memory/native.c bench/memory/peer.h
bench_memory_native_LDADD = bench/memory/peer.o $(BENCH_LIBS) $(NVCC_LIBS)
bench_memory_native_DEPENDENCIES = bench/memory/peer.o bench/libbench.la libtenon.la
EXTRA_DIST += bench/memory/kernels.cu bench/memory/peer.cu
CLEANFILES += bench/memory/peer.o
bench/memory/peer.o: bench/memory/peer.cu bench/memory/peer.h bench/memory/kernels.cu
	$(AM_V_GEN)$(NVCC_COMPILE) -o $@ $(srcdir)/bench/memory/peer.cu

BENCHMARKS += bench/memory/scale
EXTRA_PROGRAMS += bench/memory/scale
bench_memory_scale_LDADD = $(BENCH_LIBS)
