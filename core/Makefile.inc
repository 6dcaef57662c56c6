# Tests of core's inner parts link libcore.la; everything else links libtenon.la.
noinst_LTLIBRARIES += libcore.la
libcore_la_CPPFLAGS = $(AM_CPPFLAGS) -DTN_SYSCONFDIR='"$(sysconfdir)"'
libcore_la_LIBADD = libsupport.la $(LTDL_LIBS)
nodist_libcore_la_SOURCES =
libcore_la_SOURCES = \
  core/base/error.c core/base/error.h \
  core/base/hash.c core/base/hash.h \
  core/base/list.h \
  core/base/part.h \
  core/base/process.c core/base/process.h \
  core/base/version.c \
  core/plugin/builtin.c core/plugin/builtin.h \
  core/plugin/choose.c core/plugin/choose.h \
  core/plugin/plugin.c core/plugin/plugin.h \
  core/plugin/product.c core/plugin/product.h \
  core/plugin/search.c core/plugin/search.h \
  core/compile/build.c core/compile/build.h \
  core/compile/claim.c core/compile/claim.h \
  core/compile/includes.c core/compile/includes.h \
  core/compile/job.c core/compile/job.h \
  core/compile/options.c core/compile/options.h \
  core/compile/own_names.c core/compile/own_names.h \
  core/compile/store.c core/compile/store.h \
  core/compile/trust.c core/compile/trust.h \
  core/compile/unpack.c core/compile/unpack.h \
  core/runtime/attributes.c \
  core/runtime/cache.c core/runtime/cache.h \
  core/runtime/stream_command.c core/runtime/stream_command.h \
  core/runtime/config_report.c \
  core/runtime/deferred.c core/runtime/deferred.h \
  core/runtime/device.c core/runtime/device.h core/runtime/device_state.h \
  core/runtime/event.c \
  core/runtime/features.c \
  core/runtime/graph.c \
  core/runtime/host_function.c core/runtime/host_function.h \
  core/runtime/lent.c core/runtime/lent.h \
  core/runtime/progress.c core/runtime/progress.h \
  core/runtime/recording.c core/runtime/recording.h \
  core/runtime/routine.c \
  core/runtime/stream.c core/runtime/stream.h core/runtime/stream_state.h \
  core/runtime/stream_call.c \
  core/runtime/traced.c core/runtime/traced.h \
  core/memory/alloc.c core/memory/alloc.h \
  core/memory/allocation.c core/memory/allocation.h \
  core/memory/bins.c core/memory/bins.h \
  core/memory/block.h \
  core/memory/listing.c \
  core/memory/extents.c core/memory/extents.h \
  core/memory/heap.c core/memory/heap.h \
  core/memory/loan.c core/memory/loan.h \
  core/memory/managed.c \
  core/memory/operand.c core/memory/operand.h \
  core/memory/peer.c \
  core/memory/pin.c \
  core/memory/pool.c core/memory/pool.h \
  core/memory/records.c core/memory/records.h \
  core/memory/shared.c core/memory/shared.h \
  core/memory/supply.c core/memory/supply.h \
  core/memory/ipc_handle.c core/memory/ipc_handle.h \
  core/kernel/arguments.c core/kernel/arguments.h \
  core/kernel/describe.c \
  core/kernel/deferred_kernels.c core/kernel/deferred_kernels.h \
  core/kernel/launch.c core/kernel/launch.h \
  core/kernel/lookup.c \
  core/kernel/module.c core/kernel/module.h core/kernel/module_state.h \
  core/kernel/shape.c core/kernel/shape.h \
  core/copy/box.c core/copy/box.h \
  core/copy/copy.c core/copy/copy.h \
  core/copy/direct.c core/copy/direct.h \
  core/copy/fill.c \
  core/copy/host_copy.c core/copy/host_copy.h \
  core/copy/staging_buffers.c core/copy/staging_buffers.h \
  core/copy/staged.c core/copy/staged.h \
  core/texture/array.c \
  core/texture/limits.c core/texture/limits.h \
  core/texture/sampler.c \
  core/texture/texture.c

nodist_libcore_la_SOURCES += generated/copy_kernels.c
CLEANFILES += generated/copy_kernels.c
EXTRA_DIST += core/copy/strided.cu
generated/copy_kernels.c: core/copy/strided.cu build-aux/embed.sh
	$(AM_V_GEN)$(EMBED) tn_copy_kernels $(srcdir) core/copy/ core/copy/strided.cu >$@.tmp && mv $@.tmp $@

include core/array/Makefile.inc
include core/config/Makefile.inc
include core/interop/Makefile.inc
include core/compile/supplied/Makefile.inc
include core/trace/Makefile.inc
include core/transfer/Makefile.inc

lib_LTLIBRARIES += libtenon.la
libtenon_la_SOURCES =
libtenon_la_LIBADD = libcore.la
# nodelete: plugins and threads keep pointers into the library after a dlclose.
libtenon_la_LDFLAGS = -version-info 0:0:0 -Wl,--version-script=$(srcdir)/core/libtenon.map -Wl,-z,nodelete \
  -Wl,-Bsymbolic-functions $(NO_UNDEFINED)
EXTRA_libtenon_la_DEPENDENCIES = core/libtenon.map
EXTRA_DIST += core/libtenon.map
