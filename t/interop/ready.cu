// Kernels that nvcc compiles ahead of time: one whose symbol spells its parameters, and two whose symbols do not.
__device__ int bias;

namespace physics {
__global__ void spelled(int n, double scale, double *out) { *out = n * scale + bias; }
} // namespace physics

extern "C" __global__ void unspelled(short n, float scale, double *out) { *out = (double)n * scale + bias; }

template <class T>
__global__ void instance(T *out) {
  *out = 1;
}
template __global__ void instance(double *);
