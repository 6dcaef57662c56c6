// Answers the compiler's calls before volatile accesses. The thread yields first, as it does without checking.

#define __TENON_VOLATILE_HOOK(name, bytes, writes)                                                                 \
  __attribute__((used))                                                                                            \
  __TENON_SEPARATE void __tenon_hook_##name(const void *address) __asm__("__tsan_volatile_" #name);                \
  void __tenon_hook_##name(const void *address) {                                                                  \
    if (__tenon_is_on_stack(address)) return;                                                                      \
    __tenon_yield();                                                                                               \
    __tenon_require(__tenon_checks->calls.access(address, bytes, __TENON_ACCESS_VOLATILE | writes, __TENON_HERE)); \
  }                                                                                                                \
  __asm__(".set __tsan_unaligned_volatile_" #name ", __tsan_volatile_" #name);
#define __TENON_VOLATILE_HOOKS(bytes) \
  __TENON_VOLATILE_HOOK(read##bytes, bytes, 0) __TENON_VOLATILE_HOOK(write##bytes, bytes, __TENON_ACCESS_WRITES)

// clang-format off
__TENON_VOLATILE_HOOKS(1)
__TENON_VOLATILE_HOOKS(2)
__TENON_VOLATILE_HOOKS(4)
__TENON_VOLATILE_HOOKS(8)
__TENON_VOLATILE_HOOKS(16)
