// Seeded and edge-case inputs. They are built from integers, so every device starts from the same bits.
#pragma once

#include "check.h"

typedef unsigned long long word;

// SplitMix64's output function.
__device__ inline word scramble(word x) {
  x += 0x9e3779b97f4a7c15;
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 27) * 0x94d049bb133111eb;
  return x ^ x >> 31;
}

__device__ inline word noise(int row, int operand) { return scramble((word)operand << 32 | row); }

// The first rows pair each edge with each other.
constexpr int edge_count = 32, edge_rows = edge_count * edge_count;
__device__ inline int edge_of(int row, int operand) {
  return (operand == 0 ? row : operand == 1 ? row / edge_count : noise(row, operand)) % edge_count;
}

struct format {
  int exponent_bits, fraction_bits;

  __device__ int bias() const { return (1 << (exponent_bits - 1)) - 1; }
  __device__ word sign() const { return 1ULL << (exponent_bits + fraction_bits); }

  // The fraction is aligned to the top of its word. An exponent out of range gives a subnormal, or infinity's.
  __device__ word compose(int exponent, word fraction) const {
    const int biased = exponent + bias(), highest = 2 * bias() + 1;
    return (word)(biased < 0         ? 0
                  : biased > highest ? highest
                                     : biased)
               << fraction_bits |
           fraction >> (64 - fraction_bits);
  }

  __device__ word edge(int index) const {
    const word full = ~0ULL, half = 1ULL << 63, quarter = half / 2;
    const int top = bias();
    const word sizes[edge_count / 2] = {0,
                                        compose(0, 0),
                                        compose(-1, 0),
                                        compose(1, 0),
                                        compose(top + 1, 0),
                                        compose(top + 1, half),
                                        1,
                                        compose(top, full),
                                        compose(1, quarter),
                                        compose(0, half),
                                        compose(-top, full),
                                        compose(1 - top, 0),
                                        compose(-2, full),
                                        compose(0, 0) + 1,
                                        compose(31, 0),
                                        compose(63, 0)};
    return sizes[index / 2] | (index % 2 ? sign() : 0);
  }
};

// Edges, then any bits, neighbours, ties, near ties, and values whose sums and products leave the normal range.
__device__ __noinline__ word hard_bits(format f, int row, int operand) {
  if (row < edge_rows) return f.edge(edge_of(row, operand));
  const word fraction = noise(row, operand), choice = scramble(fraction), sign = choice >> 63 ? f.sign() : 0;
  const int pick = choice & 0xffff, lowest_tie = -28, tie_exponents = 94;
  const word few_bits = fraction & ~0ULL << (63 - (choice >> 16) % f.fraction_bits);
  const word tie = f.compose(lowest_tie + pick % tie_exponents, few_bits);
  switch (row % 8) {
    case 0: return sign | fraction % f.sign();
    case 1: return sign | f.compose(pick % 8 - 4, fraction);
    case 2: return sign | f.compose(pick % 16 - 4, few_bits);
    case 3: return sign | tie;
    case 4: return sign | tie | 1;
    case 5: return sign | f.compose(-f.bias() / (operand < 2 ? 2 : 1) - pick % f.fraction_bits + 2, fraction);
    case 6: return sign | f.compose(operand == 1 ? pick % 4 - 2 : pick % 4 - f.bias(), fraction);
    default: return sign | f.compose(f.bias() / (row % 16 < 8 ? 2 : 1) - pick % 3, fraction);
  }
}

// For the few rows of an approximate function: edges, then mostly the sizes at which such functions are used.
__device__ __noinline__ word typical_bits(format f, int row, int operand) {
  constexpr int edges = 16, below_one = 34, below_sixteen = 54, below_thousand = 59, edge_stride = 5;
  if (row < edges) return f.edge(operand ? (row * edge_stride + operand) % edges : row);
  const word fraction = noise(row, operand), choice = scramble(fraction), sign = choice >> 62 ? 0 : f.sign();
  if (row < below_one) return sign | f.compose(-1 - (int)(choice % 3), fraction);
  if (row < below_sixteen) return sign | f.compose(choice % 4, fraction);
  if (row < below_thousand) return sign | f.compose(4 + choice % 6, fraction);
  return sign | fraction % f.sign();
}

// Words whose bytes are at the limits of a lane, then numbers of every length, with ties for a float.
__device__ __noinline__ word integer_bits(int row, int operand) {
  const word bits = noise(row, operand), choice = scramble(bits);
  if (row < edge_rows) {
    const int index = edge_of(row, operand), powers[] = {0, 1, 5, 15, 24, 31, 32, 63};
    const word size = (1ULL << powers[index / 4]) - index % 2;
    return index & 2 ? 0 - size : size;
  }
  if (row % 2) return (word)((long long)(row % 4 == 1 ? bits : bits << choice % 64) >> (choice >> 8) % 64);
  if (row % 4) return bits;
  const word limits[] = {0, 0x7f, 0x80, 0xff};
  word bytes = 0;
  for (int i = 0; i < 8; i++) bytes = bytes << 8 | limits[bits >> 2 * i & 3];
  return bytes;
}

template <class Real>
__device__ format format_of(Real) {
  return sizeof(Real) == sizeof(float) ? format{8, 23} : format{11, 52};
}

template <class Real>
__device__ Real from_bits(word bits) {
  Real value;
  memcpy((void *)&value, &bits, sizeof value);
  return value;
}

template <class Real>
__device__ Real hard(int row, int operand) {
  return from_bits<Real>(hard_bits(format_of(Real()), row, operand));
}

template <class Real>
__device__ Real typical(int row, int operand) {
  return from_bits<Real>(typical_bits(format_of(Real()), row, operand));
}
