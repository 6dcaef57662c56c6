// Kernels whose names or parameters their symbols do not tell.
typedef float real;
enum class colour : unsigned char { red, green };
struct pair {
  int first;
  double second;
};

__global__ void mixed(short, colour, bool, real, pair, const real *) {}
extern "C" __global__ void unmangled(short, colour, bool, real, pair, const real *) {}

// One name in three namespaces. The symbol of the second is a bare "step".
__global__ void step(int) {}
namespace physics {
extern "C" __global__ void step(real) {}
namespace inner {
__global__ void step(pair) {}
} // namespace inner
__device__ double table[3];
} // namespace physics

static __global__ void file_local(pair) {}
namespace {
__global__ void unnamed(pair) {}
} // namespace

// Kernels that share a name with a built-in function, a device function and templates.
__global__ void norm(pair) {}
__device__ void shift(real &) {}
__global__ void shift(pair) {}
template <class T>
__device__ void reduce(T) {}
extern "C" __global__ void reduce(real, int *) {}

template <class T>
__device__ void merge(T, T) {}
extern "C" __global__ void merge(pair, colour) {}
template <class T>
__device__ void clear(const T &) {}
extern "C" __global__ void clear(real) {}
template <class T>
__device__ void idle(T) {}
extern "C" __global__ void idle() {}

__global__ void twice(int) {}
__global__ void twice(const pair *, pair) {}

template <class T, int N>
__global__ void scale(T) {}

__constant__ int limit;
