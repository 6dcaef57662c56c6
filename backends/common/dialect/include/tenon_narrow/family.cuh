// Everything about one 16-bit format, from the macros that types.cuh lists. It leaves none of them defined.

#include "format.cuh"

#include "types.cuh"

#include "arithmetic.cuh"

// clang-format off
#define TENON_SHUFFLE(name, type, bits, lane_type)                                                                   \
  TENON_LAZY type name(unsigned mask, type value, lane_type lane, int width = 32) {                                  \
    return __builtin_bit_cast(type, (bits)name(mask, (unsigned)__builtin_bit_cast(bits, value), lane, width));       \
  }
#define TENON_COOPERATION(type, bits, add)                                                                           \
  TENON_SHUFFLE(__shfl_sync, type, bits, int)                                                                        \
  TENON_SHUFFLE(__shfl_up_sync, type, bits, unsigned)                                                                \
  TENON_SHUFFLE(__shfl_down_sync, type, bits, unsigned)                                                              \
  TENON_SHUFFLE(__shfl_xor_sync, type, bits, int)                                                                    \
  TENON_LAZY type atomicAdd(type *address, type value) {                                                             \
    return __tenon_update(address, [=](type old) { return add(old, value); });                                       \
  }
// clang-format on
#ifdef __CUDACC__
TENON_COOPERATION(TENON_ONE, unsigned short, __hadd)
TENON_COOPERATION(TENON_TWO, unsigned, __hadd2)
#endif

#undef TENON_SHUFFLE
#undef TENON_COOPERATION
#undef TENON_BITS
#undef TENON_FROM_BITS
#undef TENON_WIDEN
#undef TENON_ROUND
#undef TENON_FORMAT
#undef TENON_ONE
#undef TENON_TWO
#undef TENON_ONE_RAW
#undef TENON_TWO_RAW
#undef TENON_OTHER
#undef TENON_NAME
#undef TENON_CONVERSIONS
#undef TENON_SCALAR_OPERATORS
#undef TENON_PAIR_OPERATORS
