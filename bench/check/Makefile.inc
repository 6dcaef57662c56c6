EXTRA_PROGRAMS += bench/check/cost bench/check/corpus
BENCHMARKS += bench/check/cost
bench_check_cost_SOURCES = bench/check/cost.c
bench_check_cost_LDADD = $(BENCH_LIBS)

# scores.sh runs it.
bench_check_corpus_SOURCES = bench/check/corpus.c $(CHECK_CORPUS)
bench_check_corpus_CPPFLAGS = $(AM_CPPFLAGS) -DBENCH_SOURCE_DIR='"$(abs_srcdir)"'
bench_check_corpus_LDADD = $(BENCH_LIBS)
CLEANFILES += bench/check/corpus
EXTRA_DIST += bench/check/kernels.cu bench/check/scores.sh
