# An ordinary makefile for nvcc. For Tenon: make NVCC=tenon-nvcc
NVCC ?= nvcc
NVCCFLAGS ?= -O2 -arch=sm_80

integral: integral.cu
	$(NVCC) $(NVCCFLAGS) $< -o $@

.PHONY: clean
clean:
	rm -f integral
