# The headers that every kernel may include, on every backend.
SUPPLIED_FILES =

nodist_libcore_la_SOURCES += generated/supplied.c
CLEANFILES += generated/supplied.c
EXTRA_DIST += $(SUPPLIED_FILES)
generated/supplied.c: $(SUPPLIED_FILES) build-aux/embed.sh Makefile
	$(AM_V_GEN)$(EMBED) tn_supplied_headers $(srcdir) core/compile/supplied/ $(SUPPLIED_FILES) >$@.tmp && mv $@.tmp $@
