EXTRA_DIST += bench/toolkit/compare.sh bench/toolkit/workloads.cu
PHONY_TARGETS += bench-toolkit
bench-toolkit: all
	$(SHELL) $(srcdir)/bench/toolkit/compare.sh $(TOOLKIT)/bin/nvcc $(NVCC)
