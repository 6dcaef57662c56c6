// What comes before a user's source: CUDA's built-ins, in terms of an AMD GPU's. It takes the place of hipRTC's own
// header, whose types, masks and overloads are not CUDA's.
// clang-format off
#include "language/qualifiers.cuh"
#include "language/common_qualifiers.cuh"
#include "language/heap.cuh"

// As under NVRTC, a function with no qualifier is a __device__ one.
#pragma clang force_cuda_host_device begin

#include "builtin/all.cuh"
#include "language/threads.cuh"
#include "language/runtime.cuh"
#include "language/std.cuh"
#include "language/atomic.cuh"
#include "language/ordered_atomic.cuh"
#include "language/wave.cuh"
#include "language/warp.cuh"
#include "sampler.h"
#include "language/sampler.cuh"
#include "language/texture.cuh"
#include "language/absent.cuh"
#pragma clang force_cuda_host_device end
