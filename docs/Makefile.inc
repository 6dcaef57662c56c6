pages = $(patsubst $(srcdir)/%,%,$(wildcard $(srcdir)/docs/*.md $(srcdir)/docs/*.png $(srcdir)/docs/*.svg))
dist_doc_DATA = $(filter-out docs/reference.md,$(pages))

# The reference is the headers themselves, set as one page with an index.
reference_headers = \
  $(addprefix $(srcdir)/,include/tenon.h $(filter-out %_abi.h %_each.h %/route.h %/backend.h,$(pkginclude_HEADERS))) \
  $(addprefix $(srcdir)/,bindings/cxx/tenon.hpp $(cxxinclude_HEADERS) include/tenon/backend.h)
doc_DATA = docs/reference.md
docs/reference.md: docs/reference.awk $(reference_headers)
	$(AM_V_GEN)$(MKDIR_P) docs && $(AWK) -f $(srcdir)/docs/reference.awk $(reference_headers) >$@.tmp && mv $@.tmp $@
EXTRA_DIST += docs/reference.awk
CLEANFILES += docs/reference.md
