/* Handing a value of any type to another block, or to the host. TENON_ARRAY_POSTED has the format. */
#ifndef TENON_ARRAY_POST_CUH
#define TENON_ARRAY_POST_CUH

#include <tenon_array/bound.cuh>

namespace tenon_array {

template <class T>
struct words_of {
  static constexpr unsigned count = (sizeof(T) + sizeof(uint32_t) - 1) / sizeof(uint32_t);
  uint32_t words[count];

  static TENON_INLINE words_of split(const T &value) {
    words_of parts = {};
    memcpy(parts.words, &value, sizeof(T));
    return parts;
  }
  TENON_INLINE T join() const {
    cell<T> whole;
    memcpy((void *)&whole.value, words, sizeof(T));
    return whole.value;
  }
};

template <class T>
struct post {
  uint64_t words[words_of<T>::count];

  TENON_INLINE void send(const T &value) {
    const auto parts = words_of<T>::split(value);
    for (unsigned k = 0; k < parts.count; k++) store(&words[k], TENON_ARRAY_POSTED | parts.words[k]);
  }

  /* The sender has started, so it needs nothing from this block to get there. */
  TENON_INLINE T await() const {
    words_of<T> parts;
    for (;;) {
      uint64_t marks = TENON_ARRAY_POSTED;
      for (unsigned k = 0; k < parts.count; k++) {
        const uint64_t word = load(&words[k]);
        parts.words[k] = uint32_t(word);
        marks &= word;
      }
      if (marks) return parts.join();
      pause();
    }
  }

 private:
  static constexpr unsigned pause_nanoseconds = 100;

#ifdef TENON_BACKEND_CPU
  static TENON_INLINE void store(uint64_t *word, uint64_t value) { __atomic_store_n(word, value, __ATOMIC_RELAXED); }
  static TENON_INLINE uint64_t load(const uint64_t *word) { return __atomic_load_n(word, __ATOMIC_RELAXED); }
#else
  static TENON_INLINE void store(uint64_t *word, uint64_t value) { *(volatile uint64_t *)word = value; }
  static TENON_INLINE uint64_t load(const uint64_t *word) { return *(const volatile uint64_t *)word; }
#endif
  static TENON_INLINE void pause() {
#if defined(TENON_BACKEND_CPU) || __CUDA_ARCH__ >= 700
    if (pause_nanoseconds) __nanosleep(pause_nanoseconds);
#endif
  }
};

/* Whether the calling block is the last of the grid to call this. It then sees what the others wrote before. */
TENON_INLINE bool arrives_last(uint32_t *counter) {
  __threadfence();
  const bool is_last = atomicInc(counter, gridDim.x - 1) == gridDim.x - 1;
  if (is_last) __threadfence();
  return is_last;
}

/* Numbers the blocks in the order in which they start, so that a block only ever waits for ones that are running. */
TENON_INLINE uint32_t take_tile_number(uint32_t *counter) {
  return gridDim.x == 1 ? 0 : atomicInc(counter, gridDim.x - 1);
}

template <class T>
TENON_INLINE void tenon_deliver(const tenon_array_job &job, const T &result) {
  if (job.posts) {
    static_cast<post<T> *>(job.out)->send(result);
  } else {
    memcpy(job.out, &result, sizeof(T));
  }
}

} // namespace tenon_array

#endif
