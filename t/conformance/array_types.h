/* The types of the array tests' recipes. It is both C and CUDA C. */
#ifndef TN_T_CONFORMANCE_ARRAY_TYPES_H
#define TN_T_CONFORMANCE_ARRAY_TYPES_H

#include <stdint.h>

#ifdef __cplusplus
#define ON_BOTH __device__ inline
#else
#define ON_BOTH static inline
#endif

/* An index that is cut to 32 bits gives another value. */
ON_BOTH uint8_t byte_at(int64_t i) {
  const uint32_t odd = 0x9e3779b9;
  const unsigned half_bits = 32;
  const unsigned top_byte_shift = 24;
  return (uint8_t)(((uint32_t)i * odd >> top_byte_shift) + ((uint64_t)i >> half_bits));
}

typedef struct {
  double value;
  int64_t index;
} least;

/* Of integers modulo 2^32, so that products are exact. */
typedef struct {
  uint32_t a, b, c, d;
} matrix;

ON_BOTH matrix multiply(matrix p, matrix q) {
  matrix product = {p.a * q.a + p.b * q.c, p.a * q.b + p.b * q.d, p.c * q.a + p.d * q.c, p.c * q.b + p.d * q.d};
  return product;
}

typedef struct {
  const float *from;
} view;

#endif
