// Leads the calls that the compiler adds, and those of the C library's functions that touch a kernel's memory, to the
// plugin's hooks. Each jumps through a slot, which the plugin finds by its name and fills once the module is
// loaded. Compiling the hooks into every module would take longer than all the rest.

#ifdef __x86_64__
#define __TENON_JUMP_THROUGH(slot) "jmp *" slot "(%rip)\n"
#else
#define __TENON_JUMP_THROUGH(slot) "adrp x16, " slot "\nldr x16, [x16, :lo12:" slot "]\nbr x16\n"
#endif

// clang-format off
__asm__(
    ".macro __tenon_stub symbol, at_first=__tsan_init\n"
    ".pushsection .data\n"
    ".balign 8\n"
    "__tenon_slot\\symbol: .quad \\at_first\n"
    ".popsection\n"
    ".globl \\symbol\n"
    ".hidden \\symbol\n"
    ".balign 16\n"
    "\\symbol: " __TENON_JUMP_THROUGH("__tenon_slot\\symbol")
    ".endm\n"

    ".pushsection .text\n"
    ".balign 16\n"
    ".irp symbol, __tsan_init, __tsan_atomic_signal_fence, __ubsan_handle_alignment_assumption\n"
    ".globl \\symbol\n"
    ".hidden \\symbol\n"
    "\\symbol: ret\n"
    ".endr\n"

    ".irp bytes, 1, 2, 4, 8, 16, _range\n"
    "__tenon_stub __tsan_read\\bytes\n"
    "__tenon_stub __tsan_write\\bytes\n"
    "__tenon_stub __tsan_unaligned_read\\bytes\n"
    "__tenon_stub __tsan_unaligned_write\\bytes\n"
    ".endr\n"

    ".irp name, load, store, exchange, fetch_add, fetch_sub, fetch_and, fetch_or, fetch_xor, "
    "compare_exchange_val, compare_exchange_strong, compare_exchange_weak\n"
    "__tenon_stub __tsan_atomic8_\\name\n"
    "__tenon_stub __tsan_atomic16_\\name\n"
    "__tenon_stub __tsan_atomic32_\\name\n"
    "__tenon_stub __tsan_atomic64_\\name\n"
    ".endr\n"

    ".irp symbol, __tsan_atomic_thread_fence, __tsan_vptr_read, __tsan_vptr_update, __tenon_trap_local, "
    "__ubsan_handle_out_of_bounds, __ubsan_handle_type_mismatch_v1, __ubsan_handle_float_cast_overflow, "
    "__ubsan_handle_divrem_overflow\n"
    "__tenon_stub \\symbol\n"
    ".endr\n"

    // The linker's --wrap gives these two names.
    ".irp name, memcpy, memset, malloc, aligned_alloc, free, frexp, frexpf, modf, modff, remquo, remquof\n"
    "__tenon_stub __wrap_\\name, __real_\\name\n"
    ".endr\n"
    "__tenon_stub __tenon_copy_struct, __real_memcpy\n"
    "__tenon_stub __tenon_clear_struct, __real_memset\n"
    ".popsection");
// clang-format on

// compile/assembly.c adds calls of these, which needs their declarations.
extern "C" {
void __tenon_copy_struct(void *dst, const void *src, size_t bytes, size_t dst_alignment, size_t src_alignment);
void __tenon_clear_struct(void *dst, char value, size_t bytes, size_t alignment);
void __tenon_trap_local();
}
__attribute__((used)) static void *const __tenon_added_calls[] = {
    (void *)__tenon_copy_struct, (void *)__tenon_clear_struct, (void *)__tenon_trap_local};
