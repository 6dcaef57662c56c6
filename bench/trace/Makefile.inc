BENCHMARKS += bench/trace/launch
EXTRA_PROGRAMS += bench/trace/launch
bench_trace_launch_SOURCES = bench/trace/hooked.c bench/trace/launch.c bench/trace/paths.h bench/trace/unhooked.c
bench_trace_launch_CPPFLAGS = $(AM_CPPFLAGS) -DBENCH_PLUGIN_DIR='"$(abs_builddir)/.libs"'
bench_trace_launch_LDADD = bench/libbench.la libcore.la -lm
