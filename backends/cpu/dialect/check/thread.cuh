// Tells the checker which thread runs, and where in the source it is.

// Until a worker enters, as while constructors run, everything counts as the stack.
static __tenon_checker __tenon_no_checker;
static __tenon_checker *__tenon_checks = &__tenon_no_checker;

// In a function that is never inlined, or merged with another.
#ifdef __clang__
#define __TENON_SEPARATE __attribute__((noinline)) __TENON_UNWATCHED
#else
#define __TENON_SEPARATE __attribute__((noipa)) __TENON_UNWATCHED
#endif
#define __TENON_HERE \
  __tenon_place { __builtin_return_address(0), *(const void **)__builtin_frame_address(0) }

[[noreturn]] inline void __tenon_go_home();

__TENON_PRIMITIVE void __tenon_require(bool is_sound) {
  if (__builtin_expect(!is_sound, false)) __tenon_go_home();
}

__TENON_PRIMITIVE bool __tenon_is_on_stack(const void *address) {
  return (unsigned long)address - (unsigned long)__tenon_checks->stack <= __tenon_checks->stack_bytes - 1;
}

__TENON_PRIMITIVE void __tenon_check_run_as(unsigned long rank) {
  __tenon_checks->self = __tenon_checks->now | rank << __TENON_RECORD_THREAD_SHIFT;
}

__TENON_PRIMITIVE void __tenon_check_become(const __tenon_thread *self) {
  __tenon_checker *checks = __tenon_checks;
  const unsigned long rank = self - checks->threads;
  checks->stack = checks->stacks + rank * checks->stack_bytes;
  __tenon_check_run_as(rank);
}

// Before another thread runs.
__TENON_PRIMITIVE void __tenon_check_leave() {
  if (__tenon_checks->has_doubt) __tenon_require(__tenon_checks->calls.settle());
}

// At a barrier or a warp operation.
__TENON_SEPARATE inline void __tenon_check_wait() { __tenon_checks->calls.waits(__TENON_HERE); }

// Another launch of the module may have run meanwhile.
__TENON_PRIMITIVE void __tenon_check_resume(const __tenon_block *block) {
  __tenon_checks = (__tenon_checker *)block->checker;
  __tenon_checks->go_home = __tenon_go_home;
  gridDim.x = block->grid.x, gridDim.y = block->grid.y, gridDim.z = block->grid.z;
  blockDim.x = block->size.x, blockDim.y = block->size.y, blockDim.z = block->size.z;
}

extern "C" __TENON_UNWATCHED inline void __tenon_check_return() {
  __tenon_checker *checks = __tenon_checks;
  if (checks->returned) checks->returned[(checks->self & __TENON_RECORD_THREAD) >> __TENON_RECORD_THREAD_SHIFT] = true;
}

extern "C" __TENON_UNWATCHED inline void __tenon_check_index(const volatile void *array, long offset, size_t bytes,
                                                             const char *file, int line) {
  __tenon_require(__tenon_checks->calls.index((const void *)array, offset, bytes, file, line));
}
