/* Launches, allocations with copies, and typical kernels, in ordinary CUDA. It prints "GROUP NAME SECONDS" for each. */
#include <cuda_runtime.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

enum { BLOCK = 256, TILE = 32, BINS = 256, ROUNDS = 5 };

static void check(cudaError_t error) {
  if (error == cudaSuccess) return;
  fprintf(stderr, "workloads: %s\n", cudaGetErrorString(error));
  exit(1);
}

__global__ void empty(float *, int, float) {}

__global__ void triad(float *a, const float *b, const float *c, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) a[i] = b[i] + 3 * c[i];
}

__global__ void stencil(float *next, const float *now, int side) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y, i = y * side + x;
  if (x > 0 && y > 0 && x < side - 1 && y < side - 1)
    next[i] = 0.25f * (now[i - 1] + now[i + 1] + now[i - side] + now[i + side]);
}

__global__ void product(float *c, const float *a, const float *b, int side) {
  __shared__ float of_a[TILE][TILE], of_b[TILE][TILE];
  const int x = threadIdx.x, y = threadIdx.y, row = blockIdx.y * TILE + y, column = blockIdx.x * TILE + x;
  float sum = 0;
  for (int start = 0; start < side; start += TILE) {
    of_a[y][x] = a[row * side + start + x];
    of_b[y][x] = b[(start + y) * side + column];
    __syncthreads();
    for (int k = 0; k < TILE; k++) sum += of_a[y][k] * of_b[k][x];
    __syncthreads();
  }
  c[row * side + column] = sum;
}

__global__ void total(float *sum, const float *values, int n) {
  float own = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) own += values[i];
  for (int step = 16; step; step /= 2) own += __shfl_down_sync(~0U, own, step);
  if (threadIdx.x % 32 == 0) atomicAdd(sum, own);
}

__global__ void histogram(unsigned *counts, const float *values, int n) {
  __shared__ unsigned own[BINS];
  own[threadIdx.x] = 0;
  __syncthreads();
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    atomicAdd(&own[(unsigned)(values[i] * 1000) % BINS], 1);
  __syncthreads();
  atomicAdd(&counts[threadIdx.x], own[threadIdx.x]);
}

__global__ void attract(float *force, const float4 *bodies, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  const float4 own = bodies[i];
  float sum = 0;
  for (int j = 0; j < n; j++) {
    const float4 other = bodies[j];
    const float x = other.x - own.x, y = other.y - own.y, z = other.z - own.z,
                inverse = rsqrtf(x * x + y * y + z * z + 0.01f);
    sum += other.w * x * inverse * inverse * inverse;
  }
  force[i] = sum;
}

__global__ void price(float *calls, const float *spots, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  const double spot = 1.0 + spots[i], d = (log(spot) + 0.07) / sqrt(0.04 * spot);
  calls[i] = (float)(spot * erfc(-d) - exp(-0.05 * spot) * erfc(0.2 - d));
}

__global__ void scatter(float *values, int n) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) values[i] = (i * 2654435761U >> 8) / 16777216.0f;
}

/* The best of a few rounds, after one that loads what is needed. */
template <class Work>
static void measure(const char *group, const char *name, int repeats, Work work) {
  double best = 1e9;
  work();
  for (int round = 0; round < ROUNDS; round++) {
    check(cudaDeviceSynchronize());
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < repeats; i++) work();
    check(cudaDeviceSynchronize());
    best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  check(cudaGetLastError());
  printf("%s %s %.9g\n", group, name, best / repeats);
}

static void time_launches(int repeats) {
  cudaStream_t stream;
  cudaGraph_t graph;
  cudaGraphExec_t exec;
  check(cudaStreamCreate(&stream));
  measure("launch", "default-stream", repeats, [] { empty<<<1, 1>>>(nullptr, 1, 2); });
  measure("launch", "own-stream", repeats, [&] { empty<<<1, 1, 0, stream>>>(nullptr, 1, 2); });
  measure("launch", "then-sync", repeats / 4, [] { empty<<<1, 1>>>(nullptr, 1, 2), check(cudaDeviceSynchronize()); });
  check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  for (int i = 0; i < 20; i++) empty<<<1, 1, 0, stream>>>(nullptr, 1, 2);
  check(cudaStreamEndCapture(stream, &graph));
  check(cudaGraphInstantiate(&exec, graph));
  measure("launch", "graph-of-20", repeats / 20, [&] { check(cudaGraphLaunch(exec, stream)); });
  check(cudaGraphExecDestroy(exec));
  check(cudaGraphDestroy(graph));
  check(cudaStreamDestroy(stream));
}

/* A routine that offloads one step, and keeps nothing on the device. */
static void time_offload(const char *name, int n, int repeats) {
  std::vector<float> a(n), b(n, 1), c(n, 2);
  const size_t bytes = n * sizeof(float);
  measure("memory", name, repeats, [&] {
    float *on_device[3];
    for (float *&each : on_device) check(cudaMalloc(&each, bytes));
    check(cudaMemcpy(on_device[1], b.data(), bytes, cudaMemcpyHostToDevice));
    check(cudaMemcpy(on_device[2], c.data(), bytes, cudaMemcpyHostToDevice));
    triad<<<n / BLOCK, BLOCK>>>(on_device[0], on_device[1], on_device[2], n);
    check(cudaMemcpy(a.data(), on_device[0], bytes, cudaMemcpyDeviceToHost));
    for (float *each : on_device) check(cudaFree(each));
  });
  if (a[n - 1] != 7) check(cudaErrorUnknown);
}

static void time_kernels(int side, int repeats) {
  const int n = side * side, blocks = n / BLOCK, small_side = side / 4, bodies = 8 * side;
  float *a, *b, *c;
  for (float **each : {&a, &b, &c}) {
    check(cudaMalloc(each, n * sizeof(float)));
    scatter<<<blocks, BLOCK>>>(*each, n);
  }
  measure("kernel", "triad", repeats, [=] { triad<<<blocks, BLOCK>>>(a, b, c, n); });
  measure("kernel", "stencil", repeats, [=] { stencil<<<dim3(side / 32, side / 8), dim3(32, 8)>>>(a, b, side); });
  measure("kernel", "product", repeats,
          [=] { product<<<dim3(small_side / TILE, small_side / TILE), dim3(TILE, TILE)>>>(a, b, c, small_side); });
  measure("kernel", "sum", repeats, [=] { total<<<blocks / 64, BLOCK>>>(a, b, n); });
  measure("kernel", "histogram", repeats, [=] { histogram<<<blocks / 64, BINS>>>((unsigned *)a, b, n); });
  measure("kernel", "n-body", repeats, [=] { attract<<<bodies / BLOCK, BLOCK>>>(a, (const float4 *)b, bodies); });
  measure("kernel", "pricing", repeats, [=] { price<<<blocks, BLOCK>>>(a, b, n); });
  for (float *each : {a, b, c}) check(cudaFree(each));
}

/* With an argument, the sizes suit a CPU. */
int main(int argc, char **) {
  const bool is_small = argc > 1;
  time_launches(is_small ? 2000 : 20000);
  time_offload("offload-64-KiB", 16 << 10, 50);
  time_offload("offload-4-MiB", 1 << 20, 10);
  time_offload("offload-64-MiB", 16 << 20, is_small ? 1 : 3);
  time_kernels(is_small ? 512 : 8192, is_small ? 1 : 10);
}
