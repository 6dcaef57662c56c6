// Takes the place of launch.cu, in C++ that nvcc accepts and Clang does not. It makes 42 of 7.
//
// The host half has nothing to repair, which halves the time to build.
// clang-format off
__global__ void kernel(int *value, int zero);

extern "C" void launch(int *value) { kernel<<<1, 2, sizeof(int)>>>(value, 0); }

#ifdef __CUDA_ARCH__
template <class T>
struct Adder {
  template <int N> __device__ static T add(T x) { return x + N; }
  __host__ __device__ T twice(T x);
};
template <class T> T Adder<T>::twice(T x) { return 2 * x; }
template <class T> __device__ T add_two(T x) { return Adder<T>::add<2>(x); }

template <class T> __device__ T same(T x);
template <> int same<int>(int x) { return x; }

__device__ int nine_of_seven(int x) { return add_two(x); }

void launch_again(int *value, int count) {
  int zeros[count] = {0};
  kernel << <1, 2, sizeof(int) >> > (value, zeros[0]);
}

__global__ void kernel(int *value, int zero) {
  __shared__ alignas(16) int first;
  __device__ __shared__ int second;
  extern __shared__ int third[1];
#pragma unroll
  if (threadIdx.x == 1 && value > 0) first = nine_of_seven(*value), second = 20, third[0] = 4;
  __syncthreads();
  switch (threadIdx.x + zero) {
    case 0:
      const int doubled = Adder<int>().twice(same(first));
      *value = doubled + second + third[0];
      break;
    default: break;
  }
}

__host__ __device__ void never_on_device(int *value) { launch(value); }
#else
__global__ void kernel(int *, int) {}
#endif
