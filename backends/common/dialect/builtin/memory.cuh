// The loads and stores that carry a hint for the GPU's caches.
#pragma once

namespace tenon_math {
// Keeps a parameter out of deduction, so that its argument converts.
template <class Value>
struct exactly {
  using type = Value;
};
} // namespace tenon_math

// clang-format off
#define TENON_LOAD(name) \
  template <class Value> TENON_INLINE Value name(const Value *address) { return *address; }
#define TENON_STORE(name)                                                                                        \
  template <class Value> TENON_INLINE void name(Value *address, typename tenon_math::exactly<Value>::type value) { \
    *address = value;                                                                                            \
  }
// clang-format on
TENON_LOAD(__ldg)
TENON_LOAD(__ldca)
TENON_LOAD(__ldcg)
TENON_LOAD(__ldcs)
TENON_LOAD(__ldlu)
TENON_STORE(__stwb)
TENON_STORE(__stcg)
TENON_STORE(__stcs)
TENON_STORE(__stwt)
#undef TENON_LOAD
#undef TENON_STORE

// Fetches again each time, so a kernel may poll with it.
template <class Value>
TENON_INLINE Value __ldcv(const Value *address) {
  if constexpr (__is_class(Value)) {
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
    return *address;
  } else {
    return *(const volatile Value *)address;
  }
}
