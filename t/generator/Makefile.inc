check_PROGRAMS += t/generator/digests
t_generator_digests_SOURCES = t/generator/digests.c t/generator/generate.c t/generator/generate.h
t_generator_digests_CPPFLAGS = $(AM_CPPFLAGS) -DGENERATOR_DIR='"$(abs_srcdir)/t/generator"'
SHELL_TESTS += t/generator/compare.sh
EXTRA_DIST += t/generator/h100.txt t/generator/thread.cuh
