include backends/cpu/check/Makefile.inc

# What kernels are compiled against, beside the common dialect.
CPU_DIALECT_FILES = \
  backends/cpu/dialect/main.cuh \
  backends/cpu/dialect/primitives.h \
  backends/cpu/dialect/builtin/erf.cuh \
  backends/cpu/dialect/builtin/exponential.cuh \
  backends/cpu/dialect/builtin/libm.cuh \
  backends/cpu/dialect/builtin/real.cuh \
  backends/cpu/dialect/builtin/roots.cuh \
  backends/cpu/dialect/builtin/special.cuh \
  backends/cpu/dialect/builtin/trigonometric.cuh \
  backends/cpu/dialect/include/cccl/cuda/__barrier/barrier_block_scope.h \
  backends/cpu/dialect/include/cccl/cuda/std/__cccl/compiler.h \
  backends/cpu/dialect/include/cccl/nv/target \
  backends/cpu/dialect/include/cccl/thrust/system/cuda/detail/util.h \
  backends/cpu/dialect/language/atomic.cuh \
  backends/cpu/dialect/language/control.cuh \
  backends/cpu/dialect/language/heap.cuh \
  backends/cpu/dialect/language/qualifiers.cuh \
  backends/cpu/dialect/language/runtime.cuh \
  backends/cpu/dialect/language/threads.cuh \
  backends/cpu/dialect/language/warp.cuh

CPU_SOURCE_FILES = $(CPU_CHECK_SOURCE_FILES) \
  backends/cpu/abi.h \
  backends/cpu/condition.c backends/cpu/condition.h \
  backends/cpu/copy.c backends/cpu/copy.h \
  backends/cpu/device.c backends/cpu/device.h \
  backends/cpu/event.c backends/cpu/event.h \
  backends/cpu/kernel.h \
  backends/cpu/launch.c backends/cpu/launch.h \
  backends/cpu/memory.c backends/cpu/memory.h \
  backends/cpu/module.c backends/cpu/module.h \
  backends/cpu/plugin.c \
  backends/cpu/worker_pool.c backends/cpu/worker_pool.h \
  backends/cpu/settings.c backends/cpu/settings.h \
  backends/cpu/share.c backends/cpu/share.h \
  backends/cpu/stream.c backends/cpu/stream.h \
  backends/cpu/worker.c backends/cpu/worker.h \
  backends/cpu/compile/compile.c backends/cpu/compile/compile.h \
  backends/cpu/compile/compiler.c backends/cpu/compile/compiler.h \
  backends/cpu/compile/diagnostics.c backends/cpu/compile/diagnostics.h \
  backends/cpu/compile/manifest.c backends/cpu/compile/manifest.h \
  compiler/repairs.c compiler/repairs.h \
  backends/cpu/compile/target.c backends/cpu/compile/target.h \
  backends/cpu/compile/source_files.c backends/cpu/compile/source_files.h \
  backends/cpu/execute/blocks.c backends/cpu/execute/blocks.h \
  backends/cpu/execute/counters.c backends/cpu/execute/counters.h \
  backends/cpu/execute/fibers.c backends/cpu/execute/fibers.h \
  backends/cpu/execute/loops.c backends/cpu/execute/loops.h \
  backends/cpu/execute/points.h \
  backends/cpu/execute/residency.c backends/cpu/execute/residency.h \
  backends/cpu/execute/runner.c backends/cpu/execute/runner.h \
  backends/cpu/execute/scheduler.c backends/cpu/execute/scheduler.h \
  backends/cpu/execute/stepping.c backends/cpu/execute/stepping.h \
  backends/cpu/execute/warp.c backends/cpu/execute/warp.h \
  backends/cpu/routine.c backends/cpu/routine.h \
  backends/cpu/services.c backends/cpu/services.h

BACKENDS += tenon-cpu.la
tenon_cpu_la_SOURCES = $(CPU_SOURCE_FILES)
nodist_tenon_cpu_la_SOURCES = generated/cpu_dialect.c
tenon_cpu_la_CPPFLAGS = $(AM_CPPFLAGS) $(call name_entry,cpu)
tenon_cpu_la_LIBADD = libplugin_common.la libsupport.la -lm
tenon_cpu_la_LDFLAGS = $(PLUGIN_LINK)

CLEANFILES += generated/cpu_dialect.c
EXTRA_DIST += $(CPU_DIALECT_FILES)
CPU_DIGESTED_FILES = $(CPU_DIALECT_FILES) $(COMMON_DIALECT_FILES) $(CPU_SOURCE_FILES) $(COMPILER_FILES) \
  $(libplugin_common_la_SOURCES)
generated/cpu_dialect.c: $(CPU_DIGESTED_FILES) build-aux/embed.sh Makefile
	$(AM_V_GEN)$(EMBED) tn_cpu_dialect $(srcdir) backends/cpu/dialect/:backends/common/dialect/:include/tenon/ $(CPU_DIGESTED_FILES) \
	  >$@.tmp && mv $@.tmp $@
