// Answers the compiler's calls before loads and stores. An access that is plainly in bounds, written and in order is
// recorded here; any other goes to the checker.

// Whether it is from the running block, and before a barrier or by the running thread.
__TENON_PRIMITIVE bool __tenon_is_near(const __tenon_checker *checks, __tenon_record record) {
  return record >= checks->since && (record < checks->barrier || !((record ^ checks->self) & __TENON_RECORD_THREAD));
}

__TENON_PRIMITIVE bool __tenon_note_read(const __tenon_checker *checks, const __tenon_window *window,
                                         unsigned long word, __tenon_record mine) {
  __tenon_cell *cell = &window->cells[word];
  const __tenon_record past = *window->past, write = cell->write, other = cell->other;
  if (write & __TENON_RECORD_LINKED) return false;
  if (write >= past ? !__tenon_is_near(checks, write)
                    : window->is_shared || ((const unsigned *)window->base)[word] == __TENON_POISON) {
    return false;
  }
  if (other < past) {
    cell->other = mine;
  } else if (__tenon_is_near(checks, other)) {
    cell->other = mine | (other & __TENON_RECORD_LINKED);
  } else {
    if (other < checks->launch_since) return false;
    cell->other = other | __TENON_RECORD_LINKED;
    window->seconds[word] = mine;
  }
  return true;
}

__TENON_PRIMITIVE bool __tenon_note_write(const __tenon_checker *checks, const __tenon_window *window,
                                          unsigned long word, __tenon_record mine) {
  __tenon_cell *cell = &window->cells[word];
  const __tenon_record past = *window->past, write = cell->write, other = cell->other;
  if (write & __TENON_RECORD_LINKED) return false;
  if (write >= past && !__tenon_is_near(checks, write)) return false;
  if (other >= past) {
    if (!__tenon_is_near(checks, other)) return false;
    if (other & __TENON_RECORD_LINKED && !__tenon_is_near(checks, window->seconds[word])) return false;
  }
  cell->write = mine | __TENON_RECORD_WRITES;
  cell->other = 0;
  return true;
}

// False if the checker must look. Noting a word twice does no harm.
__TENON_PRIMITIVE bool __tenon_note(const void *address, unsigned long bytes, bool writes, const void *code) {
  if (__tenon_is_on_stack(address)) return true;
  const __tenon_checker *checks = __tenon_checks;
  const void *key = __TENON_WINDOW_KEY(code, writes);
  const __tenon_window *window = __TENON_WINDOW_OF(checks, key);
  const unsigned long offset = (unsigned long)address - (unsigned long)window->base;
  if (window->code != key || offset >= window->bytes || bytes > window->bytes - offset) return false;
  if (!window->cells) return true;

  const unsigned long word = offset / __TENON_WORD_BYTES, skew = offset % __TENON_WORD_BYTES;
  const __tenon_record mine = checks->self | window->site;
  if (bytes % __TENON_WORD_BYTES || skew) {
    return !writes && bytes < __TENON_WORD_BYTES && skew + bytes <= __TENON_WORD_BYTES &&
           __tenon_note_read(checks, window, word, mine | ((1u << bytes) - 1) << skew << __TENON_RECORD_BYTES_SHIFT);
  }
  for (unsigned long i = 0; i < bytes / __TENON_WORD_BYTES; i++) {
    if (!(writes ? __tenon_note_write(checks, window, word + i, mine | __TENON_RECORD_BYTES)
                 : __tenon_note_read(checks, window, word + i, mine | __TENON_RECORD_BYTES))) {
      return false;
    }
  }
  return true;
}

// These two stand in a function that is never inlined.
#define __TENON_WATCH(address, bytes, writes)                                                      \
  if (__builtin_expect(!__tenon_note(address, bytes, writes, __builtin_return_address(0)), false)) \
  __tenon_require(__tenon_checks->calls.access(address, bytes, writes, __TENON_HERE))

// The thread yields first, as it does without checking, so that it can spin on a bare volatile.
#define __TENON_WATCH_VOLATILE(address, bytes, writes) \
  if (__tenon_is_on_stack(address)) return;            \
  __tenon_yield();                                     \
  __tenon_require(__tenon_checks->calls.access(address, bytes, __TENON_ACCESS_VOLATILE | writes, __TENON_HERE))

#ifdef __clang__
// clang optimises after it has added the calls, so the indices can drop out here.
#define __TENON_IS_IN(address, index) __builtin_constant_p((unsigned long)address - (unsigned long)&(index))
#define __TENON_SEPARATE __attribute__((noinline, nomerge)) __TENON_UNWATCHED
#pragma push_macro("threadIdx")
#pragma push_macro("blockIdx")
#pragma push_macro("blockDim")
#pragma push_macro("gridDim")
#undef threadIdx
#undef blockIdx
#undef blockDim
#undef gridDim
__TENON_PRIMITIVE __attribute__((nodebug)) bool __tenon_is_index(const void *address) {
  return __TENON_IS_IN(address, threadIdx) || __TENON_IS_IN(address, blockIdx) || __TENON_IS_IN(address, blockDim) ||
         __TENON_IS_IN(address, gridDim);
}
#pragma pop_macro("threadIdx")
#pragma pop_macro("blockIdx")
#pragma pop_macro("blockDim")
#pragma pop_macro("gridDim")
#else
#define __TENON_SEPARATE __attribute__((noipa)) __TENON_UNWATCHED
#endif

#define __TENON_NAMED(attributes, Result, name, symbol, ...)                           \
  __attribute__((used)) attributes Result __tenon_##name(__VA_ARGS__) __asm__(symbol); \
  Result __tenon_##name(__VA_ARGS__)
#define __TENON_HOOK(Result, name, ...) \
  __TENON_NAMED(__TENON_SEPARATE, Result, hook_##name, "__tsan_" #name, __VA_ARGS__)

#ifdef __clang__
#define __TENON_INLINE_HOOK(name, ...)                                                                         \
  __TENON_NAMED(__attribute__((always_inline, nodebug)) __TENON_UNWATCHED, void, hook_##name, "__tsan_" #name, \
                const void *address) {                                                                         \
    if (!__tenon_is_index(address)) __VA_ARGS__(address);                                                      \
  }
#define __TENON_ACCESS_HOOK(name, ...)                                                    \
  __TENON_SEPARATE static void __tenon_watch_##name(const void *address) { __VA_ARGS__; } \
  __TENON_INLINE_HOOK(name, __tenon_watch_##name)                                         \
  __TENON_INLINE_HOOK(unaligned_##name, __tenon_watch_##name)
#else
#define __TENON_ACCESS_HOOK(name, ...) \
  __TENON_HOOK(void, name, const void *address) { __VA_ARGS__; }
#endif

#define __TENON_SIZE_HOOKS(bytes)                                                          \
  __TENON_ACCESS_HOOK(read##bytes, __TENON_WATCH(address, bytes, false))                   \
  __TENON_ACCESS_HOOK(write##bytes, __TENON_WATCH(address, bytes, true))                   \
  __TENON_ACCESS_HOOK(volatile_read##bytes, __TENON_WATCH_VOLATILE(address, bytes, false)) \
  __TENON_ACCESS_HOOK(volatile_write##bytes, __TENON_WATCH_VOLATILE(address, bytes, true))

// clang-format off
__TENON_SIZE_HOOKS(1)
__TENON_SIZE_HOOKS(2)
__TENON_SIZE_HOOKS(4)
__TENON_SIZE_HOOKS(8)
__TENON_SIZE_HOOKS(16)
__TENON_HOOK(void, read_range, const void *address, size_t bytes) { __TENON_WATCH(address, bytes, false); }
__TENON_HOOK(void, write_range, const void *address, size_t bytes) { __TENON_WATCH(address, bytes, true); }
__TENON_HOOK(void, vptr_read, const void *address) { __TENON_WATCH(address, sizeof address, false); }
__TENON_HOOK(void, vptr_update, const void *address) { __TENON_WATCH(address, sizeof address, true); }
__TENON_HOOK(void, init, void) {}
