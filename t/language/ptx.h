/* What the tests of inline PTX share with their kernels. */
#ifndef TN_T_LANGUAGE_PTX_H
#define TN_T_LANGUAGE_PTX_H

typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned u32;
typedef unsigned long long u64;
typedef signed char s8;
typedef short s16;
typedef int s32;
typedef long long s64;

enum { THREADS = 64, ROW_WORDS = 32 };

typedef struct {
  u64 x, y, z;
  u32 a, b, c;
  u16 i, j, k;
} operands;

#ifdef __CUDACC__

#if defined(TENON_BACKEND_CPU) || (defined(TENON_BACKEND_CUDA) && __CUDA_ARCH__ >= 900)
#define HAS_PTX 1
#else
#define HAS_PTX 0
#endif

__global__ void has_ptx(unsigned *out) { *out = HAS_PTX; }

#else

#include "t/language/run.h"

static inline tenon_module *module_with_ptx(const char *relative) {
  if (tn_starts_with(tap_spec(), "hip")) SKIP("HIP has no inline PTX");
  tenon_module *module = tap_module(relative, NULL);
  if (!*run_for_words(module, "has_ptx", tenon_blocks(1, 1), 1)) SKIP("some of the PTX needs compute capability 9.0");
  return module;
}

#endif
#endif
