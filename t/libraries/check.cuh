// How these kernels report: each compares the library with a plain loop or a closed form, and tallies its checks.
// The loops are kept out of line, so that the kernels compile quickly.
#pragma once

// tally[0] counts the checks, and tally[LINE] those that failed on that line.
#define CHECK(...) check(tally, (__VA_ARGS__), __LINE__)

__device__ __noinline__ inline void check(unsigned *tally, bool holds, int line) {
  atomicAdd(&tally[0], 1U);
  if (!holds) atomicAdd(&tally[line], 1U);
}

__device__ inline int rank_in_block() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }

// Inputs that depend on the position, and have both signs.
__device__ __noinline__ inline int input(int position) { return (position * 7919 + int(blockIdx.x) * 31) % 201 - 100; }

// Floats of such different sizes that their sum depends on the order.
__device__ inline float uneven(int position) { return input(position) / 7.0f * (1 << position * 5 % 13); }

__device__ __noinline__ inline int sum_of(int first, int end) {
  int sum = 0;
  for (int position = first; position < end; position++) sum += input(position);
  return sum;
}

__device__ __noinline__ inline int max_of(int first, int end) {
  int most = input(first);
  for (int position = first; position < end; position++) most = max(most, input(position));
  return most;
}

// The map x -> scale * x + offset. Composing two is associative but not commutative, so it shows swapped operands.
struct affine {
  unsigned scale, offset, steps;
  __device__ bool operator==(affine other) const {
    return scale == other.scale && offset == other.offset && steps == other.steps;
  }
};

struct compose {
  __device__ affine operator()(affine a, affine b) const {
    return {a.scale * b.scale, a.offset * b.scale + b.offset, a.steps + b.steps};
  }
};

__device__ __noinline__ inline affine map_at(int position) {
  return {2U * input(position) + 1, unsigned(position + 9), 1};
}

__device__ __noinline__ inline affine maps_of(int first, int end) {
  affine all = {1, 0, 0};
  for (int position = first; position < end; position++) all = compose()(all, map_at(position));
  return all;
}
