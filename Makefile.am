# Each folder's Makefile.inc adds to the lists that start here.
ACLOCAL_AMFLAGS = -I m4

DEFS =
AM_CPPFLAGS = -include tenon_build.h -I$(srcdir)/include -I$(srcdir)
AM_CFLAGS = -std=c11 -pthread $(WARNING_CFLAGS)

plugindir = $(libdir)/tenon
PLUGIN_LINK = -module -avoid-version -Wl,--version-script=$(srcdir)/backends/plugin.map $(NO_UNDEFINED)
# clang leaves a sanitizer's run time for the program to bring: its builds empty this.
NO_UNDEFINED = -Wl,-z,defs
# Programs run from the build tree only, unless they set flags of their own.
AM_LDFLAGS = -no-install

# $(EMBED) NAME $(srcdir) PREFIX FILE... >$@.tmp && mv $@.tmp $@
EMBED = $(MKDIR_P) generated && $(SHELL) $(srcdir)/build-aux/embed.sh

# $(call relative_path,FROM,TO): installed files name each other this way, so that their tree can be moved.
relative_path = $(shell realpath --canonicalize-missing --no-symlinks --relative-to='$(1)' '$(2)')

lib_LTLIBRARIES =
plugin_LTLIBRARIES =
plugin_PROGRAMS =
noinst_LTLIBRARIES =
check_LTLIBRARIES =
bin_PROGRAMS =
noinst_PROGRAMS =
check_PROGRAMS =
EXTRA_PROGRAMS =
pkgconfig_DATA =
TESTS =
CLEANFILES =
PHONY_TARGETS =
ALL_TARGETS =
INSTALL_TARGETS =
UNINSTALL_TARGETS =
CLEAN_FOLDERS =
EXTRA_DIST = build-aux/embed.sh build-aux/find-cccl.sh backends/plugin.map

EXTRA_DIST += CHANGELOG.md bootstrap .proverc $(patsubst $(srcdir)/%,%,$(wildcard $(srcdir)/CONTRIBUTING.md))

include include/Makefile.inc
include support/Makefile.inc
include core/Makefile.inc
include compiler/Makefile.inc
include backends/Makefile.inc
include tools/Makefile.inc
include bindings/cxx/Makefile.inc
include bindings/fortran/Makefile.inc
include bindings/mpi/Makefile.inc
include toolkit/Makefile.inc
include packaging/Makefile.inc
include docs/Makefile.inc
include examples/Makefile.inc
include bench/Makefile.inc
include t/Makefile.inc

all-local: $(ALL_TARGETS)
install-data-local: $(INSTALL_TARGETS)
uninstall-local: $(UNINSTALL_TARGETS)
clean-local:
	rm -rf $(CLEAN_FOLDERS)

.PHONY: $(PHONY_TARGETS)
