// Atomic functions and fences. CUDA's atomic functions are relaxed, and so are these; one with an order has the
// strongest.

// Replaces *address by update(*address).
template <class T, class Update>
inline T __tenon_update(T *address, Update update) {
  T old;
  __atomic_load(address, &old, __ATOMIC_SEQ_CST);
  for (;;) {
    using bits = unsigned _BitInt(8 * sizeof(T));
    T value = update(old);
    if (__builtin_bit_cast(bits, value) == __builtin_bit_cast(bits, old)) return old;
    if (__atomic_compare_exchange(address, &old, &value, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)) return old;
  }
}

// The compiler makes atomic instructions of these. C++ has no name for them.
extern "C" unsigned __tenon_increment(unsigned *address, unsigned limit);
extern "C" unsigned __tenon_decrement(unsigned *address, unsigned limit);

#define __TENON_SCOPES(T, name, parameters, ...)               \
  TENON_LAZY T name parameters { return __VA_ARGS__; }         \
  TENON_LAZY T name##_block parameters { return __VA_ARGS__; } \
  TENON_LAZY T name##_system parameters { return __VA_ARGS__; }
#define __TENON_ATOMIC(T, name, ...) __TENON_SCOPES(T, name, (T * address, T value), __VA_ARGS__)
#define __TENON_BUILT_IN(T, name, operation) \
  __TENON_ATOMIC(T, name, __atomic_##operation(address, value, __ATOMIC_RELAXED))
#define __TENON_CAS(T)                                  \
  __TENON_SCOPES(                                       \
      T, atomicCAS, (T * address, T expected, T value), \
      (__atomic_compare_exchange_n(address, &expected, value, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED), expected))
#define __TENON_INTEGER_ATOMICS(T)          \
  __TENON_BUILT_IN(T, atomicMin, fetch_min) \
  __TENON_BUILT_IN(T, atomicMax, fetch_max) \
  __TENON_BUILT_IN(T, atomicAnd, fetch_and) \
  __TENON_BUILT_IN(T, atomicOr, fetch_or)   \
  __TENON_BUILT_IN(T, atomicXor, fetch_xor)
#define __TENON_WORD_ATOMICS(T)               \
  __TENON_INTEGER_ATOMICS(T)                  \
  __TENON_BUILT_IN(T, atomicAdd, fetch_add)   \
  __TENON_BUILT_IN(T, atomicExch, exchange_n) \
  __TENON_CAS(T)

// clang-format off
__TENON_WORD_ATOMICS(int)
__TENON_WORD_ATOMICS(unsigned)
__TENON_WORD_ATOMICS(unsigned long long)
__TENON_INTEGER_ATOMICS(long long)
__TENON_CAS(unsigned short)
__TENON_BUILT_IN(int, atomicSub, fetch_sub)
__TENON_BUILT_IN(unsigned, atomicSub, fetch_sub)
__TENON_BUILT_IN(float, atomicAdd, fetch_add)
__TENON_BUILT_IN(double, atomicAdd, fetch_add)
__TENON_ATOMIC(unsigned, atomicInc, __tenon_increment(address, value))
__TENON_ATOMIC(unsigned, atomicDec, __tenon_decrement(address, value))
__TENON_ATOMIC(float, atomicExch, __uint_as_float(atomicExch((unsigned *)address, __float_as_uint(value))))
// Each element is atomic by itself.
__TENON_ATOMIC(float2, atomicAdd, float2{atomicAdd(&address->x, value.x), atomicAdd(&address->y, value.y)})
__TENON_ATOMIC(float4, atomicAdd, float4{atomicAdd(&address->x, value.x), atomicAdd(&address->y, value.y),
                                         atomicAdd(&address->z, value.z), atomicAdd(&address->w, value.w)})
// clang-format on

// The 16-byte forms take one lock of the plugin's, as not every processor has such an instruction. Without `expected`,
// the swap always happens.
extern "C" void __tenon_swap_wide(void *address, const void *expected, const void *value, void *old);

template <class T>
inline T __tenon_swap(T *address, const T *expected, T value) {
  T old = value;
  __tenon_swap_wide(address, expected, &value, &old);
  return old;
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

// One worker runs the whole of a block, so to the processor a block is a single thread.
inline void __threadfence_block() { __atomic_signal_fence(__ATOMIC_SEQ_CST); }
// clang-format on
inline void __threadfence() { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
inline void __threadfence_system() { __threadfence(); }

// The shared headers call these where a thread may be spinning. Here the compiler finds such loops by itself.
constexpr unsigned __tenon_polls_per_yield = 0;
inline void __tenon_poll(bool) {}
inline void __tenon_wait_if_spinning(unsigned) {}
