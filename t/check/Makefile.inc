CHECK_CORPUS = t/check/cases.c t/check/corpus.c t/check/corpus.h
EXTRA_DIST += t/check/kernels/all.cu t/check/kernels/bounds.cuh t/check/kernels/common.cuh t/check/kernels/idioms.cuh \
  t/check/kernels/locals.cuh t/check/kernels/meetings.cuh t/check/kernels/races.cuh t/check/kernels/undefined.cuh \
  t/check/kernels/rows.cuh t/check/kernels/values.cuh

C_TESTS += t/check/findings.t
t_check_findings_t_SOURCES = t/check/findings.c $(CHECK_CORPUS)

C_TESTS += t/check/host_access.t t/check/memory.t t/check/streams.t
THREAD_TESTS += t/check/streams.t
EXTRA_DIST += t/check/program.cu t/check/program.h

SHELL_TESTS += t/check/command.sh t/check/debugger.sh
EXTRA_DIST += t/check/mistakes.cu
