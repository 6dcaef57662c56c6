// CCCL decides here which compiler it has. tenon-nvcc defines __NVCC__ for programs, but the C++ is Clang's.
#pragma once
#pragma GCC system_header

// Thrust and CUB would launch kernels from kernels under -rdc.
#ifndef CUB_DISABLE_CDP
#define CUB_DISABLE_CDP
#endif

// Its own ranges need NVTX's C++ interface, and Tenon has the one for C.
#ifndef CCCL_DISABLE_NVTX
#define CCCL_DISABLE_NVTX
#endif

// CCCL needs all of NVIDIA's formats of 8 bits and fewer, and cuda_fp8.h has only E4M3 and E5M2.
#ifndef CCCL_DISABLE_NVFP8_SUPPORT
#define CCCL_DISABLE_NVFP8_SUPPORT
#endif

// Under Clang, CCCL asks this for the release.
#include <cuda.h>

#pragma push_macro("__NVCC__")
#undef __NVCC__
#include_next <cuda/std/__cccl/compiler.h>
#pragma pop_macro("__NVCC__")
