// A GPU runs no constructor of a shared variable. Each kernel leaves 31 - threadIdx.x.
#pragma nv_diag_suppress 20054

struct Defaulted {
  unsigned value = 99;
};

struct Constructed {
  unsigned value;
  __device__ Constructed() : value(99) {}
};

template <class T>
__device__ void reverse(unsigned *out) {
  __shared__ T tile[32], spare;
  tile[threadIdx.x].value = threadIdx.x;
  if (threadIdx.x == 0) spare.value = 31;
  __syncthreads();
  out[threadIdx.x] = tile[spare.value - threadIdx.x].value;
}

__global__ void with_a_default(unsigned *out) { reverse<Defaulted>(out); }
__global__ void with_a_constructor(unsigned *out) { reverse<Constructed>(out); }

// It comes after the variables above.
__device__ unsigned last = 31;

__global__ void declared_static(unsigned *out) {
  static __shared__ Constructed tile[32];
  tile[threadIdx.x].value = threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = tile[last - threadIdx.x].value;
}
