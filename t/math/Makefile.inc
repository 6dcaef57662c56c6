C_TESTS += t/math/accuracy.t t/math/names.t t/math/recorded.t
t_math_accuracy_t_SOURCES = t/math/accuracy.c t/math/accuracy.h t/math/reference.c t/math/reference.h
EXTRA_DIST += \
  t/math/accuracy.cu t/math/check.h t/math/inputs.cuh t/math/probe.cuh \
  t/math/fused.cu t/math/integer.cu t/math/intrinsics.cu t/math/library.cu t/math/names.cu t/math/narrow.cu \
  t/math/random.cu t/math/refused.cu t/math/types.cu \
  t/math/gpu/bfloat16.txt t/math/gpu/double.txt t/math/gpu/float.txt t/math/gpu/fused.txt t/math/gpu/half.txt \
  t/math/gpu/integer.txt t/math/gpu/intrinsics.txt t/math/gpu/random.txt t/math/gpu/types.txt
