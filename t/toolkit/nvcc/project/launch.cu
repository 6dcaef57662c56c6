// A kernel that needs the device link.
__device__ int scale(int value);

// The host's first use of it comes after the kernel's.
static __constant__ int offset = 1;

static __global__ void kernel(int *value) { *value = scale(*value) + offset; }

extern "C" void launch(int *value) {
  const int zero = 0;
  cudaMemcpyToSymbol(offset, &zero, sizeof zero);
  kernel<<<1, 1>>>(value);
}
