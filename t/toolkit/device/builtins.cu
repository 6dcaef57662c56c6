// A program's device code, whose results the host computes too. It is ordinary CUDA, and prints what is wrong.
// The headers use these words, and must not see the macros.
#define Format 3
#define largest )
#include <cooperative_groups.h>
#include <cuda_awbarrier.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>
static_assert(Format == 3, "a macro is back after the headers");
#undef Format
#undef largest

#include <algorithm>
#include <complex>
#include <vector>

namespace {

constexpr int lanes = 32, threads = 64, blocks = 4, count = blocks * threads;
constexpr unsigned everyone = ~0U;
int wrong_count = 0;

void expect(bool holds, const char *what) {
  if (!holds) printf("wrong: %s\n", what);
  wrong_count += !holds;
}
#define EXPECT(...) expect(__VA_ARGS__, #__VA_ARGS__)

// `body` gives a thread's result from its rank in the grid.
template <class T, class Body>
__global__ void __launch_bounds__(threads) each_thread(T *out, Body body) {
  const int rank = blockIdx.x * blockDim.x + threadIdx.x;
  out[rank] = body(rank);
}

template <class T, class Body>
std::vector<T> results_of(Body body) {
  std::vector<T> results(count);
  T *out = nullptr;
  cudaMalloc(&out, count * sizeof(T));
  each_thread<<<blocks, threads>>>(out, body);
  EXPECT(cudaMemcpy(results.data(), out, count * sizeof(T), cudaMemcpyDeviceToHost) == cudaSuccess);
  cudaFree(out);
  return results;
}

template <class Body, class Formula>
void expect_exact(const char *what, Body body, Formula formula) {
  const std::vector<long long> results = results_of<long long>(body);
  bool agree = true;
  for (int i = 0; i < count; i++) agree &= results[i] == (long long)formula(i);
  expect(agree, what);
}

template <class Body>
void expect_near(const char *what, double tolerance, Body body) {
  const std::vector<double> results = results_of<double>(body);
  bool agree = true;
  for (int i = 0; i < count; i++) agree &= std::abs(results[i] - body(i)) <= tolerance * (1 + std::abs(body(i)));
  expect(agree, what);
}

#define EXACT(device, host) \
  expect_exact(             \
      #device, [] __device__(int i) -> long long { return device; }, [](int i) { return host; })
#define NEAR(real, tolerance, ...)                                               \
  expect_near(#__VA_ARGS__, tolerance, [] __host__ __device__(int i) -> double { \
    const real x = real(i + 1) / 300;                                            \
    return __VA_ARGS__;                                                          \
  })

__device__ unsigned lane_by_ptx() {
  unsigned lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  return lane;
}

__device__ int reversed_in_block(int value) {
  __shared__ int tile[threads];
  tile[threadIdx.x] = value;
  __syncthreads();
  return tile[threads - 1 - threadIdx.x] + __isShared(tile) - __isShared(&value);
}

__device__ int through_the_heap(int value) {
  int *held = new int[2]{value, 1};
  const int sum = held[0] + held[1];
  delete[] held;
  return sum;
}

__device__ int volume(dim3 size) { return size.x * size.y * size.z; }

} // namespace

void warps_and_blocks() {
  EXACT(__shfl_sync(everyone, i, 3, 8), i / 8 * 8 + 3);
  EXACT(__shfl_up_sync(everyone, (1LL << 40) * i, 2), (1LL << 40) * (i % lanes < 2 ? i : i - 2));
  EXACT(__shfl_down_sync(everyone, 2.0 * i, 5, 16), 2 * (i % 16 < 11 ? i + 5 : i));
  EXACT(__shfl_xor_sync(everyone, float(i), 1), i ^ 1);
  EXACT(__ballot_sync(everyone, i % 2) + __any_sync(everyone, i == 40) + __all_sync(everyone, i),
        0xaaaaaaaaU + (i / lanes == 1) + (i >= lanes));
  EXACT(__match_any_sync(everyone, (long long)i / 16 << 33), i % lanes < 16 ? 0xffffU : 0xffff0000U);
  EXACT(__syncthreads_count(i % 4 == 0) + __syncthreads_or(i == 0), threads / 4 + (i < threads));
  EXACT(lane_by_ptx() + volume(blockDim) + volume(gridDim), i % lanes + threads + blocks);
  EXACT(reversed_in_block(i), (i ^ (threads - 1)) + 1);
  EXACT(through_the_heap(i), i + 1);
}

__device__ int reversed_after_arrivals(int value) {
  __shared__ __mbarrier_t barrier;
  __shared__ int values[threads];
  if (threadIdx.x == 0) __mbarrier_init(&barrier, threads);
  __syncthreads();
  values[threadIdx.x] = value;
  const __mbarrier_token_t token = __mbarrier_arrive(&barrier);
  while (!__mbarrier_test_wait(&barrier, token)) continue;
  return values[threads - 1 - threadIdx.x];
}

void arithmetic() {
  EXACT(reversed_after_arrivals(i), i ^ (threads - 1));
  EXACT(int(__nv_fp8_e4m3(256 + i)), std::min(32 * std::nearbyint((256 + i) / 32.0), 448.0));
  EXACT(0x1p16F * float(__nv_fp8_e5m2(i * 0x1p-21F)) + __half2float(CUDART_ONE_FP16), std::nearbyint(i / 32.0) + 1);
  EXACT(__popc(i) + __clz(i + 1) + __byte_perm(i, 0, 0x4404), __builtin_popcount(i) + __builtin_clz(i + 1) + (i << 8));
  EXACT(__float2int_ru(i + 0.25F) + __mul24(i, -3) + __dp4a(i, 2, 1), i + 1 - 3 * i + 2 * (signed char)i + 1);
  EXACT(int(i * 1e8F), std::min(double(i * 1e8F), 2147483647.0));
  EXACT(__half2float(__hadd(__float2half(2040), __int2half_rn(i))),
        i <= 8 ? 2040 + i : 2 * std::nearbyint((2040 + i) / 2.0));
  EXACT(abs(-i) + std::abs(-1L * i) + min(i, 3U) + std::max(i, 7) + lroundf(i + 0.5F),
        3 * i + std::min(i, 3) + std::max(i, 7) + 1);
  NEAR(float, 1e-6,
       expf(x) + std::log(x) + sin(x) + std::pow(x, 1.5F) + rsqrt(x) + fmaxf(x, 0.5F) + std::round(9 * x) +
           fmod(x, 0.25F));
  NEAR(double, 1e-14,
       exp(x) + std::atan2(x, 2) + cbrt(x) + pow(x, 3) + erfinv(x) + cospi(x) + normcdfinv(x) + lgamma(x));
  NEAR(float, 1e-6, (x * x + 1) / (x + 2) + sqrtf(x));
  const std::vector<double> fast = results_of<double>([] __device__(int) {
    float sine, cosine;
    __sincosf(1, &sine, &cosine);
    return __expf(sine) + __fdividef(cosine, 2);
  });
  EXPECT(std::abs(fast[0] - std::exp(std::sin(1)) - std::cos(1) / 2) < 1e-5);
}

__managed__ int total = 5;
__managed__ struct {
  unsigned wrapped, swapped;
  float half_each;
  double twice_each;
  unsigned long long most;
} sums;
static __constant__ int steps[2];
template <int Value>
__device__ int templated = Value;

__global__ void update(int rank_of_last) {
  const int rank = blockIdx.x * blockDim.x + threadIdx.x;
  atomicAdd(&total, steps[rank % 2] + templated<1>);
  atomicInc(&sums.wrapped, 99);
  atomicAdd_system(&sums.half_each, 0.5F);
  atomicAdd(&sums.twice_each, 2.0);
  atomicMax_system(&sums.most, (unsigned long long)rank << 32);
  for (unsigned old = 0, seen; (seen = atomicCAS(&sums.swapped, old, old + 3)) != old;) old = seen;
  if (rank == rank_of_last) printf("thread %d has %s, %.1f and %lld\n", rank, "text", 2.5F, 1LL << 40);
}

void variables_and_atomics() {
  const int values[] = {1, 3};
  EXPECT(cudaMemcpyToSymbol(steps, values, sizeof values) == cudaSuccess);
  total += 2;
  update<<<blocks, threads>>>(count - 1);
  EXPECT(cudaDeviceSynchronize() == cudaSuccess);
  EXPECT(total == 7 + 3 * count);
  EXPECT(sums.wrapped == count % 100 && sums.swapped == 3 * count && sums.most == (count - 1ULL) << 32);
  EXPECT(sums.half_each == count * 0.5F && sums.twice_each == 2 * count);
}

__managed__ int relayed[2][blocks];

__global__ void relay(int rounds) {
  if (threadIdx.x == 0) relayed[0][blockIdx.x] = blockIdx.x;
  for (int round = 0; round < rounds; round++) {
    cooperative_groups::this_grid().sync();
    if (threadIdx.x == 1) relayed[1 - round % 2][blockIdx.x] = relayed[round % 2][(blockIdx.x + 1) % blocks];
  }
}

void grid_barrier() {
  int rounds = 6;
  void *arguments[] = {&rounds};
  EXPECT(cudaLaunchCooperativeKernel((void *)relay, blocks, threads, arguments) == cudaSuccess);
  EXPECT(cudaDeviceSynchronize() == cudaSuccess);
  for (int block = 0; block < blocks; block++) EXPECT(relayed[0][block] == (block + rounds) % blocks);
}

__global__ void asserts(int limit) { assert(threadIdx.x < limit); }

int main() {
  warps_and_blocks();
  arithmetic();
  variables_and_atomics();
  grid_barrier();
  asserts<<<1, 2>>>(1);
  EXPECT(cudaDeviceSynchronize() == cudaErrorAssert);
  printf("%d wrong\n", wrong_count);
  return wrong_count != 0;
}
