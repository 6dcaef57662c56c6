C_TESTS += t/language/atomic.t t/language/block.t t/language/legacy.t t/language/loops.t t/language/ptx.t \
  t/language/ptx_values.t t/language/semantics.t t/language/warp.t
EXTRA_DIST += t/language/atomic.cu t/language/block.cu t/language/pointers.cu \
  t/language/constructors.cu t/language/legacy.cu t/language/legacy_own.cu t/language/semantics.cu \
  t/language/ptx.cu t/language/ptx.h t/language/ptx_values.cu t/language/ptx_values.h \
  t/language/loops.cu t/language/loops_stencils.h t/language/run.h t/language/volatile.cu t/language/warp.cu
