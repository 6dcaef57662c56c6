// The types, templates and small functions that generated kernels use.
#pragma once

#include <stddef.h>
#include <stdint.h>

using u64 = unsigned long long;
using i64 = long long;

__constant__ unsigned primes[8] = {2, 3, 5, 7, 11, 13, 17, 19};
__device__ const float weights[4] = {0.1f, -0.3f, 0.7f, 0.25f};

// ---- Numbers

// One to one in each argument, so that a wrong value stays wrong to the end.
__device__ inline unsigned mix(unsigned x, unsigned y) {
  x = (x ^ y) * 0x9e3779b1U + 0x7f4a7c15U;
  return x ^ x >> 15;
}

// 32 bits that depend on all of a number's. Every NaN gives the same.
template <class T>
__device__ unsigned bits(T x) {
  if constexpr (sizeof x == 8) return unsigned(x) + 3 * unsigned(x >> 32);
  return unsigned(x);
}
__device__ inline unsigned bits(float x) { return x == x ? __float_as_uint(x) : 1; }
__device__ inline unsigned bits(double x) { return x == x ? bits(__double_as_longlong(x)) : 1; }

template <class... Values>
__device__ unsigned mix_all(Values... values) {
  unsigned result = 0;
  ((result = mix(result, bits(values))), ...);
  return result;
}

// Within the range of an int, and never a NaN.
__device__ inline float limited(float x) { return fminf(fmaxf(x, -1e6f), 1e6f); }
__device__ inline double limited(double x) { return fmin(fmax(x, -1e9), 1e9); }

template <class T>
__device__ void exchange(T &a, T &b) {
  const T old = a;
  a = b;
  b = old;
}

__device__ inline unsigned advance(unsigned &state) { return state = state * 1664525U + 1013904223U; }
__device__ inline unsigned in_order(unsigned a, unsigned b, unsigned c) { return a + 3 * b + 5 * c; }

template <int Steps>
__device__ float horner(float x) {
  if constexpr (Steps > 0) return horner<Steps - 1>(x) * x * 0.01f + Steps;
  return 1;
}

// ---- Indices

template <class T>
__device__ T global_x() {
  return blockIdx.x * blockDim.x + threadIdx.x;
}

template <class Column, class Row, class Pitch>
__device__ auto flat(Column column, Row row, Pitch pitch) {
  return row * pitch + column;
}

__device__ inline int clamp_index(int i, int n) { return i < 0 ? 0 : i >= n ? n - 1 : i; }
__device__ inline int wrap_index(int i, int n) { return (i % n + n) % n; }

template <class T>
struct view {
  T *base;
  template <class Index>
  __device__ T &operator()(Index i) const {
    return base[i];
  }
};

template <class T>
__device__ view<T> view_of(T *base) {
  return {base};
}

template <class T>
struct strided_range {
  T first, last, step;

  struct iterator {
    T at, step;
    __device__ T operator*() const { return at; }
    __device__ void operator++() { at += step; }
    __device__ bool operator!=(const iterator &end) const { return at < end.at; }
  };
  __device__ iterator begin() const { return {first, step}; }
  __device__ iterator end() const { return {last, step}; }
};

// ---- Structs

// A kernel's parameter; layouts.c has its twin.
struct problem {
  int nx, ny, nz;
  unsigned bias;
};

struct vec3 {
  float x, y, z;
  __device__ vec3 &operator+=(const vec3 &other) { return *this = {x + other.x, y + other.y, z + other.z}; }
  __device__ vec3 operator-() const { return {-x, -y, -z}; }
  __device__ float dot(vec3 other) const { return x * other.x + y * other.y + z * other.z; }
};
__device__ inline vec3 operator+(vec3 a, const vec3 &b) { return a += b; }
__device__ inline vec3 operator*(float scale, vec3 a) { return {scale * a.x, scale * a.y, scale * a.z}; }

struct record {
  int key;
  uint16_t tag;
  uint8_t low, high;
  unsigned count;

  __device__ bool operator<(const record &other) const { return key != other.key ? key < other.key : tag < other.tag; }
  __device__ unsigned hash() const { return mix_all(key, tag, low, high, count); }
  __device__ record with(unsigned value) const {
    record changed = *this;
    changed.low ^= value;
    changed.count += value;
    return changed;
  }
};

struct fields {
  unsigned low : 5;
  int middle : 11;
  unsigned high : 16;
};

union word {
  unsigned whole;
  uint16_t halves[2];
  uint8_t bytes[4];
};

template <class First, class Second>
struct couple {
  First first;
  Second second;
};

__device__ inline couple<unsigned, unsigned> divide(unsigned a, unsigned b) { return {a / b, a % b}; }

// The latest values, newest first.
template <class T, int Count>
class history {
  T items[Count] = {};
  int newest = 0;

 public:
  __device__ void push(T item) { items[newest = (newest + Count - 1) % Count] = item; }
  __device__ const T &operator[](unsigned age) const { return items[(newest + age % Count) % Count]; }
  __device__ const T *begin() const { return items; }
  __device__ const T *end() const { return items + Count; }
};

// Changes a variable however its scope ends.
struct scope_guard {
  unsigned &target, value;
  __device__ ~scope_guard() { target = mix(target, value); }
};

struct add {
  template <class T>
  __device__ T operator()(T a, T b) const {
    return a + b;
  }
};

struct larger {
  template <class T>
  __device__ T operator()(T a, T b) const {
    return a < b ? b : a;
  }
};

template <int Count, class Function>
__device__ void repeat(Function function) {
#pragma unroll
  for (int i = 0; i < Count; i++) function(i);
}

// ---- Calls that stay calls on a GPU

__device__ __noinline__ inline vec3 cross(vec3 a, vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

__device__ __noinline__ inline void scramble(unsigned *items, int count, unsigned key) {
  for (int i = 0; i < count; i++) items[i] = key = mix(items[i], key);
}

// NOLINTNEXTLINE(misc-no-recursion)
__device__ inline unsigned branches(unsigned depth, unsigned x) {
  return depth == 0 ? x : mix(branches(depth - 1, x + 1), x % 2 ? branches(depth / 2, x * 3) : depth);
}

__device__ inline unsigned difference(unsigned a, unsigned b) { return a - b; }
__device__ inline unsigned rotated(unsigned a, unsigned b) { return __funnelshift_l(a, a, b); }

struct step {
  __device__ virtual unsigned apply(unsigned x) const { return x + 1; }
};

struct keyed_step : step {
  unsigned key;
  __device__ explicit keyed_step(unsigned key) : key(key) {}
  __device__ unsigned apply(unsigned x) const override { return mix(x, key); }
};

// ---- Warps and blocks

// For a full warp.
template <class T, class Combine>
__device__ T warp_reduce(T value, Combine combine) {
  for (int distance = 16; distance > 0; distance /= 2) value = combine(value, __shfl_xor_sync(~0U, value, distance));
  return value;
}

// For all threads of a block of full warps.
template <class T, class Combine>
__device__ T block_reduce(T value, Combine combine, int tid, int threads) {
  __shared__ T partial[32];
  value = warp_reduce(value, combine);
  if (tid % 32 == 0) partial[tid / 32] = value;
  __syncthreads();
  value = partial[0];
  for (int warp = 1; warp < threads / 32; warp++) value = combine(value, partial[warp]);
  __syncthreads();
  return value;
}

template <class T>
__device__ T *dynamic_shared() {
  extern __shared__ __align__(16) unsigned char dynamic_bytes[];
  return reinterpret_cast<T *>(dynamic_bytes);
}
