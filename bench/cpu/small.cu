// The kernel whose first build is timed.
__global__ void triad(int n, float s, const float *x, const float *y, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = x[i] + s * y[i];
}
