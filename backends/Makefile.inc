BACKENDS =
include backends/common/Makefile.inc
include backends/cpu/Makefile.inc
include backends/gpu/Makefile.inc
include backends/cuda/Makefile.inc
include backends/hip/Makefile.inc

# Without shared libraries the backends go into libtenon, each with an entry of its own name: see core/plugin/builtin.c.
if BUILTIN_PLUGINS
noinst_LTLIBRARIES += $(BACKENDS)
libcore_la_LIBADD += $(BACKENDS)
libcore_la_CPPFLAGS += $(patsubst tenon-%.la,-DTN_BUILTIN_%,$(BACKENDS))
name_entry = -Dtenon_backend_entry=tenon_$(1)_LTX_tenon_backend_entry
else
plugin_LTLIBRARIES += $(BACKENDS)
endif
