/* The types that only the array tests' kernels need. */
#include "array_types.h"

/* A sum of `count` bytes, each on its own. It has no default constructor. */
template <int count>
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
