// A probing kernel evaluates a list of expressions on one row of inputs in each thread, and names each by its text.
#pragma once

#include "inputs.cuh"

// All NaNs count as one.
template <class Real>
__device__ __noinline__ word real_bits(Real value) {
  const format f = format_of(value);
  word bits = 0;
  memcpy(&bits, &value, sizeof value);
  return bits % f.sign() > f.compose(f.bias() + 1, 0) ? f.sign() - 1 : bits;
}

template <class Integer>
__device__ word bits_of(Integer value) {
  return (word)value;
}
__device__ inline word bits_of(float value) { return real_bits(value); }
__device__ inline word bits_of(double value) { return real_bits(value); }

// Several results as one exact value.
template <class... Values>
__device__ __noinline__ word together(Values... values) {
  word digest = 0;
  ((digest = scramble(digest) ^ bits_of(values)), ...);
  return digest;
}

struct prober {
  math_check *checks;
  int row, count;

  __device__ __noinline__ void write(const char *text, word value, format f = {}, int ulps = 0, double absolute = 0) {
    if (count == MAX_CHECKS - 1) __trap(); // the last stays empty, and ends the list
    math_check &check = checks[count++];
    check.values[row] = value;
    if (row != 0) return;
    for (int i = 0; text[i] && i < MAX_TEXT_BYTES - 1; i++) check.text[i] = text[i];
    check.approximate = f.fraction_bits != 0;
    check.exponent_bits = f.exponent_bits, check.fraction_bits = f.fraction_bits;
    check.ulps = ulps, check.absolute = absolute;
  }

  template <class Real>
  __device__ void write_near(const char *text, Real value, int ulps, double absolute) {
    write(text, bits_of(value), format_of(value), ulps, absolute);
  }
};

#define PROBE(body)                                                      \
  __global__ void probe(math_check *checks) {                            \
    prober out = {checks, (int)(blockIdx.x * blockDim.x + threadIdx.x)}; \
    body(out, out.row);                                                  \
  }

#define EXACT(...) out.write(#__VA_ARGS__, bits_of(__VA_ARGS__))
#define WITHIN(ulps, ...) out.write_near(#__VA_ARGS__, __VA_ARGS__, ulps, 0)
#define NEAR(ulps, absolute, ...) out.write_near(#__VA_ARGS__, __VA_ARGS__, ulps, absolute)
#define EXACT_IN_EACH_MODE(name, ...)                                                          \
  EXACT(name##_rn(__VA_ARGS__)), EXACT(name##_rz(__VA_ARGS__)), EXACT(name##_ru(__VA_ARGS__)), \
      EXACT(name##_rd(__VA_ARGS__))
