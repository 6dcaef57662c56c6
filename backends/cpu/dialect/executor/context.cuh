// Leaves one thread's stack for another's, and finds a worker's copy of the module's thread-local storage.

#define __TENON_EXPORT extern "C" __attribute__((visibility("default")))
#define __TENON_UNCHECKED __attribute__((no_sanitize("thread"))) __TENON_UNWATCHED
#define __TENON_UNWATCHED __TENON_IF_CHECKED(__attribute__((no_sanitize("thread", "alignment", "bounds"))))
#define __TENON_PRIMITIVE __attribute__((always_inline)) __TENON_UNWATCHED inline

__TENON_EXPORT __tenon_module __tenon_this_module;

// __tenon_switch returns `from`, in a register, when some thread switches back. It tells the compiler that it destroys
// every register, so only values that are live get saved.
#if defined(__x86_64__) && !defined(__APX_F__) && !defined(__TENON_PORTABLE)

constexpr bool __tenon_is_portable = false;

__TENON_PRIMITIVE __tenon_thread *__tenon_switch(__tenon_thread *from, __tenon_thread *to) {
  __asm__ __volatile__(
      "lea 1f(%%rip), %%rax\n"
      "mov %%rsp, (%0)\n"
      "mov %%rax, 8(%0)\n"
      "mov %%rbp, 16(%0)\n"
      "mov (%1), %%rsp\n"
      "mov 16(%1), %%rbp\n"
      "jmp *8(%1)\n"
      "1:"
      : "+S"(from), "+D"(to)
      :
      : "rax", "rbx", "rcx", "rdx", "r8", "r9", "r10", "r11", "r12", "r13", "r14", "r15", "xmm0", "xmm1", "xmm2",
        "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15",
#ifdef __AVX512F__
        "xmm16", "xmm17", "xmm18", "xmm19", "xmm20", "xmm21", "xmm22", "xmm23", "xmm24", "xmm25", "xmm26", "xmm27",
        "xmm28", "xmm29", "xmm30", "xmm31", "k0", "k1", "k2", "k3", "k4", "k5", "k6", "k7",
#endif
        "memory", "cc");
  return to;
}

// The linker binds the module's calls to this one. The C library's aborts when memory runs out, keeps a copy for each
// module on each worker, and before glibc 2.39 takes its slow path for ever once another library has been loaded.
extern "C" __attribute__((used, visibility("hidden"))) __TENON_UNCHECKED void *__tls_get_addr(
    const unsigned long *module_and_offset) {
  char *storage; // the plugin points the worker's GS segment at it
  __asm__("mov %%gs:0, %0" : "=r"(storage));
  return storage + module_and_offset[1];
}

// gcc makes that call again after each switch, where it is a fifth of a barrier's cost. These assembler macros put the
// load in its place when the offset is 0, which is when the call has no rex64 before it.
#if !defined(__clang__) && !defined(__TENON_CHECK)
__asm__(R"(
  .set .L__tenon_has_offset, 0
  .macro rex64
    .set .L__tenon_has_offset, 1
    .byte 0x48
  .endm
  .macro call target:vararg
    .ifc \target,__tls_get_addr@PLT
      .if .L__tenon_has_offset
        callq \target
      .else
        mov %gs:0, %rax
      .endif
    .else
      callq \target
    .endif
    .set .L__tenon_has_offset, 0
  .endm
)");
#endif

#elif defined(__aarch64__) && !defined(__ARM_FEATURE_SVE) && !defined(__TENON_PORTABLE)

constexpr bool __tenon_is_portable = false;

__TENON_PRIMITIVE __tenon_thread *__tenon_switch(__tenon_thread *from, __tenon_thread *to) {
  register __tenon_thread *leaving __asm__("x1") = from;
  register __tenon_thread *entering __asm__("x0") = to;
  __asm__ __volatile__(
      "mov x2, sp\n"
      "adr x3, 1f\n"
      "stp x2, x3, [%0]\n"
      "str x29, [%0, 16]\n"
      "ldp x2, x16, [%1]\n"
      "ldr x29, [%1, 16]\n"
      "mov sp, x2\n"
      "br x16\n"
      "1:"
      : "+r"(leaving), "+r"(entering)
      :
      : "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12", "x13", "x14", "x15", "x16", "x17", "x18",
        "x19", "x20", "x21", "x22", "x23", "x24", "x25", "x26", "x27", "x28", "x30", "v0", "v1", "v2", "v3", "v4", "v5",
        "v6", "v7", "v8", "v9", "v10", "v11", "v12", "v13", "v14", "v15", "v16", "v17", "v18", "v19", "v20", "v21",
        "v22", "v23", "v24", "v25", "v26", "v27", "v28", "v29", "v30", "v31", "memory", "cc");
  return entering;
}

#else

constexpr bool __tenon_is_portable = true;

int __tenon_swap_context(void *from, const void *to) __asm__("swapcontext");

__TENON_PRIMITIVE __tenon_thread *__tenon_switch(__tenon_thread *from, __tenon_thread *to) {
  if (from == to) return from;
  __asm__ __volatile__("" ::: "memory");
  __tenon_swap_context(from->stack, to->stack);
  __asm__ __volatile__("" ::: "memory");
  return from;
}

#endif
