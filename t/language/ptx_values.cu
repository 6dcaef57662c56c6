// Kernels for ptx_values.c: one for each family, in which a thread runs every case on its own operands.
#include "ptx.h"

#if HAS_PTX

#define FAMILY(name)                                                                                          \
  __global__ void name(u64 *out, const operands *all) {                                                       \
    const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x, threads = gridDim.x * blockDim.x;          \
    const operands in = all[thread];                                                                          \
    u64 w;                                                                                                    \
    u32 d, number = 0;                                                                                        \
    u16 h;                                                                                                    \
    asm volatile(".reg .b64 x, y, z, w; .reg .b32 a, b, c, d, t; .reg .b16 i, j, k, h; .reg .pred p, q, r;"); \
    asm volatile("mov.b64 x, %0; mov.b64 y, %1; mov.b64 z, %2;" ::"l"(in.x), "l"(in.y), "l"(in.z));           \
    asm volatile("mov.b32 a, %0; mov.b32 b, %1; mov.b32 c, %2;" ::"r"(in.a), "r"(in.b), "r"(in.c));           \
    asm volatile("mov.b16 i, %0; mov.b16 j, %1; mov.b16 k, %2;" ::"h"(in.i), "h"(in.j), "h"(in.k));           \
    asm volatile("and.b32 t, c, 1; setp.ne.u32 q, t, 0;");

#define CASE(kind, text, formula)                                                                                \
  asm volatile("mov.b64 w, 0; mov.b32 d, 0; mov.b16 h, 0;" text "; mov.b64 %0, w; mov.b32 %1, d; mov.b16 %2, h;" \
               : "=l"(w), "=r"(d), "=h"(h));                                                                     \
  out[number++ * threads + thread] = w | d | h;

#define END }

#include "ptx_values.h"

#endif
