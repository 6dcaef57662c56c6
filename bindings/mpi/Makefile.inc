# What a program in this tree needs to use the layer.
MPI_USER_CPPFLAGS = -I$(srcdir)/bindings/mpi $(MPI_CPPFLAGS)
MPI_USER_LIBS = libtenon-mpi.la libtenon.la $(MPI_LIBS)

EXTRA_DIST += bindings/mpi/tenon-mpi.pc.in
CLEANFILES += tenon-mpi.pc
tenon-mpi.pc: bindings/mpi/tenon-mpi.pc.in Makefile
	$(AM_V_GEN)sed 's|[@]version@|$(PACKAGE_VERSION)|' $(srcdir)/bindings/mpi/tenon-mpi.pc.in >$@

if HAVE_MPI
lib_LTLIBRARIES += libtenon-mpi.la
pkginclude_HEADERS += bindings/mpi/tenon/mpi.h
pkgconfig_DATA += tenon-mpi.pc
endif
libtenon_mpi_la_SOURCES = \
  bindings/mpi/connect.c \
  bindings/mpi/courier.c \
  bindings/mpi/internal.h \
  bindings/mpi/open.c \
  bindings/mpi/outcome.c \
  bindings/mpi/transfer.c
libtenon_mpi_la_CPPFLAGS = $(AM_CPPFLAGS) $(MPI_USER_CPPFLAGS)
libtenon_mpi_la_LIBADD = libsupport.la libtenon.la $(MPI_LIBS)
libtenon_mpi_la_LDFLAGS = -version-info 0:0:0 -Wl,--version-script=$(srcdir)/core/libtenon.map \
  -Wl,-rpath,'$$ORIGIN' $(NO_UNDEFINED)
