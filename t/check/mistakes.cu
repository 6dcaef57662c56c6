// An ordinary CUDA program that makes the mistakes that its arguments name, ignores its errors, and returns 0.
// command.sh finds a line by its comment.
#include <cuda_awbarrier.h>
#include <cuda_pipeline.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

constexpr int count = 64, large_count = 1 << 16;
constexpr size_t bytes = count * sizeof(int), large_bytes = large_count * sizeof(int);

__device__ void put(int *values, int index, int value) {
  values[index] = value; // put
}

namespace solver {
template <int shift>
__global__ void fill(int *values) {
  put(values, threadIdx.x + shift, 1); // call of put
}
} // namespace solver

__global__ void reverse(int *values) {
  __shared__ int tile[count];
  tile[threadIdx.x] = values[threadIdx.x];             // tile written
  values[threadIdx.x] = tile[count - 1 - threadIdx.x]; // tile read
}

__global__ void write_at(int *values, int index) {
  values[index] = 1; // write at
}

__global__ void skip_barrier(int *values) {
  if (threadIdx.x < count / 2) __syncthreads(); // barrier
  values[threadIdx.x] = 1;
}

__global__ void leave_early(int *values) {
  if (threadIdx.x >= count / 2) return;
  __syncthreads();
  values[threadIdx.x] = 1;
}

__global__ void add_one(int *values) {
  values[1] = values[0] + 1; // sum
}

__global__ void copy_on_barrier(int *values, bool arrives) {
  __shared__ __mbarrier_t barrier;
  __shared__ int tile[count];
  if (threadIdx.x == 0) __mbarrier_init(&barrier, count);
  __syncthreads();
  __pipeline_memcpy_async(&tile[threadIdx.x], &values[threadIdx.x], sizeof *tile);
  if (arrives) __pipeline_arrive_on(&barrier);
  const __mbarrier_token_t token = __mbarrier_arrive(&barrier);
  while (!__mbarrier_test_wait(&barrier, token)) continue;
  values[threadIdx.x] = tile[count - 1 - threadIdx.x]; // copy read
}

__global__ void fail(int *values) { __trap(); }

static int *device, *large, *pinned;

static void overrun() {
  solver::fill<4><<<1, count>>>(device); // launch
}

static void late_overrun() {
  for (int launch = 0; launch < 3; launch++) write_at<<<1, 1>>>(device, launch * count / 2);
}

static void touch_device() {
  device[3] = 1;             // device written
  printf("%d\n", device[3]); // device read
}

static void read_early() {
  cudaMemcpyAsync(pinned, large, large_bytes, cudaMemcpyDeviceToHost); // copy in
  printf("%d\n", pinned[large_count - 1]);                             // pinned read
}

static void write_early() {
  cudaMemcpyAsync(large, pinned, large_bytes, cudaMemcpyHostToDevice);
  pinned[0] = 1; // pinned written
}

static void copy_unwritten() {
  int *fresh = nullptr;
  cudaMalloc(&fresh, bytes);
  cudaMemcpy(device, fresh, bytes, cudaMemcpyDeviceToDevice);
  add_one<<<1, 1>>>(device);
  cudaFree(fresh);
}

static void wait_in_each_way() {
  cudaEvent_t event = nullptr;
  cudaEventCreate(&event);
  int sum = 0;
  for (int way = 0; way < 4; way++) {
    cudaMemcpyAsync(large, pinned, large_bytes, cudaMemcpyHostToDevice);
    sum += pinned[0];
    cudaMemcpyAsync(pinned + 1, large, large_bytes / 2, cudaMemcpyDeviceToHost);
    cudaEventRecord(event);
    if (way == 0) cudaEventSynchronize(event);
    if (way == 1) cudaMemcpy(&sum, device, sizeof sum, cudaMemcpyDeviceToHost);
    while (way == 2 && cudaEventQuery(event) != cudaSuccess) continue;
    while (way == 3 && cudaStreamQuery(nullptr) != cudaSuccess) continue;
    pinned[1] += sum;
  }
  leave_early<<<1, count>>>(device);
}

static void leak() {
  int *lost = nullptr;
  for (int i = 0; i < 2; i++) cudaMalloc(&lost, bytes); // leak
}

static const struct {
  const char *name;
  void (*make)();
} mistakes[] = {{"overrun", overrun},
                {"late-overrun", late_overrun},
                {"race", [] { reverse<<<1, count>>>(device); }},
                {"barrier", [] { skip_barrier<<<1, count>>>(device); }},
                {"bound-copy", [] { copy_on_barrier<<<1, count>>>(device, true); }},
                {"unbound-copy", [] { copy_on_barrier<<<1, count>>>(device, false); }},
                {"trap", [] { fail<<<1, 1>>>(device); }},
                {"touch-device", touch_device},
                {"read-early", read_early},
                {"write-early", write_early},
                {"copy-unwritten", copy_unwritten},
                {"leak", leak},
                {"reset", [] { exit(cudaDeviceReset()); }},
                {"abort", abort},
                {"exit-7", [] { exit(7); }},
                {"none", wait_in_each_way}};

int main(int argc, char **argv) {
  cudaMalloc(&device, bytes); // allocation
  cudaMalloc(&large, large_bytes);
  cudaMallocHost(&pinned, large_bytes);
  cudaMemset(device, 0, bytes);
  cudaMemset(large, 0, large_bytes);
  memset(pinned, 0, large_bytes);
  for (int i = 1; i < argc; i++) {
    for (const auto &mistake : mistakes) {
      if (strcmp(argv[i], mistake.name) == 0) mistake.make();
    }
    cudaDeviceSynchronize();
  }
  cudaFreeHost(pinned);
  cudaFree(large);
  cudaFree(device);
  return 0;
}
