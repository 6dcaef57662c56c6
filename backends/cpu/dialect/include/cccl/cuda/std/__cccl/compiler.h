// CCCL decides here which compiler it has. A module has no host library, and CCCL does without one only under NVRTC.
#pragma once
#pragma clang system_header

#pragma push_macro("__clang__")
#pragma push_macro("__GNUC__")
#undef __clang__
#undef __GNUC__
#include_next <cuda/std/__cccl/compiler.h>
#pragma pop_macro("__GNUC__")
#pragma pop_macro("__clang__")

// Its attributes and ways to silence warnings are still Clang's, and it calls the dialect's math, not Clang's
// built-ins.
#undef _CCCL_COMPILER_CLANG
#undef _CCCL_CUDA_COMPILER_CLANG
#define _CCCL_COMPILER_CLANG() (__clang_major__, __clang_minor__)
#define _CCCL_CUDA_COMPILER_CLANG() _CCCL_COMPILER_CLANG()

// No kernel launches another.
#undef __CLANG_RDC__

// What NVRTC has built in, and only CCCL names.
#define __NV_BUILTIN_INITIALIZER_LIST
#define cudaStreamLegacy ((cudaStream_t)1)
enum cudaDeviceAttr : int;
constexpr cudaError_t cudaErrorInvalidValue = cudaError_t(1);
