// An ordinary CUDA program, with nothing of Tenon's in it: pi, as the integral of 4 / (1 + x^2) from 0 to 1.
#include <cstdio>
#include <cstdlib>

constexpr int block_count = 64, block_threads = 256;
constexpr long interval_count = 1 << 22;

// The midpoint rule. Each block adds its threads' sums in shared memory.
template <typename Function>
__global__ void integrate(Function f, long intervals, double *integral) {
  __shared__ double sums[block_threads];
  double sum = 0;
  for (long i = blockIdx.x * blockDim.x + threadIdx.x; i < intervals; i += gridDim.x * blockDim.x) {
    sum += f((i + 0.5) / intervals);
  }
  sums[threadIdx.x] = sum;
  for (unsigned half = block_threads / 2; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) sums[threadIdx.x] += sums[threadIdx.x + half];
  }
  if (threadIdx.x == 0) atomicAdd(integral, sums[0] / intervals);
}

struct Integrand {
  __device__ double operator()(double x) const { return 4 / (1 + x * x); }
};

static void check(cudaError_t error) {
  if (error == cudaSuccess) return;
  fprintf(stderr, "integral: %s\n", cudaGetErrorString(error));
  exit(EXIT_FAILURE);
}

int main() {
  cudaDeviceProp device;
  check(cudaGetDeviceProperties(&device, 0));

  double *on_device = nullptr;
  check(cudaMalloc(&on_device, sizeof(double)));
  check(cudaMemset(on_device, 0, sizeof(double)));
  integrate<<<block_count, block_threads>>>(Integrand(), interval_count, on_device);
  check(cudaGetLastError());

  double integral = 0;
  check(cudaMemcpy(&integral, on_device, sizeof(double), cudaMemcpyDeviceToHost));
  check(cudaFree(on_device));
  printf("pi is %.10f, on %s\n", integral, device.name);
}
