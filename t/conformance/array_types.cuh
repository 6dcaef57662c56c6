/* The types that only the array tests' kernels need. */
#include "array_types.h"

/* A sum of `count` bytes, each on its own. It has no default constructor. */
template <int count, bool in_words = count % sizeof(uint64_t) == 0>
struct bytes {
  unsigned char items[count];
  __device__ explicit bytes(unsigned char each) {
    for (int k = 0; k < count; k++) items[k] = each;
  }
  __device__ bytes operator+(bytes other) const {
    for (int k = 0; k < count; k++) other.items[k] += items[k];
    return other;
  }
};

/* The same, eight at a time: NVRTC takes minutes over hundreds of single bytes. */
template <int count>
struct bytes<count, true> {
  static constexpr uint64_t ones = UINT64_MAX / UINT8_MAX, tops = ones << 7U;
  uint64_t words[count / sizeof(uint64_t)];
  __device__ explicit bytes(unsigned char each) {
    for (uint64_t &word : words) word = each * ones;
  }
  __device__ bytes operator+(bytes other) const {
    for (unsigned k = 0; k < count / sizeof(uint64_t); k++) {
      uint64_t &sum = other.words[k];
      sum = ((sum & ~tops) + (words[k] & ~tops)) ^ ((sum ^ words[k]) & tops);
    }
    return other;
  }
};
