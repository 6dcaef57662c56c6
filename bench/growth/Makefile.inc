BENCHMARKS += bench/growth/growth
EXTRA_PROGRAMS += bench/growth/growth
bench_growth_growth_LDADD = $(BENCH_LIBS)
