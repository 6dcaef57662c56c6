// Answers the compiler's -fsanitize=thread calls, in a module that has volatile accesses.
//
// A thread yields before each such access. That lets it spin on a bare volatile, and keeps the lanes of a warp in step
// for code that exchanges values through volatile shared memory.

#define __TENON_HOOK(Result, name, ...)                                                                     \
  __attribute__((used)) __TENON_UNCHECKED Result __tenon_hook_##name(__VA_ARGS__) __asm__("__tsan_" #name); \
  Result __tenon_hook_##name(__VA_ARGS__)

#define __TENON_ACCESS_HOOKS(access)                         \
  __TENON_HOOK(void, access) {}                              \
  __TENON_HOOK(void, unaligned_##access) {}                  \
  __TENON_HOOK(void, volatile_##access) { __tenon_yield(); } \
  __TENON_HOOK(void, unaligned_volatile_##access) { __tenon_yield(); }
#define __TENON_SIZE_HOOKS(bytes) __TENON_ACCESS_HOOKS(read##bytes) __TENON_ACCESS_HOOKS(write##bytes)

#define __TENON_FETCH_HOOK(T, bits, operation)                             \
  __TENON_HOOK(T, atomic##bits##_fetch_##operation, T *address, T value) { \
    return __atomic_fetch_##operation(address, value, __ATOMIC_SEQ_CST);   \
  }
#define __TENON_COMPARE_HOOK(T, bits, strength)                                                              \
  __TENON_HOOK(bool, atomic##bits##_compare_exchange_##strength, T *address, T *expected, T value) {         \
    return __atomic_compare_exchange_n(address, expected, value, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST); \
  }
#define __TENON_ATOMIC_HOOKS(T, bits)                                                                     \
  __TENON_HOOK(T, atomic##bits##_load, T *address) { return __atomic_load_n(address, __ATOMIC_SEQ_CST); } \
  __TENON_HOOK(void, atomic##bits##_store, T *address, T value, int order) {                              \
    if (order == __ATOMIC_SEQ_CST) return __atomic_store_n(address, value, __ATOMIC_SEQ_CST);             \
    __atomic_store_n(address, value, __ATOMIC_RELEASE);                                                   \
  }                                                                                                       \
  __TENON_HOOK(T, atomic##bits##_exchange, T *address, T value) {                                         \
    return __atomic_exchange_n(address, value, __ATOMIC_SEQ_CST);                                         \
  }                                                                                                       \
  __TENON_COMPARE_HOOK(T, bits, weak)                                                                     \
  __TENON_COMPARE_HOOK(T, bits, strong)                                                                   \
  __TENON_FETCH_HOOK(T, bits, add)                                                                        \
  __TENON_FETCH_HOOK(T, bits, sub)                                                                        \
  __TENON_FETCH_HOOK(T, bits, and)                                                                        \
  __TENON_FETCH_HOOK(T, bits, or)                                                                         \
  __TENON_FETCH_HOOK(T, bits, xor)

// clang-format off
__TENON_HOOK(void, init) {}
__TENON_HOOK(void, func_entry) {}
__TENON_HOOK(void, func_exit) {}
__TENON_HOOK(void, read_range) {}
__TENON_HOOK(void, write_range) {}
__TENON_HOOK(void, vptr_read) {}
__TENON_HOOK(void, vptr_update) {}
__TENON_SIZE_HOOKS(1)
__TENON_SIZE_HOOKS(2)
__TENON_SIZE_HOOKS(4)
__TENON_SIZE_HOOKS(8)
__TENON_SIZE_HOOKS(16)

// clang can be told to leave atomics and copies alone.
#ifndef __clang__
__TENON_HOOK(void, atomic_thread_fence) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }
__TENON_HOOK(void, atomic_signal_fence) {}
__TENON_ATOMIC_HOOKS(unsigned char, 8)
__TENON_ATOMIC_HOOKS(unsigned short, 16)
__TENON_ATOMIC_HOOKS(unsigned, 32)
__TENON_ATOMIC_HOOKS(unsigned long, 64)
#endif
