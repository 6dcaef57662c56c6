// Atomic functions and fences. Any of them may stand in a spin loop, so each counts towards a yield.

// An atomic that changes nothing is much more likely to be waiting.
inline void __tenon_poll(bool unchanged) { __tenon_wait_if_spinning(unchanged ? __tenon_polls_per_yield / 8 : 1); }

#include "atomic_kinds.h"

#ifdef __TENON_CHECK

template <class T, class Update>
inline T __tenon_update(T *address, Update update, int kind = __TENON_ATOMIC_ORDERS) {
  alignas(T) char found[sizeof(T)];
  __tenon_check_load(address, found, sizeof(T), kind);
  for (const T &old = *(T *)found;;) {
    const T value = update(old);
    if (!__tenon_check_swap(address, found, &value, sizeof(T), kind)) continue;
    __tenon_poll(__builtin_memcmp(&old, &value, sizeof old) == 0);
    return old;
  }
}

#else

// Replaces *address by update(*address). One worker runs the whole of a block, so shared memory needs no locked
// instruction.
template <class T, class Update>
inline T __tenon_update(T *address, Update update, int = __TENON_ATOMIC_ORDERS) {
  T old, value;
  __atomic_load(address, &old, __ATOMIC_SEQ_CST);
  value = update(old);
  if (__tenon_is_shared(address)) {
    __atomic_store(address, &value, __ATOMIC_RELAXED);
  } else {
    while (__builtin_memcmp(&old, &value, sizeof old) != 0 &&
           !__atomic_compare_exchange(address, &old, &value, true, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)) {
      value = update(old);
    }
  }
  __tenon_poll(__builtin_memcmp(&old, &value, sizeof old) == 0);
  return old;
}

#endif

template <class T>
inline T __tenon_add(T *address, T value) {
  if (__TENON_IF_CHECKED(true ||) __tenon_is_shared(address)) {
    return __tenon_update(
        address, [=](T old) { return T((unsigned long long)old + (unsigned long long)value); }, __TENON_ATOMIC_COUNTS);
  }
  T old = __atomic_fetch_add(address, value, __ATOMIC_SEQ_CST);
  __tenon_poll(value == 0);
  return old;
}

// A GPU adds floats in global memory, though not in shared memory, with subnormal numbers flushed to zero.
inline float __tenon_add_float(float *address, float value) {
  const bool flushes = !__tenon_is_shared(address);
  auto flush = [=](float x) { return flushes && __builtin_fabsf(x) < __FLT_MIN__ ? __builtin_copysignf(0, x) : x; };
  return __tenon_update(
      address, [=](float old) { return flush(flush(old) + flush(value)); }, __TENON_ATOMIC_COUNTS);
}

#define __TENON_SCOPES(T, name, parameters, ...)           \
  inline T name parameters { return __VA_ARGS__; }         \
  inline T name##_block parameters { return __VA_ARGS__; } \
  inline T name##_system parameters { return __VA_ARGS__; }
#define __TENON_ATOMIC(T, name, ...) __TENON_SCOPES(T, name, (T * address, T value), __VA_ARGS__)
#define __TENON_UPDATE(T, name, kind, ...) \
  __TENON_ATOMIC(T, name,                  \
                 __tenon_update(           \
                     address, [=](T old) -> T { return __VA_ARGS__; }, __TENON_ATOMIC_##kind))
#define __TENON_CAS(T)                                             \
  __TENON_SCOPES(T, atomicCAS, (T * address, T expected, T value), \
                 __tenon_update(                                   \
                     address, [=](T old) -> T { return old == expected ? value : old; }, __TENON_ATOMIC_TESTS))
#define __TENON_INTEGER_ATOMICS(T)                               \
  __TENON_UPDATE(T, atomicMin, TESTS, value < old ? value : old) \
  __TENON_UPDATE(T, atomicMax, TESTS, value > old ? value : old) \
  __TENON_UPDATE(T, atomicAnd, TESTS, old &value)                \
  __TENON_UPDATE(T, atomicOr, TESTS, old | value)                \
  __TENON_UPDATE(T, atomicXor, TESTS, old ^ value)
#define __TENON_WORD_ATOMICS(T)                             \
  __TENON_INTEGER_ATOMICS(T)                                \
  __TENON_ATOMIC(T, atomicAdd, __tenon_add(address, value)) \
  __TENON_UPDATE(T, atomicExch, REPLACES, value)            \
  __TENON_CAS(T)

// clang-format off
__TENON_WORD_ATOMICS(int)
__TENON_WORD_ATOMICS(unsigned)
__TENON_WORD_ATOMICS(unsigned long long)
__TENON_INTEGER_ATOMICS(long long)
__TENON_CAS(unsigned short)
__TENON_ATOMIC(int, atomicSub, __tenon_add(address, int(0u - value)))
__TENON_ATOMIC(unsigned, atomicSub, __tenon_add(address, 0u - value))
__TENON_UPDATE(unsigned, atomicInc, COUNTS, old >= value ? 0 : old + 1)
__TENON_UPDATE(unsigned, atomicDec, COUNTS, old == 0 || old > value ? value : old - 1)
__TENON_UPDATE(float, atomicExch, REPLACES, value)
__TENON_ATOMIC(float, atomicAdd, __tenon_add_float(address, value))
__TENON_UPDATE(double, atomicAdd, COUNTS, old + value)
// Each element is atomic by itself.
__TENON_ATOMIC(float2, atomicAdd, float2{atomicAdd(&address->x, value.x), atomicAdd(&address->y, value.y)})
__TENON_ATOMIC(float4, atomicAdd, float4{atomicAdd(&address->x, value.x), atomicAdd(&address->y, value.y),
                                         atomicAdd(&address->z, value.z), atomicAdd(&address->w, value.w)})
// clang-format on

// The 16-byte forms take one lock of the plugin's, as not every processor has such an instruction.
extern "C" inline void __tenon_swap_wide(void *address, const void *expected, const void *value, void *old);

template <class T>
inline T __tenon_swap(T *address, const T *expected, T value) {
#ifdef __TENON_CHECK
  const auto update = [&](const T &old) {
    return expected && __builtin_memcmp(&old, expected, sizeof old) ? old : value;
  };
  return __tenon_update(address, update, expected ? __TENON_ATOMIC_TESTS : __TENON_ATOMIC_REPLACES);
#else
  T old = value;
  __tenon_swap_wide(address, expected, &value, &old);
  __tenon_poll(true);
  return old;
#endif
}

#define __TENON_WIDE_ATOMICS(scope)                              \
  template <class T, int(*)[sizeof(T) == 16 ? 1 : -1] = nullptr> \
  inline T atomicExch##scope(T *address, T value) {              \
    return __tenon_swap<T>(address, nullptr, value);             \
  }                                                              \
  template <class T, int(*)[sizeof(T) == 16 ? 1 : -1] = nullptr> \
  inline T atomicCAS##scope(T *address, T expected, T value) {   \
    return __tenon_swap<T>(address, &expected, value);           \
  }
// clang-format off
__TENON_WIDE_ATOMICS()
__TENON_WIDE_ATOMICS(_block)
__TENON_WIDE_ATOMICS(_system)

inline void __threadfence_block() {
  // clang-format on
  __asm__ __volatile__("" ::: "memory");
  __TENON_IF_CHECKED(__tenon_check_fence(true));
  __tenon_poll(false);
}

inline void __threadfence() {
#ifdef __TENON_CHECK
  __tenon_check_fence(false);
#else
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
#endif
  __threadfence_block();
}

inline void __threadfence_system() { __threadfence(); }
