// CCCL decides here which compiler it has. tenon-nvcc defines __NVCC__ for programs, but the C++ is Clang's.
#pragma once
#pragma GCC system_header

// Tenon has no cuda_fp8.h. CCCL would take a real toolkit's from the system's folders, and it needs NVIDIA's
// cuda_fp16.h.
#ifndef CCCL_DISABLE_NVFP8_SUPPORT
#define CCCL_DISABLE_NVFP8_SUPPORT
#endif

// Under Clang, CCCL asks this for the release.
#include <cuda.h>

#pragma push_macro("__NVCC__")
#undef __NVCC__
#include_next <cuda/std/__cccl/compiler.h>
#pragma pop_macro("__NVCC__")
