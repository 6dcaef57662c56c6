# KERNEL_FILE lets an example run from any working directory.
example_cppflags = $(AM_CPPFLAGS) -DKERNEL_FILE='"$(abs_srcdir)/examples/$(1)"'
noinst_PROGRAMS += examples/devices/devices examples/heat/heat examples/saxpy/saxpy
EXTRA_DIST += examples/devices/devices.cu examples/heat/heat.cu examples/saxpy/saxpy.cu

noinst_PROGRAMS += examples/cg/cg examples/compact/compact
examples_cg_cg_CFLAGS = $(AM_CFLAGS) -ffp-contract=off
examples_cg_cg_LDADD = libtenon.la -lm
examples_compact_compact_LDADD = libtenon.la

examples_devices_devices_CPPFLAGS = $(call example_cppflags,devices/devices.cu)
examples_devices_devices_LDADD = libtenon.la

if HAVE_MPI
noinst_PROGRAMS += examples/halo/halo
endif
EXTRA_DIST += examples/halo/halo.cu
examples_halo_halo_CPPFLAGS = $(call example_cppflags,halo/halo.cu) $(MPI_USER_CPPFLAGS)
examples_halo_halo_LDADD = $(MPI_USER_LIBS) -lm

examples_heat_heat_SOURCES = examples/heat/heat.c examples/heat/picture.c examples/heat/picture.h
examples_heat_heat_CPPFLAGS = $(call example_cppflags,heat/heat.cu)
examples_heat_heat_LDADD = libtenon.la -lm

examples_saxpy_saxpy_CPPFLAGS = $(call example_cppflags,saxpy/saxpy.cu)
examples_saxpy_saxpy_LDADD = libtenon.la

if HAVE_CUBLAS
noinst_PROGRAMS += examples/cublas/layer
endif
examples_cublas_layer_CPPFLAGS = $(call example_cppflags,cublas/layer.cu) $(CUDA_CPPFLAGS)
examples_cublas_layer_LDADD = libtenon.la -L$(CUBLAS_DIR) -lcublas -lcudart
examples_cublas_layer_LDFLAGS = $(AM_LDFLAGS) -R$(CUBLAS_DIR)
EXTRA_DIST += examples/cublas/layer.cu examples/python/square.py

PHONY_TARGETS += demo
CLEANFILES += heat.png
demo: all
	@examples/heat/heat $(DEMO_ARGS)
