/* A word in which a block tells later blocks how far it has got. It is zero until then, and needs no fence, since it
 * holds all that they read. */
#ifndef TENON_ARRAY_STATE_CUH
#define TENON_ARRAY_STATE_CUH

#include <tenon_array/post.cuh>

namespace tenon_array {

#ifdef TENON_BACKEND_CPU
template <class Word>
TENON_INLINE void publish(Word *state, Word value) {
  __atomic_store_n(state, value, __ATOMIC_RELAXED);
}
template <class Word>
TENON_INLINE Word peek(const Word *state) {
  return __atomic_load_n(state, __ATOMIC_RELAXED);
}
#else
template <class Word>
TENON_INLINE void publish(Word *state, Word value) {
  *(volatile Word *)state = value;
}
template <class Word>
TENON_INLINE Word peek(const Word *state) {
  return *(const volatile Word *)state;
}
#endif

/* The block that writes the word has a lower tile number, so it is running. If the word still has not come after some
 * minutes, it never will, and a fault is better than a device that hangs. */
template <class Word>
TENON_INLINE Word await_state(const Word *state) {
  constexpr long long most_ticks = 1LL << 39;
  Word seen = peek(state);
  if (seen) return seen;
  for (const long long start = clock64(); !(seen = peek(state));) {
    if (clock64() - start > most_ticks) __trap();
#if defined(TENON_BACKEND_CPU) || __CUDA_ARCH__ >= 700
    constexpr unsigned pause_nanoseconds = 20;
    __nanosleep(pause_nanoseconds);
#endif
  }
  return seen;
}

} // namespace tenon_array

#endif
