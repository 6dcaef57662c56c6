// The midpoint rule for 4 / (1 + x^2), whose integral from 0 to 1 is pi.

// Adds `count` intervals of the given width, from the `first`, to *sum.
__global__ void integrate(size_t first, size_t count, double width, double *sum) {
  const size_t stride = (size_t)gridDim.x * blockDim.x;
  double heights = 0;
  for (size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x; i < count; i += stride) {
    const double x = ((double)(first + i) + 0.5) * width;
    heights += 4 / (1 + x * x);
  }
  atomicAdd(sum, heights * width);
}
