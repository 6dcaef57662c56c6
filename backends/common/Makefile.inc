# Helpers without state, of which each plugin links a private copy.
noinst_LTLIBRARIES += libplugin_common.la
libplugin_common_la_CPPFLAGS = $(AM_CPPFLAGS) -DTN_PLUGIN_DIR='"$(plugindir)"'
libplugin_common_la_SOURCES = \
  backends/common/elf_reader.c backends/common/elf_reader.h \
  backends/common/helper.c backends/common/helper.h \
  backends/common/mangled.c backends/common/mangled.h \
  backends/common/workspace.c backends/common/workspace.h

include backends/common/dialect/Makefile.inc
