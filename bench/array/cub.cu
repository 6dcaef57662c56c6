/* CUB's operations on the type ELEMENT, as the cub_table TABLE. */
#include <cstdio>
#include <cstdlib>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>
#include <cub/device/device_transform.cuh>

#include "bench/array/cub.h"

namespace {

using u8 = unsigned char;
using f32 = float;
using f64 = double;
using T = ELEMENT;

void check(cudaError_t error) {
  if (error == cudaSuccess) return;
  std::fprintf(stderr, "CUB: %s\n", cudaGetErrorString(error));
  std::exit(EXIT_FAILURE);
}

const T *in(const void *pointer) { return static_cast<const T *>(pointer); }
T *out(const cub_job &job) { return static_cast<T *>(job.out); }
cudaStream_t stream(const cub_job &job) { return static_cast<cudaStream_t>(job.stream); }

/* CUB has kernels of its own for counts of 32 bits, so it gets one where that will do. */
template <class Call>
void with_count(size_t count, Call call) {
  check(count <= INT_MAX ? call(static_cast<int>(count)) : call(static_cast<long long>(count)));
}

void use_device(int index) { check(cudaSetDevice(index)); }

void add(cub_job job) {
  with_count(job.count, [&](auto count) {
    return cub::DeviceTransform::Transform(cuda::std::make_tuple(in(job.x), in(job.y)), out(job), count,
                                           cuda::std::plus<T>(), stream(job));
  });
}

void sum(cub_job job) {
  with_count(job.count, [&](auto count) {
    return cub::DeviceReduce::Sum(job.scratch, job.scratch_bytes, in(job.x), out(job), count, stream(job));
  });
}

void scan(cub_job job) {
  with_count(job.count, [&](auto count) {
    return cub::DeviceScan::InclusiveSum(job.scratch, job.scratch_bytes, in(job.x), out(job), count, stream(job));
  });
}

void synchronize(void *native) { check(cudaStreamSynchronize(static_cast<cudaStream_t>(native))); }

} // namespace

const cub_table TABLE = {use_device, add, sum, scan, synchronize};
