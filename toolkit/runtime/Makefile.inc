# The CUDA runtime API. Its headers are those that programs get, so it is compiled against the staged folder.
if HAVE_LLVM
lib_LTLIBRARIES += libtenon-cudart.la
endif
libtenon_cudart_la_SOURCES = \
  toolkit/runtime/accounts.h \
  toolkit/runtime/allocations.c \
  toolkit/runtime/array_copy.c \
  toolkit/runtime/attributes.c \
  toolkit/runtime/capture.c \
  toolkit/runtime/capture_api.c \
  toolkit/runtime/copy.c \
  toolkit/runtime/device.c \
  toolkit/runtime/device_list.c \
  toolkit/runtime/error.c \
  toolkit/runtime/error_names.c \
  toolkit/runtime/event.c \
  toolkit/runtime/executable.c \
  toolkit/runtime/exit.c \
  toolkit/runtime/fill.c \
  toolkit/runtime/function.c \
  toolkit/runtime/graph.c \
  toolkit/runtime/graph_dot.c \
  toolkit/runtime/internal.h \
  toolkit/runtime/ipc.c \
  toolkit/runtime/launch.c \
  toolkit/runtime/library_scope.c \
  toolkit/runtime/library_work.c \
  toolkit/runtime/managed.c \
  toolkit/runtime/memory.c \
  toolkit/runtime/node.c \
  toolkit/runtime/nvtx.c \
  toolkit/runtime/peer.c \
  toolkit/runtime/pool.c \
  toolkit/runtime/registration.c \
  toolkit/runtime/reset.c \
  toolkit/runtime/run.c \
  toolkit/runtime/shared_event.c \
  toolkit/runtime/stream.c \
  toolkit/runtime/stream_api.c \
  toolkit/runtime/stream_attributes.c \
  toolkit/runtime/texture.c \
  toolkit/runtime/variable.c \
  toolkit/runtime/work.c
libtenon_cudart_la_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/toolkit/include -I$(TOOLKIT)/include
libtenon_cudart_la_LIBADD = libsupport.la
EXTRA_libtenon_cudart_la_DEPENDENCIES = libtenon.la toolkit/runtime/libtenon-cudart.map
# nodelete: exit and the end of a thread call into the library after a dlclose.
libtenon_cudart_la_LDFLAGS = $(ON_LIBTENON) -version-info 0:0:0 \
  -Wl,--version-script=$(srcdir)/toolkit/runtime/libtenon-cudart.map -Wl,-z,nodelete -Wl,-Bsymbolic-functions $(NO_UNDEFINED)
EXTRA_DIST += toolkit/runtime/libtenon-cudart.map
$(libtenon_cudart_la_OBJECTS): | $(TOOLKIT_INCLUDE)
