// CCCL decides here which compiler it has. A module has no host library, and CCCL does without one only under NVRTC.
#pragma clang system_header

#pragma push_macro("__clang__")
#pragma push_macro("__GNUC__")
#undef __clang__
#undef __GNUC__
#include_next <cuda/std/__cccl/compiler.h>
#pragma pop_macro("__GNUC__")
#pragma pop_macro("__clang__")

// Its attributes, built-ins and ways to silence warnings are still those of Clang.
#undef _CCCL_COMPILER_CLANG
#define _CCCL_COMPILER_CLANG() (__clang_major__, __clang_minor__)

// std::initializer_list is built in, as under NVRTC.
#define __NV_BUILTIN_INITIALIZER_LIST
