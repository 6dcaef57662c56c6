// What NVRTC declares without an include, less what needs threads to cooperate. Every kernel parses these files.
//
// Simple functions become instructions, and vectorise, under -fno-math-errno -fno-trapping-math. The rest call libm.
#pragma once

#define TENON_INLINE inline __attribute__((always_inline))

#include "types.cuh"

#include "cast.cuh"
#include "libm.cuh"
#include "minmax.cuh"
