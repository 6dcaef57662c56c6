# What `tenon selftest` runs. It has no flags of its own, so it shares its objects with the conformance tests.
bin_PROGRAMS += tools/tenon-selftest
tools_tenon_selftest_SOURCES = t/selftest/main.c t/selftest/plan.c t/selftest/plan.h $(CASE_FILES) $(CONFORMANCE_SUITES)
nodist_tools_tenon_selftest_SOURCES = generated/conformance_kernels.c
tools_tenon_selftest_LDADD = libplugin_common.la libsupport.la libtenon.la -lm
tools_tenon_selftest_LDFLAGS = $(tools_tenon_LDFLAGS)

CLEANFILES += generated/conformance_kernels.c
generated/conformance_kernels.c: $(CONFORMANCE_KERNELS) build-aux/embed.sh Makefile
	$(AM_V_GEN)$(EMBED) tn_conformance_kernels $(srcdir) '' $(CONFORMANCE_KERNELS) >$@.tmp && mv $@.tmp $@
