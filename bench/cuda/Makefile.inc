# The peers are built by nvcc, for the GPU of this machine unless NVCC_ARCH says otherwise.
NVCC_ARCH = native
NVCC_COMPILE = $(MKDIR_P) $(@D) && $(NVCC) -O3 -std=c++17 -arch=$(NVCC_ARCH) -Xcompiler -fPIC -I$(srcdir) -c
NVCC_LIBS = -L$(CUDA_ROOT)/lib64 -L$(CUDA_ROOT)/lib -lcudart_static -lstdc++ -lrt

if HAVE_NVCC
BENCHMARKS += bench/cuda/native
EXTRA_PROGRAMS += bench/cuda/native
endif
bench_cuda_native_SOURCES = bench/cuda/native.c bench/cuda/peer.h
bench_cuda_native_LDADD = bench/cuda/peer.o $(BENCH_LIBS) $(NVCC_LIBS)
bench_cuda_native_DEPENDENCIES = bench/cuda/peer.o bench/libbench.la libtenon.la
EXTRA_DIST += bench/cuda/kernels.cu bench/cuda/peer.cu
CLEANFILES += bench/cuda/peer.o
bench/cuda/peer.o: bench/cuda/peer.cu bench/cuda/peer.h bench/cuda/kernels.cu examples/heat/heat.cu
	$(AM_V_GEN)$(NVCC_COMPILE) -o $@ $(srcdir)/bench/cuda/peer.cu
