include_HEADERS += bindings/cxx/tenon.hpp
cxxincludedir = $(pkgincludedir)/cxx
cxxinclude_HEADERS = \
  bindings/cxx/tenon/cxx/array.hpp \
  bindings/cxx/tenon/cxx/buffer.hpp \
  bindings/cxx/tenon/cxx/device.hpp \
  bindings/cxx/tenon/cxx/error.hpp \
  bindings/cxx/tenon/cxx/kernel.hpp \
  bindings/cxx/tenon/cxx/span.hpp \
  bindings/cxx/tenon/cxx/stream.hpp \
  bindings/cxx/tenon/cxx/trace.hpp \
  bindings/cxx/tenon/cxx/transfer.hpp \
  bindings/cxx/tenon/cxx/usage.hpp

# A program in any language needs the sanitizers that the library was built with.
SANITIZERS = $(filter -fsanitize=% -fno-sanitize-recover=%,$(CFLAGS))
AM_CXXFLAGS = -std=c++17 -pthread -I$(srcdir)/bindings/cxx $(SANITIZERS) \
  $(filter-out %-prototypes,$(WARNING_CFLAGS))
