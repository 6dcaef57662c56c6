if HAVE_HIP
BACKENDS += tenon-hip.la
plugin_PROGRAMS += tenon-hiprtc
endif
HIP_COMPILER_FILES = \
  backends/hip/compile.c backends/hip/session.h \
  backends/hip/cursor.h \
  backends/hip/dwarf.c backends/hip/dwarf.h \
  backends/hip/pass.c \
  backends/hip/rocm.c backends/hip/rocm.h \
  backends/hip/signatures.c
tenon_hip_la_SOURCES = $(HIP_COMPILER_FILES) \
  backends/hip/adapters.c backends/hip/adapters.h \
  backends/hip/image.c \
  backends/hip/metadata.c backends/hip/metadata.h \
  backends/hip/module.c \
  backends/hip/internal.h \
  backends/hip/plugin.c \
  backends/hip/services.c backends/hip/services.h \
  backends/hip/runtime.c
nodist_tenon_hip_la_SOURCES = generated/hip_dialect.c
tenon_hip_la_CPPFLAGS = $(AM_CPPFLAGS) $(HIP_CPPFLAGS) $(call name_entry,hip)
tenon_hip_la_LDFLAGS = $(PLUGIN_LINK)
tenon_hip_la_LIBADD = libplugin_gpu.la libplugin_common.la libsupport.la
EXTRA_tenon_hip_la_DEPENDENCIES = tenon-hiprtc$(EXEEXT)

tenon_hiprtc_SOURCES = backends/hip/hiprtc_main.c
tenon_hiprtc_CPPFLAGS = $(AM_CPPFLAGS) $(HIP_CPPFLAGS)
tenon_hiprtc_LDFLAGS =
tenon_hiprtc_LDADD = libplugin_gpu.la libsupport.la

# A small CUB, which the CUDA backend borrows where the toolkit has none that NVRTC can compile.
HIP_CUB_FILES = \
  backends/hip/dialect/include/cub/block/block_reduce.cuh \
  backends/hip/dialect/include/cub/block/block_scan.cuh \
  backends/hip/dialect/include/cub/warp/warp_reduce.cuh \
  backends/hip/dialect/include/cub/warp/warp_scan.cuh \
  backends/hip/dialect/include/tenon/cub/absent.h \
  backends/hip/dialect/include/tenon/cub/common.h

HIP_LIBCUDACXX_FILES = \
  backends/hip/dialect/include/cuda/atomic \
  backends/hip/dialect/include/cuda/barrier \
  backends/hip/dialect/include/cuda/functional \
  backends/hip/dialect/include/cuda/pipeline \
  backends/hip/dialect/include/cuda/std/array \
  backends/hip/dialect/include/cuda/std/atomic \
  backends/hip/dialect/include/cuda/std/cassert \
  backends/hip/dialect/include/cuda/std/climits \
  backends/hip/dialect/include/cuda/std/cmath \
  backends/hip/dialect/include/cuda/std/complex \
  backends/hip/dialect/include/cuda/std/cstddef \
  backends/hip/dialect/include/cuda/std/cstdint \
  backends/hip/dialect/include/cuda/std/functional \
  backends/hip/dialect/include/cuda/std/limits \
  backends/hip/dialect/include/cuda/std/type_traits \
  backends/hip/dialect/include/cuda/std/utility \
  backends/hip/dialect/include/tenon/std/atomic_operations.h \
  backends/hip/dialect/include/tenon/std/complex_class.h

# What kernels are compiled against, beside the common dialect.
HIP_DIALECT_FILES = $(HIP_CUB_FILES) $(HIP_LIBCUDACXX_FILES) \
  backends/hip/dialect/main.cuh \
  backends/hip/dialect/builtin/libm.cuh \
  backends/hip/dialect/builtin/special.cuh \
  backends/hip/dialect/language/assert.cuh \
  backends/hip/dialect/language/atomic.cuh \
  backends/hip/dialect/language/heap.cuh \
  backends/hip/dialect/language/qualifiers.cuh \
  backends/hip/dialect/language/runtime.cuh \
  backends/hip/dialect/language/threads.cuh \
  backends/hip/dialect/language/warp.cuh \
  backends/hip/dialect/language/wave.cuh
EXTRA_DIST += $(HIP_DIALECT_FILES)

HIP_DIGESTED_FILES = $(HIP_DIALECT_FILES) $(COMMON_DIALECT_FILES) $(HIP_COMPILER_FILES) $(GPU_COMPILER_FILES) \
  $(libplugin_common_la_SOURCES)
CLEANFILES += generated/hip_dialect.c
generated/hip_dialect.c: $(HIP_DIGESTED_FILES) build-aux/embed.sh Makefile
	$(AM_V_GEN)$(EMBED) tn_hip_dialect $(srcdir) backends/hip/dialect/:backends/common/dialect/:include/tenon/ $(HIP_DIGESTED_FILES) \
	  >$@.tmp && mv $@.tmp $@
