// Kernels for warp.c.
constexpr unsigned full = 0xffffffff;

__device__ unsigned rank() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }

// For each width and operand, the lane that each of the four shuffles reads.
__global__ void shuffles(unsigned *out) {
  const unsigned lane = threadIdx.x;
  for (int width = 1; width <= warpSize; width *= 2) {
    for (int operand = 0; operand < warpSize; operand++, out += warpSize) {
      out[lane] = __shfl_sync(full, lane, operand + lane, width) | __shfl_up_sync(full, lane, operand, width) << 8 |
                  __shfl_down_sync(full, lane, operand, width) << 16 |
                  __shfl_xor_sync(full, lane, operand, width) << 24;
    }
  }
}

__global__ void wide_shuffles(double *out) {
  const long long big = (long long)threadIdx.x << 40;
  out[threadIdx.x] = __shfl_xor_sync(full, threadIdx.x + 0.1, 1) + __shfl_sync(full, big, -1) +
                     __shfl_xor_sync(full, threadIdx.x * 0.5f, 2) + __shfl_sync(full, (short)-threadIdx.x, 3);
}

__global__ void first_of_warp(unsigned *out) {
  const unsigned members = __activemask();
  out[2 * rank()] = __shfl_sync(members, rank(), 0);
  out[2 * rank() + 1] = __ballot_sync(full, 1);
}

__global__ void votes(unsigned *out) {
  const unsigned lane = threadIdx.x;
  int same = 0, differ = 0;
  const unsigned results[] = {__ballot_sync(full, lane % 3 == 0),
                              (unsigned)__all_sync(full, lane < 32),
                              (unsigned)__all_sync(full, lane < 31),
                              (unsigned)__any_sync(full, lane == 31),
                              (unsigned)__any_sync(full, 0),
                              (unsigned)__uni_sync(full, 0),
                              (unsigned)__uni_sync(full, lane),
                              __match_any_sync(full, lane / 4),
                              __match_any_sync(full, (unsigned long long)(lane % 2) << 32),
                              __match_all_sync(full, 2.5f, &same),
                              __match_all_sync(full, lane, &differ),
                              (unsigned)same,
                              (unsigned)differ};
  for (unsigned i = 0; i < sizeof results / sizeof *results; i++) out[i * warpSize + lane] = results[i];
}

__global__ void reductions(unsigned *out) {
#if defined(TENON_BACKEND_CPU) || __CUDA_ARCH__ >= 800
  const int lane = threadIdx.x;
  const unsigned half = lane < 16 ? 0xffff : 0xffff0000;
  const unsigned results[] = {1,
                              (unsigned)__reduce_add_sync(half, lane),
                              (unsigned)__reduce_min_sync(half, lane - 5),
                              __reduce_max_sync(half, unsigned(lane - 5)),
                              __reduce_and_sync(half, unsigned(lane | 64)),
                              __reduce_or_sync(half, 1u << lane),
                              __reduce_xor_sync(half, 3u << lane)};
  for (unsigned i = 0; i < sizeof results / sizeof *results; i++) out[i * warpSize + lane] = results[i];
#endif
}

// The branches make different numbers of exchanges, and then all meet.
__global__ void branches(unsigned *out) {
  const unsigned lane = threadIdx.x, odd = 0xaaaaaaaa;
  unsigned value = lane;
  if (lane % 2) {
    for (int step = 2; step < warpSize; step *= 2) value += __shfl_xor_sync(odd, value, step);
  } else {
    value = __shfl_sync(~odd, value, 6);
  }
  out[lane] = __shfl_xor_sync(full, value, 1);
}

// One mask joins calls at different places.
__global__ void two_places(unsigned *out) {
  if (threadIdx.x < 10) {
    out[threadIdx.x] = __shfl_sync(full, 111, 31);
  } else {
    out[threadIdx.x] = __shfl_sync(full, 222, 0) + 1;
  }
}

__global__ void returned_lanes(unsigned *out) {
  if (threadIdx.x % 4 == 0) return;
  out[threadIdx.x] = __ballot_sync(full, 1);
}

// Whichever lanes are active together, each gets a place of its own.
__device__ unsigned take_place(unsigned *counter) {
  const unsigned active = __activemask(), lane = threadIdx.x % warpSize, leader = __ffs(active) - 1;
  unsigned first = 0;
  if (lane == leader) first = atomicAdd(counter, __popc(active));
  return __shfl_sync(active, first, leader) + __popc(active & ((1u << lane) - 1));
}

__global__ void aggregated(unsigned *out) {
  if (threadIdx.x % 3 == 0) {
    out[2 + take_place(&out[0])]++;
  } else {
    out[2 + blockDim.x + take_place(&out[1])]++;
  }
}

__global__ void active_in_branch(unsigned *out) {
  if (threadIdx.x % 2) out[threadIdx.x] = __activemask();
}

__global__ void through_shared(unsigned *out) {
  __shared__ unsigned slots[64];
  slots[threadIdx.x] = threadIdx.x;
  __syncwarp();
  out[threadIdx.x] = slots[threadIdx.x ^ 31];
}
