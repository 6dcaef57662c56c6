# How other build systems find an installed Tenon. The files name each other by relative paths, so the tree can move.
pkgconfigdir = $(libdir)/pkgconfig
cmakedir = $(libdir)/cmake/Tenon
aclocaldir = $(datadir)/aclocal

pkgconfig_DATA += tenon.pc
cmake_DATA = generated/TenonConfig.cmake generated/TenonConfigVersion.cmake
dist_cmake_DATA = packaging/TenonEmbed.cmake
pkgdata_DATA = generated/tenon.mk
dist_aclocal_DATA = packaging/tenon.m4

# What a program needs besides libtenon.a.
STATIC_LIBS = $(LTDL_LIBS) $(LIBS) -pthread -lm
if BUILTIN_PLUGINS
libs_unless_shared = $(strip $(STATIC_LIBS))
endif

# $(CONFIGURE_FILE) FILE.in >FILE
CONFIGURE_FILE = sed -e 's|[@]version@|$(PACKAGE_VERSION)|' \
  -e 's|[@]static_libs@|$(strip $(STATIC_LIBS))|' \
  -e 's|[@]unless_shared@| $(libs_unless_shared)|' -e 's| *$$||' \
  -e 's|[@]fortran_compiler@|$(FC)|' \
  -e 's|[@]pkgconfig_to_prefix@|$(call relative_path,$(pkgconfigdir),$(prefix))|' \
  -e 's|[@]cmake_to_prefix@|$(call relative_path,$(cmakedir),$(prefix))|' \
  -e 's|[@]data_to_bin@|$(call relative_path,$(pkgdatadir),$(bindir))|' \
  -e 's|[@]prefix_to_bin@|$(call relative_path,$(prefix),$(bindir))|' \
  -e 's|[@]prefix_to_data@|$(call relative_path,$(prefix),$(pkgdatadir))|' \
  -e 's|[@]prefix_to_include@|$(call relative_path,$(prefix),$(includedir))|' \
  -e 's|[@]prefix_to_lib@|$(call relative_path,$(prefix),$(libdir))|'

tenon.pc: packaging/tenon.pc.in Makefile
	$(AM_V_GEN)$(CONFIGURE_FILE) $(srcdir)/packaging/tenon.pc.in >$@
$(cmake_DATA) $(pkgdata_DATA): generated/%: packaging/%.in Makefile
	$(AM_V_GEN)$(MKDIR_P) generated && $(CONFIGURE_FILE) $< >$@

CLEANFILES += tenon.pc $(cmake_DATA) $(pkgdata_DATA)
EXTRA_DIST += packaging/TenonConfig.cmake.in packaging/TenonConfigVersion.cmake.in packaging/tenon.mk.in \
  packaging/tenon.pc.in
