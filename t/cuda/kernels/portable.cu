// What one release of NVRTC or another lacks, and needs no header of the toolkit but CUB.
#include <math.h>

#include <cub/cub.cuh>

constexpr int block_threads = 100, odd_warp = 13;

constexpr float infinite = INFINITY;
static_assert(sizeof(INFINITY) == sizeof(float) && infinite > FLT_MAX && HUGE_VAL > DBL_MAX);
__device__ float limits[] = {-INFINITY, NAN, HUGE_VALF};

__global__ void powers(float *x, double *y, int n) {
  *x = pow(*x, n);
  *y = pow(*y, n);
}

__global__ void collectives(float *x) {
  __shared__ cub::BlockReduce<float, block_threads>::TempStorage reduced;
  __shared__ cub::BlockScan<float, block_threads>::TempStorage scanned;
  __shared__ cub::WarpReduce<float, odd_warp>::TempStorage of_lanes;
  __shared__ cub::WarpScan<float>::TempStorage of_warp;
  float value = cub::BlockReduce<float, block_threads>(reduced).Reduce(x[threadIdx.x], cuda::maximum<>());
  cub::BlockScan<float, block_threads>(scanned).ExclusiveScan(value, value, INFINITY, cuda::minimum<>());
  if (threadIdx.x < odd_warp) value = cub::WarpReduce<float, odd_warp>(of_lanes).Sum(value);
  if (threadIdx.x < warpSize) cub::WarpScan<float>(of_warp).InclusiveSum(value, value);
  x[threadIdx.x] = value;
}
