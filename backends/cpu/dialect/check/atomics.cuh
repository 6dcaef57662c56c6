// Hands atomics and fences to the checker, which also carries them out.

extern "C" {

__TENON_SEPARATE inline void __tenon_check_load(void *address, void *old, size_t bytes, int kind) {
  __tenon_require(__tenon_checks->calls.atomic_load(address, old, bytes, kind, __TENON_HERE));
}

__TENON_UNWATCHED inline bool __tenon_check_swap(void *address, void *old, const void *value, size_t bytes, int kind) {
  int is_done;
  __tenon_require(__tenon_checks->calls.atomic_swap(address, old, value, bytes, kind, &is_done));
  return is_done;
}

__TENON_UNWATCHED inline void __tenon_check_fence(bool is_for_block) { __tenon_checks->calls.fence(is_for_block); }

} // extern "C"

// What the compiler makes of its __atomic functions. Tenon's own headers use these few.
#define __TENON_BUILTIN(T, operation, operand, expected) \
  unsigned long long values[] = {operand, expected};     \
  __tenon_require(                                       \
      __tenon_checks->calls.builtin(address, sizeof(T), __TENON_BUILTIN_##operation, order, values, __TENON_HERE))
#define __TENON_CHANGE_HOOK(T, name, operation)           \
  __TENON_HOOK(T, name, T *address, T value, int order) { \
    __TENON_BUILTIN(T, operation, value, 0);              \
    return values[0];                                     \
  }

#ifdef __clang__
#define __TENON_COMPARE_HOOKS(T, bits)                                                               \
  __TENON_HOOK(T, atomic##bits##_compare_exchange_val, T *address, T expected, T value, int order) { \
    __TENON_BUILTIN(T, COMPARE, value, expected);                                                    \
    return values[0];                                                                                \
  }
#else
#define __TENON_COMPARE_HOOKS(T, bits)                                                                      \
  __TENON_HOOK(bool, atomic##bits##_compare_exchange_strong, T *address, T *expected, T value, int order) { \
    __TENON_BUILTIN(T, COMPARE, value, *expected);                                                          \
    *expected = values[0];                                                                                  \
    return values[0] == values[1];                                                                          \
  }                                                                                                         \
  __asm__(".set __tsan_atomic" #bits "_compare_exchange_weak, __tsan_atomic" #bits "_compare_exchange_strong");
#endif

#define __TENON_ATOMIC_HOOKS(T, bits)                           \
  __TENON_HOOK(T, atomic##bits##_load, T *address, int order) { \
    __TENON_BUILTIN(T, LOAD, 0, 0);                             \
    return values[0];                                           \
  }                                                             \
  __TENON_CHANGE_HOOK(T, atomic##bits##_store, STORE)           \
  __TENON_CHANGE_HOOK(T, atomic##bits##_exchange, STORE)        \
  __TENON_CHANGE_HOOK(T, atomic##bits##_fetch_add, ADD)         \
  __TENON_CHANGE_HOOK(T, atomic##bits##_fetch_sub, SUB)         \
  __TENON_CHANGE_HOOK(T, atomic##bits##_fetch_and, AND)         \
  __TENON_CHANGE_HOOK(T, atomic##bits##_fetch_or, OR)           \
  __TENON_CHANGE_HOOK(T, atomic##bits##_fetch_xor, XOR)         \
  __TENON_COMPARE_HOOKS(T, bits)

// clang-format off
__TENON_ATOMIC_HOOKS(unsigned char, 8)
__TENON_ATOMIC_HOOKS(unsigned short, 16)
__TENON_ATOMIC_HOOKS(unsigned, 32)
__TENON_ATOMIC_HOOKS(unsigned long, 64)
__TENON_HOOK(void, atomic_thread_fence, void) { __tenon_checks->calls.fence(false); }
__TENON_HOOK(void, atomic_signal_fence, void) {}
