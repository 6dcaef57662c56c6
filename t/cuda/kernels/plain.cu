// The least that a test of the driver's protocol needs.
__device__ int counter;

__global__ void add(int n, float amount, float *values) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) values[i] += amount;
}
