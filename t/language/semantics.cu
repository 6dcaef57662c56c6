// What CUDA or the hardware defines, and C++ does not. Inputs come from memory, so that nothing is folded.
__device__ int next(int &seed) { return ++seed; }

__global__ void argument_order(unsigned *out) {
  int seed = int(out[0]);
  const int3 made = make_int3(next(seed), next(seed), next(seed));
  out[0] = made.x, out[1] = made.y, out[2] = made.z;
}

__global__ void casts(const float *in, unsigned *out) {
  const float x = in[threadIdx.x];
  out += 3 * threadIdx.x;
  out[0] = int(x), out[1] = unsigned(x), out[2] = min(unsigned(x), 255U);
}

__global__ void shifts(unsigned *out) {
  const unsigned count = out[0] + threadIdx.x;
  __syncthreads();
  out += 4 * threadIdx.x;
  out[0] = 1U << count, out[1] = ~0U >> count, out[2] = int(1U << 31U) >> count, out[3] = (~0ULL >> 2 * count) & 1U;
}

__global__ void divisions(const int *in, int *out) {
  const int dividend = in[2 * threadIdx.x];
  const int divisor = in[2 * threadIdx.x + 1];
  out[2 * threadIdx.x] = dividend / divisor;
  out[2 * threadIdx.x + 1] = int(unsigned(dividend) / unsigned(divisor));
}

// NOLINTNEXTLINE(clang-diagnostic-return-type)
__device__ int put(unsigned *place, unsigned value) { *place = value; }
__global__ void missing_return(unsigned *out) { put(out + threadIdx.x, threadIdx.x + 1); }

// Each kernel from here to the next comment leaves 31 - threadIdx.x.
__global__ void index_that_wraps(unsigned *out) {
  __shared__ unsigned tile[33];
  const unsigned t = threadIdx.x + out[threadIdx.x];
  tile[t] = t;
  __syncthreads();
  const unsigned *end = tile + 32;
  out[t] = end[~t];
}

__device__ void reverse(unsigned *tile, unsigned *out) {
  tile[threadIdx.x] = threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = tile[31 - threadIdx.x];
}

extern __shared__ unsigned outside[];
__global__ void declared_outside(unsigned *out) { reverse(outside, out); }

__global__ void address_of_the_array(unsigned *out) {
  extern __shared__ char bytes[];
  reverse(reinterpret_cast<unsigned *>(&bytes), out);
}

struct Tile {
  unsigned words[32];
};

__global__ void cast_to_a_reference(unsigned *out) {
  __shared__ extern __align__(16) char aligned[];
  reverse(reinterpret_cast<Tile &>(aligned).words, out);
}

__global__ void two_names_for_one_array(unsigned *out) {
  extern __shared__ unsigned one[], other[];
  one[threadIdx.x] = threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = other[31 - threadIdx.x];
}

template <class T>
struct Scratch {
  __device__ T *get() {
    static __shared__ T words[32];
    return words;
  }
};
__global__ void in_a_member_of_a_template(unsigned *out) { reverse(Scratch<unsigned>().get(), out); }

__global__ void in_a_lambda(unsigned *out) {
  [=] {
    unsigned __shared__ words[32];
    reverse(words, out);
  }();
}

// A function's own names, and variables of each kind.
extern "C" {
__device__ int strcmp(const char *, const char *) { return 1; }
__device__ int isdigit(int) { return 2; }
__device__ int select(int x) { return x; }
__device__ int stdout = 4;
}

template <int Value>
__device__ int templated = Value;
__device__ int table[] = {0, 6};
__device__ int *second = &table[1];
__device__ int (*chosen)(int) = select;
struct Constants {
  static constexpr int eight[] = {8};
};

__global__ void names(unsigned *out) {
  const uint zero = out[0];
  const int values[] = {strcmp("a", "a"), isdigit('x'), select(3), stdout,
                        templated<5>,     *second,      chosen(7), Constants::eight[zero]};
  for (const int value : values) *out++ = value;
}

// Each block waits for all the others, with no cooperative launch.
__global__ void own_grid_barrier(unsigned *out) {
  constexpr long long patience = 20000000000;
  unsigned *arrived = out + gridDim.x;
  if (threadIdx.x == 0) {
    atomicAdd(arrived, 1);
    for (const long long start = clock64(); atomicAdd(arrived, 0) < gridDim.x && clock64() - start < patience;)
      continue;
  }
  __syncthreads();
  if (threadIdx.x == blockDim.x - 1) out[blockIdx.x] = atomicAdd(arrived, 0);
}
