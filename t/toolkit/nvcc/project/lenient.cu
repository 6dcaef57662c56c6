// Takes the place of launch.cu, in C++ that nvcc accepts and Clang does not. It makes 42 of 7.
// clang-format off
#define Format 3
#define largest )
#include <cuda_awbarrier.h>
#include <cuda_fp8.h>
static_assert(Format == 3, "a macro is back after the headers");

template <class T>
struct Adder {
  template <int N> __device__ static T add(T x) { return x + N; }
  __host__ __device__ T twice(T x);
  void unused() { this->absent = 1; }
};
template <class T> T Adder<T>::twice(T x) { return 2 * x; }

template <class T> __device__ T same(T x);
template <> int same<int>(int x) { return x; }

int on_host();
__host__ __device__ int never_on_device() { return on_host(); }
int on_host() { return 0; }

template <class T>
__global__ void kernel(T *value, int zero) {
  __shared__ alignas(16) int first;
  __device__ __shared__ __mbarrier_t barrier;
  extern __shared__ int second[1];
  if (threadIdx.x == 0) __mbarrier_init(&barrier, 2);
  __syncthreads();
#pragma unroll
  if (threadIdx.x == 1 && value > 0) first = Adder<T>::add<2>(*value);
  const __mbarrier_token_t token = __mbarrier_arrive(&barrier);
  while (!__mbarrier_test_wait(&barrier, token)) continue;
  switch (threadIdx.x + zero) {
    case 0:
      const int doubled = Adder<T>().twice(same(first));
      second[0] = doubled;
      // 25 is halfway between 24 and 26.
      *value = second[0] + int(__nv_fp8_e4m3(25.F + zero));
      break;
    default: break;
  }
}

extern "C" void launch(int *value) {
  const int count = 2 + never_on_device();
  int zeros[count] = {0};
  kernel << <1, 2, sizeof(int) >> > (value, zeros[1]);
}
