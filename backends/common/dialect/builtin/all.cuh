// What NVRTC declares without an include, less what needs threads to cooperate. Every kernel parses these files.
//
// Simple functions become instructions, and vectorise, under -fno-math-errno -fno-trapping-math. The rest call libm.
// The rounding modes need IEEE arithmetic: no -ffinite-math-only, -fassociative-math or -fno-signed-zeros.
#pragma once

#include "inline.cuh"
#include "types.cuh"

#include "cast.cuh"
#include "integer.cuh"
#include "language.cuh"
#include "libm.cuh"
#include "memory.cuh"
#include "minmax.cuh"
#include "rounding.cuh"
#include "simd.cuh"
#include "special.cuh"
