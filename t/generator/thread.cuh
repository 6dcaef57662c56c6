// The operations of a generated kernel. In any order and nesting that the generator picks they are free of races, and
// their results are defined, so two backends must agree to the bit.
//
// Each operation changes the value `a` by way of the value `b` and a constant `k` that stands for all its choices.
#pragma once

constexpr unsigned value_count = 4, warp_lanes = 32, max_threads = 1024, shared_counter_count = 4;

// Each counter sees one commutative operation, so the order of the threads does not matter.
struct counters {
  unsigned long long wide_sum, wide_max;
  double double_sum;
  float float_sum;
  int least, greatest;
  unsigned sum, any, all, parity, wheel, swapped, tickets, ticket_sum;
};

#define OPERATION(name) __device__ __forceinline__ void name(unsigned &a, unsigned b, unsigned k)

// A thread that needs no other. A kernel made of these alone takes the CPU backend's path without barriers.
struct lone_thread {
  unsigned v[value_count], rank, threads, block, *out;
  counters *totals;

  __device__ __forceinline__ lone_thread(unsigned *values, counters *totals, unsigned seed) : totals(totals) {
    rank = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    threads = blockDim.x * blockDim.y * blockDim.z;
    block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    out = values + (block * threads + rank) * value_count;
    for (unsigned i = 0; i < value_count; i++) v[i] = seed = mixed(seed, block * threads + rank);
  }

  __device__ __forceinline__ void finish() {
    for (unsigned i = 0; i < value_count; i++) out[i] = v[i];
  }

  // One to one in each argument, so that a wrong value stays wrong to the end.
  static __device__ __forceinline__ unsigned mixed(unsigned x, unsigned y) {
    x = (x ^ y) * 0x9e3779b1U + 0x7f4a7c15U;
    return x ^ x >> 15;
  }

  __device__ __forceinline__ bool split(bool condition) { return condition; }
  __device__ __forceinline__ unsigned choose(unsigned choice) { return choice; }
  __device__ __forceinline__ unsigned lanes() { return 0; }
  __device__ __forceinline__ void join(unsigned) {}

  OPERATION(mix) { a = mixed(a, b + k); }
  OPERATION(divide) { a = mixed(a, k & 1 ? b / (a % 97 + 1) : int(b) % int(a % 89 + 2)); }
  OPERATION(shift) { a = mixed(a, k & 1 ? int(b) >> a % 32 : __funnelshift_l(a, b, k)); }
  OPERATION(bits) { a = mixed(a, __popc(b) + __clz(b >> k % 32) + __ffs(b << k % 32) + __brev(b)); }
  OPERATION(product) { a = mixed(a, __umulhi(b, k) + __mulhi(b, a) + __byte_perm(a, b, k & 0x7777)); }
  OPERATION(place) { a = mixed(a, threadIdx.x + threadIdx.y * k + threadIdx.z * b + blockIdx.y * 3 + blockIdx.z * 5); }

  OPERATION(floats) {
    const float x = int(b), y = a % 1000 + 1;
    a = mixed(a, __float_as_uint(k & 1 ? x * y + x / y : sqrtf(fabsf(x)) - floorf(y * 0.37f)));
  }
  OPERATION(doubles) {
    const double x = int(b), y = a + 1.0;
    a = mixed(a, __double2loint(k & 1 ? x * y + x / y : sqrt(y) - x * 0.37));
  }
  OPERATION(local_array) {
    unsigned table[8];
    for (unsigned i = 0; i < 8; i++) table[i] = b * i + k;
    table[b % 8] = a;
    a = mixed(a, table[a % 8] + 1);
  }

  OPERATION(integer_atomic) {
    switch (k % 7) {
      case 0: k & 8 ? atomicAdd(&totals->sum, b) : atomicSub(&totals->sum, b); break;
      case 1: atomicMin(&totals->least, int(b)), atomicMax(&totals->greatest, int(a)); break;
      case 2: atomicOr(&totals->any, a & b & k), atomicAnd(&totals->all, a | b | k); break;
      case 3: atomicXor(&totals->parity, b); break;
      case 4: atomicInc(&totals->wheel, 1000); break;
      case 5: atomicAdd(&totals->wide_sum, 1ULL * a * b), atomicMax(&totals->wide_max, 1ULL * a * b); break;
      default: atomicAdd(&totals->ticket_sum, atomicAdd(&totals->tickets, 1U));
    }
  }
  // The sums are whole numbers that the types hold exactly.
  OPERATION(float_atomic) {
    if (k & 1)
      atomicAdd(&totals->float_sum, float(b % 2));
    else
      atomicAdd(&totals->double_sum, double(a));
  }
  OPERATION(swap_loop) {
    if (a % 8 != k % 8) return;
    for (unsigned seen = 0, found; (found = atomicCAS(&totals->swapped, seen, seen + b)) != seen;) seen = found;
  }
};

struct block_memory {
  unsigned cells[max_threads], counters[shared_counter_count], lock, guarded;
};

// A thread that works with its warp and block. `mask` is always the lanes that have come the same way.
struct team_thread : lone_thread {
  unsigned mask, lane, *warp_cells;
  block_memory &shared;

  __device__ __forceinline__ team_thread(unsigned *values, counters *totals, unsigned seed, block_memory &shared)
      : lone_thread(values, totals, seed), lane(rank % warp_lanes), shared(shared) {
    extern __shared__ unsigned dynamic_cells[];
    warp_cells = dynamic_cells + (rank - lane);
    const unsigned rest = threads - (rank - lane);
    mask = rest < warp_lanes ? (1U << rest) - 1 : ~0U;
    shared.cells[rank] = v[0];
    if (rank == 0) {
      for (unsigned &counter : shared.counters) counter = 0;
      shared.lock = shared.guarded = 0;
    }
    __syncthreads();
  }

  __device__ __forceinline__ bool split(bool condition) {
    const unsigned taken = __ballot_sync(mask, condition);
    mask = condition ? taken : mask & ~taken;
    return condition;
  }
  __device__ __forceinline__ unsigned choose(unsigned choice) {
    mask = __match_any_sync(mask, choice);
    return choice;
  }
  __device__ __forceinline__ unsigned lanes() { return mask; }
  // A lane that has returned in the meantime is not waited for, and does not vote.
  __device__ __forceinline__ void join(unsigned before) { mask = __ballot_sync(before, 1); }

  static __device__ __forceinline__ unsigned width(unsigned k) { return warp_lanes >> k % 7 % 6; }
  static __device__ __forceinline__ unsigned distance(unsigned k) { return (k >> 8) % (k & 8 ? warp_lanes : 4); }
  __device__ __forceinline__ unsigned first_lane(unsigned k) { return lane & ~(width(k) - 1); }

  // What comes from a lane outside the mask is undefined.
  __device__ __forceinline__ void take(unsigned &a, unsigned source, unsigned value) {
    if (mask >> source & 1) a = mixed(a, value);
  }

  OPERATION(shuffle) { take(a, first_lane(k) + a % width(k), __shfl_sync(mask, b, int(a), width(k))); }
  OPERATION(shuffle_up) {
    const bool inside = lane - first_lane(k) >= distance(k);
    take(a, inside ? lane - distance(k) : lane, __shfl_up_sync(mask, b, distance(k), width(k)));
  }
  OPERATION(shuffle_down) {
    const bool inside = lane - first_lane(k) + distance(k) < width(k);
    const float value = __shfl_down_sync(mask, float(b), distance(k), width(k));
    take(a, inside ? lane + distance(k) : lane, __float_as_uint(value));
  }
  OPERATION(shuffle_xor) {
    const unsigned partner = lane ^ distance(k);
    const unsigned long long value = __shfl_xor_sync(mask, 1ULL * a * b, distance(k), width(k));
    take(a, partner < first_lane(k) + width(k) ? partner : lane, unsigned(value + (value >> 32)));
  }
  OPERATION(shuffle_apart) {
    const unsigned source = (k + lane) % warp_lanes;
    if (b & 1)
      take(a, source, __shfl_sync(mask, b, source));
    else
      take(a, source, __shfl_sync(mask, b + k, source) * 3);
  }
  OPERATION(vote) {
    const bool rare = b % 16 == 0;
    a = mixed(a, k & 1 ? __ballot_sync(mask, b & 4) : 2 * !__any_sync(mask, rare) + !__all_sync(mask, !rare));
  }
  OPERATION(match) {
    int alike = 0;
    a = mixed(a,
              k & 1 ? __match_any_sync(mask, 1ULL * (b % 5) << k % 60) : __match_all_sync(mask, b % 32 == 0, &alike));
    a += alike != 0;
  }
  OPERATION(reduce) {
    switch (k % 6) {
      case 0: a = mixed(a, __reduce_add_sync(mask, b)); break;
      case 1: a = mixed(a, __reduce_min_sync(mask, int(b)) + __reduce_min_sync(mask, b)); break;
      case 2: a = mixed(a, __reduce_max_sync(mask, int(b)) + __reduce_max_sync(mask, b)); break;
      case 3: a = mixed(a, __reduce_and_sync(mask, a | b | k)); break;
      case 4: a = mixed(a, __reduce_or_sync(mask, a & b & k)); break;
      default: a = mixed(a, __reduce_xor_sync(mask, b));
    }
  }
  OPERATION(warp_exchange) {
    const unsigned source = (a + k) % warp_lanes;
    warp_cells[lane] = b;
    __syncwarp(mask);
    if (mask >> source & 1) a = mixed(a, warp_cells[source]);
    __syncwarp(mask);
  }
  OPERATION(shared_atomic) {
    atomicAdd(&shared.counters[a % shared_counter_count], b + k);
    __threadfence_block();
  }
  OPERATION(locked) {
    if (a % 8 != k % 8) return;
    while (atomicCAS(&shared.lock, 0U, 1U) != 0) {
    }
    __threadfence_block();
    shared.guarded += b;
    __threadfence_block();
    atomicExch(&shared.lock, 0U);
  }

  // The rest are for every thread of the block that has not returned.
  OPERATION(block_exchange) {
    shared.cells[rank] = b;
    __syncthreads();
    a = mixed(a, shared.cells[(a + k) % threads]);
    __syncthreads();
  }
  OPERATION(block_vote) {
    const bool rare = b % threads == 0;
    a = mixed(a, k % 3 == 0   ? __syncthreads_count(b & 4)
                 : k % 3 == 1 ? !__syncthreads_or(rare)
                              : !__syncthreads_and(!rare));
  }
  OPERATION(read_counters) {
    __syncthreads();
    a = mixed(a, shared.counters[(b + k) % shared_counter_count] + shared.guarded);
    __syncthreads();
  }
  OPERATION(tree) {
    shared.cells[rank] = b;
    for (unsigned step = 1; step < threads; step *= 2) {
      __syncthreads();
      if (rank % (2 * step) == 0 && rank + step < threads) shared.cells[rank] += shared.cells[rank + step] ^ k;
    }
    __syncthreads();
    a = mixed(a, shared.cells[0]);
    __syncthreads();
  }
};
