CPU_CHECK_DIALECT_FILES = \
  backends/cpu/dialect/check/atomics.cuh \
  backends/cpu/dialect/check/debugger.cuh \
  backends/cpu/dialect/check/executor.cuh \
  backends/cpu/dialect/check/language.cuh \
  backends/cpu/dialect/check/state.h \
  backends/cpu/dialect/check/stubs.cuh \
  backends/cpu/dialect/check/subscript.cuh \
  backends/cpu/dialect/check/thread.cuh \
  backends/cpu/dialect/check/volatile.cuh \
  backends/cpu/dialect/check/ways.cuh \
  backends/cpu/dialect/language/atomic_kinds.h

CPU_CHECK_SOURCE_FILES = \
  backends/cpu/check/access.c backends/cpu/check/access.h \
  backends/cpu/check/allocations.c backends/cpu/check/allocations.h \
  backends/cpu/check/atomics.c backends/cpu/check/atomics.h \
  backends/cpu/check/barriers.c backends/cpu/check/barriers.h \
  backends/cpu/check/block.c backends/cpu/check/block.h \
  backends/cpu/check/crew.c backends/cpu/check/crew.h \
  backends/cpu/check/history.c backends/cpu/check/history.h \
  backends/cpu/check/image.c backends/cpu/check/image.h \
  backends/cpu/check/kinds.c backends/cpu/check/kinds.h \
  backends/cpu/check/lines.c backends/cpu/check/lines.h \
  backends/cpu/check/locate.c backends/cpu/check/locate.h \
  backends/cpu/check/order.c backends/cpu/check/order.h \
  backends/cpu/check/pages.c backends/cpu/check/pages.h \
  backends/cpu/check/protect.c backends/cpu/check/protect.h \
  backends/cpu/check/races.c backends/cpu/check/races.h \
  backends/cpu/check/region.c backends/cpu/check/region.h \
  backends/cpu/check/releases.c backends/cpu/check/releases.h \
  backends/cpu/check/report.c backends/cpu/check/report.h \
  backends/cpu/check/shadow.c backends/cpu/check/shadow.h \
  backends/cpu/check/sites.c backends/cpu/check/sites.h \
  backends/cpu/check/task.c backends/cpu/check/task.h \
  backends/cpu/check/transfers.c backends/cpu/check/transfers.h \
  backends/cpu/check/traps.c backends/cpu/check/traps.h \
  backends/cpu/check/turns.c backends/cpu/check/turns.h \
  backends/cpu/check/verdict.c backends/cpu/check/verdict.h \
  backends/cpu/check/hook.h backends/cpu/check/quick.c backends/cpu/check/quick.h \
  backends/cpu/check/access_hooks.c backends/cpu/check/atomic_hooks.c backends/cpu/check/library_hooks.c \
  backends/cpu/check/record.h \
  backends/cpu/compile/assembly.c backends/cpu/compile/assembly.h \
  backends/cpu/compile/checked.c backends/cpu/compile/checked.h
