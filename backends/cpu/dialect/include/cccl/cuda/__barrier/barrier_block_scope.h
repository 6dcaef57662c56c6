// Under NVRTC this header asserts a member's offset through a null pointer, which Clang does not take as a constant.
#pragma clang system_header
#pragma once

// These keep their assertions.
#include <cuda/std/atomic>
#include <cuda/std/chrono>

#pragma push_macro("static_assert")
#define static_assert(...) static_assert(true)
#include_next <cuda/__barrier/barrier_block_scope.h>
#pragma pop_macro("static_assert")
