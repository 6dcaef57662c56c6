// Takes the place of launch.cu, in C++ that nvcc accepts and Clang does not. It makes 42 of 7.
// clang-format off
template <class T>
struct Adder {
  template <int N> __device__ static T add(T x) { return x + N; }
  __host__ __device__ T twice(T x);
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
  __device__ __shared__ int third;
  extern __shared__ int second[1];
  if (threadIdx.x == 1) third = 24;
#pragma unroll
  if (threadIdx.x == 1 && value > 0) first = Adder<T>::add<2>(*value);
  __syncthreads();
  switch (threadIdx.x + zero) {
    case 0:
      const int doubled = Adder<T>().twice(same(first));
      second[0] = doubled;
      *value = second[0] + third;
      break;
    default: break;
  }
}

extern "C" void launch(int *value) {
  const int count = 2 + never_on_device();
  int zeros[count] = {0};
  kernel << <1, 2, sizeof(int) >> > (value, zeros[1]);
}
