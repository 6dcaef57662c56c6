C_TESTS += t/cpu/compiler.t t/cpu/executor.t t/cpu/failures.t
EXTRA_DIST += t/cpu/executor.cu t/cpu/names.cu
THREAD_TESTS += t/cpu/executor.t

C_TESTS += t/cpu/fuzz.t
t_cpu_fuzz_t_SOURCES = t/cpu/fuzz.c backends/cpu/compile/indices.c backends/cpu/compile/prune.c \
  backends/cpu/compile/checked.c backends/cpu/compile/lines.c backends/cpu/compile/reads.c backends/cpu/compile/spans.c \
  backends/cpu/compile/rewrite.c backends/cpu/compile/strided.c backends/cpu/compile/tokens.c
t_cpu_fuzz_t_CPPFLAGS = $(AM_CPPFLAGS)
