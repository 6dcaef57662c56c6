# A benchmark is added to EXTRA_PROGRAMS and to BENCHMARKS, and links $(BENCH_LIBS). `make bench` runs them in turn.
BENCHMARKS =
BENCH_LIBS = bench/libbench.la libsupport.la libtenon.la -lm

EXTRA_LTLIBRARIES = bench/libbench.la
bench_libbench_la_SOURCES = bench/common/bench.c bench/common/bench.h
bench_libbench_la_CPPFLAGS = $(AM_CPPFLAGS) -DBENCH_SOURCE_DIR='"$(abs_srcdir)"'
bench_libbench_la_LDFLAGS =

include bench/array/Makefile.inc
include bench/bindings/Makefile.inc
include bench/check/Makefile.inc
include bench/cpu/Makefile.inc
include bench/cuda/Makefile.inc
include bench/growth/Makefile.inc
include bench/interop/Makefile.inc
include bench/memory/Makefile.inc
include bench/toolkit/Makefile.inc
include bench/trace/Makefile.inc
include bench/transfer/Makefile.inc

EXTRA_DIST += bench/chart.py
CLEANFILES += $(BENCHMARKS) bench/libbench.la
PHONY_TARGETS += bench bench-programs
bench-programs: all $(BENCHMARKS)
bench: bench-programs
	@status=0; for program in $(BENCHMARKS); do ./$$program || status=1; done; exit $$status
