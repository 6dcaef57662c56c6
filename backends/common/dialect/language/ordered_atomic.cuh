// The __nv_atomic functions, which take a memory order and a scope. Each has the strongest of both.
// They are macros, which cost next to nothing in the many kernels that do not use them.

enum {
  __NV_ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST
};
enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};

template <class T, class Operand, class Combine>
inline T __tenon_combine(T *address, Operand operand, Combine combine) {
  return __tenon_update(address, [&](T old) -> T { return combine(old, T(operand)); });
}
#define __TENON_FETCH(address, operand, result) \
  __tenon_combine(address, operand, [](auto __old, auto __value) { return result; })

#define __nv_atomic_fetch_add(address, operand, ...) __TENON_FETCH(address, operand, __old + __value)
#define __nv_atomic_fetch_sub(address, operand, ...) __TENON_FETCH(address, operand, __old - __value)
#define __nv_atomic_fetch_and(address, operand, ...) __TENON_FETCH(address, operand, __old &__value)
#define __nv_atomic_fetch_or(address, operand, ...) __TENON_FETCH(address, operand, __old | __value)
#define __nv_atomic_fetch_xor(address, operand, ...) __TENON_FETCH(address, operand, __old ^ __value)
#define __nv_atomic_fetch_min(address, operand, ...) __TENON_FETCH(address, operand, min(__old, __value))
#define __nv_atomic_fetch_max(address, operand, ...) __TENON_FETCH(address, operand, max(__old, __value))
#define __nv_atomic_exchange_n(address, operand, ...) __TENON_FETCH(address, operand, __value)
#define __nv_atomic_load_n(address, ...) __tenon_load(address)

#define __nv_atomic_add(...) ((void)__nv_atomic_fetch_add(__VA_ARGS__))
#define __nv_atomic_sub(...) ((void)__nv_atomic_fetch_sub(__VA_ARGS__))
#define __nv_atomic_and(...) ((void)__nv_atomic_fetch_and(__VA_ARGS__))
#define __nv_atomic_or(...) ((void)__nv_atomic_fetch_or(__VA_ARGS__))
#define __nv_atomic_xor(...) ((void)__nv_atomic_fetch_xor(__VA_ARGS__))
#define __nv_atomic_min(...) ((void)__nv_atomic_fetch_min(__VA_ARGS__))
#define __nv_atomic_max(...) ((void)__nv_atomic_fetch_max(__VA_ARGS__))
#define __nv_atomic_store_n(...) ((void)__nv_atomic_exchange_n(__VA_ARGS__))
#define __nv_atomic_store(address, value, ...) __nv_atomic_store_n(address, *(value))
#define __nv_atomic_load(address, result, ...) ((void)(*(result) = __tenon_load(address)))
#define __nv_atomic_exchange(address, value, result, ...) \
  ((void)(*(result) = __nv_atomic_exchange_n(address, *(value))))
#define __nv_atomic_compare_exchange_n(address, expected, value, ...) __tenon_compare_exchange(address, expected, value)
#define __nv_atomic_compare_exchange(address, expected, value, ...) \
  __tenon_compare_exchange(address, expected, *(value))
#define __nv_atomic_thread_fence(...) __threadfence()

template <class T>
inline T __tenon_load(const T *address) {
  return __tenon_update(const_cast<T *>(address), [](T old) { return old; });
}

template <class T>
inline bool __tenon_same_bytes(const T &left, const T &right) {
  bool same = true;
  for (size_t i = 0; i < sizeof(T); i++) same &= ((const char *)&left)[i] == ((const char *)&right)[i];
  return same;
}

template <class T, class Value>
inline bool __tenon_compare_exchange(T *address, T *expected, Value value) {
  const T wanted = *expected;
  const auto matches = [&](const T &old) { return __tenon_same_bytes(old, wanted); };
  *expected = __tenon_update(address, [&](T old) { return matches(old) ? T(value) : old; });
  return matches(*expected);
}
