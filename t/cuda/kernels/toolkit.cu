// The toolkit's headers beside Tenon's. With TENON_HEADERS_LAST they come in the other order.
#ifndef TENON_HEADERS_LAST
#include "supplied.cuh"
#endif

#include <cooperative_groups.h>
#include <cuda_fp16.h>
#include <curand_kernel.h>

#include <cub/block/block_reduce.cuh>
#include <cuda/std/cmath>
#include <cuda/std/cstdint>

#include "supplied.cuh"

constexpr int block_threads = 128;

// out[0] is 0 + 1 + ... + 127, out[1] is 1.5 * 2.5, out[2] counts a tile's threads, out[3] is random, in (0, 1].
__global__ void use_toolkit(double *out) {
  using reduce = cub::BlockReduce<int64_t, block_threads>;
  __shared__ reduce::TempStorage storage;
  const int64_t sum = reduce(storage).Sum(threadIdx.x);
  const auto tile = cooperative_groups::tiled_partition<8>(cooperative_groups::this_thread_block());
  const int neighbours = __popc(tile.ballot(true));
  if (threadIdx.x != 0) return;

  curandStatePhilox4_32_10_t state;
  curand_init(UINT64_C(7), 0, 0, &state);
  out[0] = std::fmin(sum, INFINITY);
  out[1] = __half2float(__hmul(__float2half(1.5f), __float2half(2.5f)));
  out[2] = neighbours;
  out[3] = curand_uniform(&state);
}
