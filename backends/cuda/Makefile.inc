if HAVE_CUDA
plugin_LTLIBRARIES += tenon-cuda.la
endif
CUDA_COMPILER_FILES = \
  backends/cuda/compile.c backends/cuda/compile.h \
  backends/cuda/nvrtc.c backends/cuda/nvrtc.h \
  backends/cuda/signatures.c \
  backends/cuda/toolkit.c backends/cuda/toolkit.h
tenon_cuda_la_SOURCES = $(CUDA_COMPILER_FILES) \
  backends/cuda/driver.c \
  backends/cuda/plugin.c backends/cuda/plugin.h
nodist_tenon_cuda_la_SOURCES = generated/cuda_build.c
tenon_cuda_la_CPPFLAGS = $(AM_CPPFLAGS) $(CUDA_CPPFLAGS)
tenon_cuda_la_LDFLAGS = $(PLUGIN_LINK)
tenon_cuda_la_LIBADD = libplugin_gpu.la libplugin_common.la libsupport.la

# Embeds no file: its digest, of the sources that decide what a compile makes, is the plugin's build_id.
CLEANFILES += generated/cuda_build.c
generated/cuda_build.c: $(CUDA_COMPILER_FILES) $(libplugin_common_la_SOURCES) build-aux/embed.sh
	$(AM_V_GEN)$(EMBED) tn_cuda_build $(srcdir) none/ $(CUDA_COMPILER_FILES) $(libplugin_common_la_SOURCES) >$@.tmp \
	  && mv $@.tmp $@
