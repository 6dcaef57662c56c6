if HAVE_CUDA
BACKENDS += tenon-cuda.la
plugin_PROGRAMS += tenon-nvrtc
endif
CUDA_COMPILER_FILES = \
  backends/cuda/compile.c backends/cuda/session.h \
  backends/cuda/headers.c backends/cuda/headers.h \
  backends/cuda/pass.c \
  backends/cuda/signatures.c \
  backends/cuda/toolkit.c backends/cuda/toolkit.h
tenon_cuda_la_SOURCES = $(CUDA_COMPILER_FILES) \
  backends/cuda/attributes.c backends/cuda/attributes.h \
  backends/cuda/bypass.c backends/cuda/bypass.h \
  backends/cuda/driver.c \
  backends/cuda/image.c \
  backends/cuda/native.c backends/cuda/native.h \
  backends/cuda/internal.h \
  backends/cuda/plugin.c \
  backends/cuda/services.c backends/cuda/services.h \
  backends/cuda/texture.c backends/cuda/texture.h
nodist_tenon_cuda_la_SOURCES = generated/cuda_dialect.c
tenon_cuda_la_CPPFLAGS = $(AM_CPPFLAGS) $(CUDA_CPPFLAGS) $(call name_entry,cuda)
tenon_cuda_la_LDFLAGS = $(PLUGIN_LINK)
tenon_cuda_la_LIBADD = libplugin_gpu.la libplugin_common.la libsupport.la
EXTRA_tenon_cuda_la_DEPENDENCIES = tenon-nvrtc$(EXEEXT)

tenon_nvrtc_SOURCES = backends/cuda/nvrtc_main.c
tenon_nvrtc_CPPFLAGS = $(AM_CPPFLAGS) $(CUDA_CPPFLAGS)
tenon_nvrtc_LDFLAGS =
tenon_nvrtc_LDADD = libplugin_gpu.la libsupport.la

# What makes up for older toolkits.
CUDA_DIALECT_FILES = \
  backends/cuda/dialect/cub/config.cuh \
  backends/cuda/dialect/cuda/functional \
  backends/cuda/dialect/cuda/std/cmath \
  backends/cuda/dialect/cuda/std/complex \
  backends/cuda/dialect/pow.cuh \
  backends/cuda/dialect/thrust/type_traits/integer_sequence.h
EXTRA_DIST += $(CUDA_DIALECT_FILES)

# The digest, of all that decides what a compile makes, is the plugin's build_id.
CUDA_DIGEST_FILES = $(CUDA_DIALECT_FILES) $(HIP_CUB_FILES) backends/common/dialect/include/tenon/lanes.h \
  $(COMMON_NVCC_FILES) $(CUDA_COMPILER_FILES) \
  $(GPU_COMPILER_FILES) backends/cuda/nvrtc_main.c $(libplugin_common_la_SOURCES)
CLEANFILES += generated/cuda_dialect.c
generated/cuda_dialect.c: $(CUDA_DIGEST_FILES) build-aux/embed.sh Makefile
	$(AM_V_GEN)$(EMBED) tn_cuda_dialect $(srcdir) backends/cuda/dialect/:backends/hip/dialect/:backends/common/dialect/ \
	  $(CUDA_DIGEST_FILES) >$@.tmp && mv $@.tmp $@
