// Shared memory, time, and the few symbols that a C++ compiler expects of a run-time library.

extern "C" {

// Every `extern __shared__` array is this one.
__TENON_IF_CHECKED(alignas(__TENON_CHECKED_SHARED_ALIGNMENT))
alignas(__TENON_SHARED_ALIGNMENT) __thread char __tenon_dynamic_shared_bytes[__TENON_DYNAMIC_SHARED_BYTES];

// Hidden from the compiler, which would take it to differ from an array that is declared outside functions.
inline void *__tenon_dynamic_shared_start() {
  void *start = __tenon_dynamic_shared_bytes;
  __asm__("" : "+r"(start));
  return __builtin_assume_aligned(start, __TENON_SHARED_ALIGNMENT);
}

__TENON_UNWATCHED inline const char *__tenon_shared_start() { return __tenon_this_block->shared_start; }

__TENON_UNWATCHED inline bool __tenon_is_shared(const void *pointer) {
  return (unsigned long)pointer - (unsigned long)__tenon_shared_start() < __tenon_this_block->shared_bytes;
}

__TENON_UNWATCHED inline long long __tenon_now_nanoseconds() { return __tenon_this_block->now_nanoseconds(); }

inline void __tenon_swap_wide(void *address, const void *expected, const void *value, void *old) {
  __tenon_this_block->swap_wide(address, expected, value, old);
}

} // extern "C"

// CUDA allows only empty destructors on variables with static storage, so they need not be registered.
#define __TENON_RUN_TIME(symbol) __asm__(symbol) __attribute__((visibility("hidden")))
void *__tenon_dso_handle __TENON_RUN_TIME("__dso_handle");
int __tenon_forget_destructor() __TENON_RUN_TIME("__tenon_forget_destructor");
int __tenon_forget_destructor() { return 0; }
__asm__(
    ".set __cxa_atexit, __tenon_forget_destructor\n"
    ".set __cxa_thread_atexit, __tenon_forget_destructor\n"
    ".set __cxa_pure_virtual, __tenon_forget_destructor");
