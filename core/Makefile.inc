# Tests of core's inner parts link libcore.la; everything else links libtenon.la.
noinst_LTLIBRARIES += libcore.la
libcore_la_CPPFLAGS = $(AM_CPPFLAGS) -DTN_SYSCONFDIR='"$(sysconfdir)"'
libcore_la_LIBADD = libsupport.la $(LTDL_LIBS)
nodist_libcore_la_SOURCES =
libcore_la_SOURCES = \
  core/base/error.c core/base/error.h \
  core/base/version.c

include core/config/Makefile.inc
include core/compile/supplied/Makefile.inc

lib_LTLIBRARIES += libtenon.la
libtenon_la_SOURCES =
libtenon_la_LIBADD = libcore.la
# nodelete: plugins and threads keep pointers into the library after a dlclose.
libtenon_la_LDFLAGS = -version-info 0:0:0 -Wl,--version-script=$(srcdir)/core/libtenon.map -Wl,-z,nodelete \
  -Wl,-Bsymbolic-functions $(NO_UNDEFINED)
EXTRA_libtenon_la_DEPENDENCIES = core/libtenon.map
EXTRA_DIST += core/libtenon.map
