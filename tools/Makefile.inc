bin_PROGRAMS += tools/tenon
tools_tenon_SOURCES = \
  tools/bench/bench.c \
  tools/bench/trials.c tools/bench/trials.h \
  tools/cache.c \
  tools/check/check.c tools/check/parts.h \
  tools/check/reader.c \
  tools/check/host_frames.c \
  tools/check/arena.c \
  tools/check/merge.c \
  tools/check/child.c \
  tools/check/report.c \
  tools/check/sarif.c \
  tools/check/source.c \
  tools/check/suppressions.c \
  tools/command.h \
  tools/compile.c \
  tools/config.c \
  tools/embed/bundle.h \
  tools/embed/embed.c \
  tools/embed/formats.c \
  tools/embed/gather.c \
  tools/info.c \
  tools/command.c \
  tools/main.c \
  tools/output.c tools/output.h \
  tools/print.c tools/print.h \
  tools/selftest.c
tools_tenon_CPPFLAGS = $(AM_CPPFLAGS) -DTN_SYSCONFDIR='"$(sysconfdir)"'
tools_tenon_LDADD = libsupport.la libtenon.la
# It finds libtenon from its own place, so that an installed tree can be moved.
tools_tenon_LDFLAGS = -Wl,-rpath,'$$ORIGIN/$(call relative_path,$(bindir),$(libdir))'

nodist_tools_tenon_SOURCES = generated/bench_kernels.c
CLEANFILES += generated/bench_kernels.c
EXTRA_DIST += tools/bench/tenon_bench.cu
generated/bench_kernels.c: tools/bench/tenon_bench.cu build-aux/embed.sh
	$(AM_V_GEN)$(EMBED) tn_bench_kernels $(srcdir) tools/bench/ tools/bench/tenon_bench.cu >$@.tmp && mv $@.tmp $@

dist_man1_MANS = tools/tenon.1
