// Atomic functions. Like CUDA's they are relaxed, and the suffix of a name is its scope.

// Replaces *address by update(*address), in the strongest order and the widest scope.
template <class T, class Update>
inline T __tenon_update(T *address, Update update) {
  using word = unsigned _BitInt(8 * sizeof(T));
  T old, value;
  __atomic_load(address, &old, __ATOMIC_SEQ_CST);
  do value = update(old);
  while (__builtin_bit_cast(word, old) != __builtin_bit_cast(word, value) &&
         !__atomic_compare_exchange(address, &old, &value, true, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST));
  return old;
}

template <int Scope, class T>
inline T __tenon_compare_and_swap(T *address, T expected, T value) {
  __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED, __ATOMIC_RELAXED, Scope);
  return expected;
}

// clang-format off
#define __TENON_ATOMIC(T, name, operation, scope) \
  TENON_LAZY T name(T *address, T value) { return __hip_atomic_##operation(address, value, __ATOMIC_RELAXED, scope); }
#define __TENON_CAS(T, suffix, scope) \
  TENON_LAZY T atomicCAS##suffix(T *address, T expected, T value) { return __tenon_compare_and_swap<scope>(address, expected, value); }
#define __TENON_INTEGER_ATOMICS(T, suffix, scope)        \
  __TENON_ATOMIC(T, atomicMin##suffix, fetch_min, scope) \
  __TENON_ATOMIC(T, atomicMax##suffix, fetch_max, scope) \
  __TENON_ATOMIC(T, atomicAnd##suffix, fetch_and, scope) \
  __TENON_ATOMIC(T, atomicOr##suffix, fetch_or, scope)   \
  __TENON_ATOMIC(T, atomicXor##suffix, fetch_xor, scope)
#define __TENON_WORD_ATOMICS(T, suffix, scope)           \
  __TENON_INTEGER_ATOMICS(T, suffix, scope)              \
  __TENON_ATOMIC(T, atomicAdd##suffix, fetch_add, scope) \
  __TENON_ATOMIC(T, atomicExch##suffix, exchange, scope) \
  __TENON_CAS(T, suffix, scope)
#define __TENON_SCOPE(suffix, scope, scope_name)                                                      \
  __TENON_WORD_ATOMICS(int, suffix, scope)                                                            \
  __TENON_WORD_ATOMICS(unsigned, suffix, scope)                                                       \
  __TENON_WORD_ATOMICS(unsigned long long, suffix, scope)                                             \
  __TENON_INTEGER_ATOMICS(long long, suffix, scope)                                                   \
  __TENON_CAS(unsigned short, suffix, scope)                                                          \
  __TENON_ATOMIC(float, atomicExch##suffix, exchange, scope)                                          \
  __TENON_ATOMIC(float, atomicAdd##suffix, fetch_add, scope)                                          \
  __TENON_ATOMIC(double, atomicAdd##suffix, fetch_add, scope)                                         \
  TENON_LAZY int atomicSub##suffix(int *address, int value) {                                         \
    return atomicAdd##suffix(address, int(0U - value));                                               \
  }                                                                                                   \
  TENON_LAZY unsigned atomicSub##suffix(unsigned *address, unsigned value) {                          \
    return atomicAdd##suffix(address, 0U - value);                                                    \
  }                                                                                                   \
  TENON_LAZY unsigned atomicInc##suffix(unsigned *address, unsigned most) {                           \
    return __builtin_amdgcn_atomic_inc32(address, most, __ATOMIC_RELAXED, scope_name);                \
  }                                                                                                   \
  TENON_LAZY unsigned atomicDec##suffix(unsigned *address, unsigned most) {                           \
    return __builtin_amdgcn_atomic_dec32(address, most, __ATOMIC_RELAXED, scope_name);                \
  }                                                                                                   \
  /* Each element is atomic by itself. */                                                             \
  TENON_LAZY float2 atomicAdd##suffix(float2 *address, float2 value) {                                \
    return {atomicAdd##suffix(&address->x, value.x), atomicAdd##suffix(&address->y, value.y)};        \
  }                                                                                                   \
  TENON_LAZY float4 atomicAdd##suffix(float4 *address, float4 value) {                                \
    return {atomicAdd##suffix(&address->x, value.x), atomicAdd##suffix(&address->y, value.y),         \
            atomicAdd##suffix(&address->z, value.z), atomicAdd##suffix(&address->w, value.w)};        \
  }                                                                                                   \
  template <class T, class... Rest, int (*)[sizeof(T) == 16 ? 1 : -1] = nullptr>                      \
  T atomicExch##suffix(T *, Rest...) __TENON_UNAVAILABLE("16-byte atomics cannot run on the HIP backend"); \
  template <class T, class... Rest, int (*)[sizeof(T) == 16 ? 1 : -1] = nullptr>                      \
  T atomicCAS##suffix(T *, Rest...) __TENON_UNAVAILABLE("16-byte atomics cannot run on the HIP backend");

__TENON_SCOPE(_block, __HIP_MEMORY_SCOPE_WORKGROUP, "workgroup")
__TENON_SCOPE(, __HIP_MEMORY_SCOPE_AGENT, "agent")
__TENON_SCOPE(_system, __HIP_MEMORY_SCOPE_SYSTEM, "")
// clang-format on
