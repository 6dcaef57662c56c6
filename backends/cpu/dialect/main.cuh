// The translation unit around a user's source.
// clang-format off
#include "primitives.h"
#include "language/qualifiers.cuh"
#include "language/common_qualifiers.cuh"
#include "language/heap.cuh"

// As under NVRTC, a function or a variable with no qualifier belongs to the device.
#pragma clang force_cuda_host_device begin
#pragma clang attribute __tenon.push(__attribute__((device)), apply_to = variable(is_global))

#include "builtin/all.cuh"
#include "language/threads.cuh"
#include "language/atomic.cuh"
#include "language/ordered_atomic.cuh"
#include "language/runtime.cuh"
#include "language/warp.cuh"
#include "sampler.h"
#include "language/sampler.cuh"
#include "language/texture.cuh"
#include "language/absent.cuh"

// The checker tells a thread that returns from one that runs to the kernel's end, and Clang's code for them can be the
// same. compiler/check/meetings.cpp takes these calls out again.
#ifdef __TENON_CHECK
constexpr void __tenon_mark_return() __asm__("tenon.return");
constexpr void __tenon_mark_return() {}
#define return for (::__tenon_mark_return();;) return
#endif

// The user's macros come after the files above, whose names they could otherwise change.
#include <tenon-defines>
#include "language/short_types.cuh"
#include "language/legacy_warp.cuh"

#ifdef NDEBUG
#define assert(...) ((void)0)
#else
#define assert(...) ((__VA_ARGS__) ? (void)0 : __tenon_fail("assertion `" #__VA_ARGS__ "` failed", __FILE__, __LINE__))
#endif

#include <tenon-source>
#include <tenon-instances>

#pragma clang attribute __tenon.pop
#pragma clang force_cuda_host_device end
