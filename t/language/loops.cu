// Kernels for loops.c: those that the CPU backend runs in another order, and near misses that it must not.
#include "loops_stencils.h"

#define GLOBAL_INDEX blockIdx.x *blockDim.x + threadIdx.x
#define STRIDE blockDim.x *gridDim.x

__device__ unsigned global_index() { return GLOBAL_INDEX; }
__device__ void advance(unsigned &value) { value++; }

// Element i gets i + base.
__global__ void guarded(unsigned *out, int n, unsigned base) {
  int i = GLOBAL_INDEX;
  if (i < n) out[i] += i + base;
}

__global__ void guarded_from_one(unsigned *out, int n, unsigned base) {
  int i = GLOBAL_INDEX + 1;
  if (i <= n) out[i - 1] += i - 1 + base;
}

__global__ void strided(unsigned *out, int n, unsigned base) {
  for (int i = GLOBAL_INDEX; i < n; i += STRIDE) out[i] += i + base;
}

__global__ void strided_by_name(unsigned *out, size_t n, unsigned base) {
  const size_t start = threadIdx.x + static_cast<size_t>(blockDim.x) * blockIdx.x,
               stride = (size_t)gridDim.x * blockDim.x;
  for (size_t i = start; i < (n - 1) + 1; i += stride) {
    if (i % 2) {
      out[i] += base + i;
      continue;
    }
    out[i] += base + i;
  }
}

__global__ void strided_without_start(unsigned *out, unsigned n, unsigned base) {
  unsigned i = GLOBAL_INDEX;
  for (; i < n; i += STRIDE) out[i] += i + base;
}

// Element i gets its step's number, i / stride, plus base.
__global__ void counts_in_parameter(unsigned *out, int n, unsigned base) {
  for (int i = GLOBAL_INDEX; i < n; i += STRIDE) out[i] = base++;
}

__global__ void counts_before_use(unsigned *out, int n, unsigned base) {
  for (int i = GLOBAL_INDEX; i < n; i += STRIDE) out[i] = ++base - 1;
}

__global__ void counts_by_reference(unsigned *out, int n, unsigned base) {
  for (int i = GLOBAL_INDEX; i < n; i += STRIDE) {
    out[i] = base;
    advance(base);
  }
}

__global__ void counts_by_address(unsigned *out, int n, unsigned base) {
  for (int i = GLOBAL_INDEX; i < n; i += STRIDE) out[i] = (*&base)++;
}

__global__ void counts_by_subscript(unsigned *out, int n, unsigned base) {
  for (int i = GLOBAL_INDEX; i < n; i += STRIDE) out[i] = (&base + 0)[0]++;
}

__global__ void counts_in_memory(unsigned *out, int n, unsigned base) {
  const int stride = STRIDE;
  for (int i = GLOBAL_INDEX; i < n; i += stride) out[i] = i < stride ? base + 0 : out[i - stride] + 1;
}

// Element i gets its thread's number, i % stride, plus base.
__global__ void names_its_start(unsigned *out, int n, unsigned base) {
  int start = GLOBAL_INDEX;
  for (int i = start; i < n; i += STRIDE) out[i] = start + base;
}

__global__ void asks_a_function(unsigned *out, int n, unsigned base) {
  for (int i = GLOBAL_INDEX; i < n; i += STRIDE) out[i] = global_index() + base;
}

// Each of these looks like the global index and is not.
__global__ void near_misses(unsigned *out, int n, unsigned) {
  const int i = GLOBAL_INDEX;
  if (i < n) out[i] = (2 * GLOBAL_INDEX) ^ (GLOBAL_INDEX * 3) << 16;
}

#define ON_DEVICE(name, ...) \
  __global__ void name(unsigned *out, const unsigned *in, int n, int k) { __VA_ARGS__ }
STENCILS(ON_DEVICE)

__global__ void wraps(unsigned char *marks, unsigned start) {
  unsigned i = GLOBAL_INDEX;
  marks[start + i] = 1;
}

struct view {
  unsigned *words;
  __device__ unsigned &operator[](int i) const { return words[i]; }
  __device__ unsigned &operator[](long) const { return words[0]; }
};

struct limit {
  __device__ constexpr operator int() const { return 1 << 20; }
};

constexpr limit far;
constexpr float half_way = 40.5f;

// Element i gets i + base.
__global__ void other_types(unsigned *out, int n, unsigned base) {
  const int i = GLOBAL_INDEX;
  const view all = {out};
  if (i >= n || i >= far) return;
  all[i + 0] += i <= half_way ? base : 0;
  out[i + 0] += i > half_way ? i + base : i;
}

__global__ void changed_by_reference(unsigned *out, int n, unsigned base) {
  unsigned i = GLOBAL_INDEX;
  unsigned a = i - 1, b = i - 1, c = i - 1, d = i - 1, &e = d;
  advance(a);
  (n > 0 ? b : base) += 1;
  advance(n < 0 ? base : (c));
  e++;
  if (i >= n) return;
  out[a] += 1, out[b] += 1, out[c] += 1, out[d] += 1;
  out[i + 0] += i + base - 4;
}

struct grid {
  unsigned *out;
  unsigned n, base;
  __device__ void shrink() { n--; }
};

__global__ void sized_by_member(grid g) {
  unsigned i = GLOBAL_INDEX;
  if (i < g.n) g.out[i + 0] += i + g.base;
}

__global__ void changes_its_member(grid g) {
  unsigned i = GLOBAL_INDEX;
  g.n++, g.n++;
  g.shrink();
  if (i + 1 < g.n) g.out[i + 0] += i + g.base;
}

__global__ void changes_it_by_method(grid g) {
  unsigned i = GLOBAL_INDEX;
  g.shrink();
  if (i < g.n) g.out[i + 0] += i + g.base;
  if (i == g.n) g.out[i + 0] += i + g.base;
}
