if HAVE_CUDA
BACKENDS += tenon-cuda.la
plugin_PROGRAMS += tenon-nvrtc
endif
CUDA_COMPILER_FILES = \
  backends/cuda/compile.c backends/cuda/compile.h \
  backends/cuda/pass.c \
  backends/cuda/signatures.c \
  backends/cuda/toolkit.c backends/cuda/toolkit.h
tenon_cuda_la_SOURCES = $(CUDA_COMPILER_FILES) \
  backends/cuda/driver.c \
  backends/cuda/image.c \
  backends/cuda/native.c backends/cuda/native.h \
  backends/cuda/plugin.c backends/cuda/plugin.h
nodist_tenon_cuda_la_SOURCES = generated/cuda_build.c
tenon_cuda_la_CPPFLAGS = $(AM_CPPFLAGS) $(CUDA_CPPFLAGS) $(call name_entry,cuda)
tenon_cuda_la_LDFLAGS = $(PLUGIN_LINK)
tenon_cuda_la_LIBADD = libplugin_gpu.la libplugin_common.la libsupport.la
EXTRA_tenon_cuda_la_DEPENDENCIES = tenon-nvrtc$(EXEEXT)

tenon_nvrtc_SOURCES = backends/cuda/nvrtc_main.c
tenon_nvrtc_CPPFLAGS = $(AM_CPPFLAGS) $(CUDA_CPPFLAGS)
tenon_nvrtc_LDFLAGS =
tenon_nvrtc_LDADD = libplugin_gpu.la libsupport.la

CUDA_DIGEST_FILES = $(CUDA_COMPILER_FILES) $(GPU_COMPILER_FILES) backends/cuda/nvrtc_main.c $(libplugin_common_la_SOURCES)

# Embeds no file: its digest, of the sources that decide what a compile makes, is the plugin's build_id.
CLEANFILES += generated/cuda_build.c
generated/cuda_build.c: $(CUDA_DIGEST_FILES) build-aux/embed.sh
	$(AM_V_GEN)$(EMBED) tn_cuda_build $(srcdir) none/ $(CUDA_DIGEST_FILES) >$@.tmp && mv $@.tmp $@
