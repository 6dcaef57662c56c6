// cuda_fp16.h, or cuda_bf16.h (-DBFLOAT).
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "probe.cuh"

#ifdef BFLOAT
typedef nv_bfloat16 one;
typedef nv_bfloat162 two;
typedef half other;
#define NAME(before, after) before##bfloat16##after
#define TWICE __bfloat162bfloat162
#define RAW(n) __nv_bfloat16##n##_raw
#else
typedef half one;
typedef half2 two;
typedef nv_bfloat16 other;
#define NAME(before, after) before##half##after
#define TWICE __half2half2
#define RAW(n) __half##n##_raw
#endif

__device__ format format_of(half) { return {5, 10}; }
__device__ format format_of(nv_bfloat16) { return {8, 7}; }
__device__ __noinline__ word bits_of(one a) { return real_bits(a); }
__device__ __noinline__ word bits_of(two a) { return bits_of(a.y) << 16 | bits_of(a.x); }

#define MODES(before, after, x)                                                                               \
  EXACT(NAME(before, after##_rn)(x)), EXACT(NAME(before, after##_rz)(x)), EXACT(NAME(before, after##_ru)(x)), \
      EXACT(NAME(before, after##_rd)(x))
#define INTEGER(name, type) \
  MODES(__, 2##name, a), MODES(__##name##2, , n), EXACT(together((type)a, one((type)n), assigned = (type)n))

__device__ __noinline__ void conversions(prober &out, one a, float x, double d, word n) {
  one assigned;
  MODES(__float2, , x), MODES(__float2, , x * 0x1p-110f);
  EXACT(NAME(__float2, )(x)), EXACT(NAME(__double2, )(d)), EXACT(NAME(__, 2float)(a));
  EXACT(together(one(x), one(d), (float)a, (bool)a, one(from_bits<other>(n)))), EXACT(assigned = x),
      EXACT(assigned = d);
  INTEGER(short, short), INTEGER(ushort, unsigned short), INTEGER(int, int), INTEGER(uint, unsigned);
  INTEGER(ll, long long), INTEGER(ull, unsigned long long);
  EXACT(together((long)a, (unsigned long)a, one((long)n), one((unsigned long)n)));
  EXACT(NAME(__, 2char_rz)(a)), EXACT(NAME(__, 2uchar_rz)(a)), EXACT(together((signed char)a, (unsigned char)a));
  EXACT(NAME(__, _as_short)(a)), EXACT(NAME(__, _as_ushort)(a)), EXACT(NAME(__short_as_, )(n)),
      EXACT(NAME(__ushort_as_, )(n));
  EXACT(together(sizeof(one), alignof(one), sizeof(two), alignof(two)));
}

__device__ __noinline__ void pairs(prober &out, two p, two q, float x, float y) {
  EXACT(NAME(make_, 2)(p.x, q.y)), EXACT(NAME(__halves2, 2)(p.x, q.y)), EXACT(TWICE(p.x));
  EXACT(NAME(__floats2, 2_rn)(x, y)), EXACT(NAME(__float2, 2_rn)(x)), EXACT(NAME(__float22, 2_rn)(make_float2(x, y)));
  EXACT(together(NAME(__, 22float2)(p).x, NAME(__, 22float2)(p).y)), EXACT(__low2float(p)), EXACT(__high2float(p));
  EXACT(NAME(__low2, )(p)), EXACT(NAME(__high2, )(p)), EXACT(NAME(__low2, 2)(p)), EXACT(NAME(__high2, 2)(p));
  EXACT(NAME(__lows2, 2)(p, q)), EXACT(NAME(__highs2, 2)(p, q)), EXACT(__lowhigh2highlow(p));
  const RAW() raw = p.x;
  const RAW(2) raw_pair = q;
  EXACT(together(raw.x, one(raw), raw_pair.y, two(raw_pair)));
}

#define UNARY(scalar, pair) EXACT(scalar(a)), EXACT(pair(p))
#define BINARY(name, suffix) EXACT(name##suffix(a, b)), EXACT(name##2##suffix(p, q))
#define FUSED(suffix) EXACT(__hfma##suffix(a, b, c)), EXACT(__hfma2##suffix(p, q, r))
#define OPERATION(name) BINARY(name, ), BINARY(name, _rn), BINARY(name, _sat)

__device__ __noinline__ void arithmetic(prober &out, two p, two q, two r) {
  const one a = p.x, b = q.x, c = r.x;
  OPERATION(__hadd), OPERATION(__hsub), OPERATION(__hmul), EXACT(__hdiv(a, b)), EXACT(__h2div(p, q));
  FUSED(), FUSED(_sat), FUSED(_relu), EXACT(__hcmadd(p, q, r));
  BINARY(__hmin, ), BINARY(__hmax, ), BINARY(__hmin, _nan), BINARY(__hmax, _nan);
  UNARY(__hneg, __hneg2), UNARY(__habs, __habs2), UNARY(__hisnan, __hisnan2), EXACT(__hisinf(a));
  UNARY(hceil, h2ceil), UNARY(hfloor, h2floor), UNARY(htrunc, h2trunc), UNARY(hrint, h2rint);
}

#define COMPARISON(name) \
  EXACT(together(__h##name(p.x, q.x), __h##name##2(p, q), __hb##name##2(p, q), __h##name##2_mask(p, q)))

__device__ __noinline__ void comparisons(prober &out, two p, two q) {
  COMPARISON(eq), COMPARISON(ne), COMPARISON(lt), COMPARISON(le), COMPARISON(gt), COMPARISON(ge);
  COMPARISON(equ), COMPARISON(neu), COMPARISON(ltu), COMPARISON(leu), COMPARISON(gtu), COMPARISON(geu);
}

template <class Value>
__device__ __noinline__ void operators(prober &out, Value u, Value v) {
  Value t;
  EXACT(together(u + v, u - v, u * v, +u, -u)), EXACT(u / v);
  EXACT(together(u == v, u != v, (u < v), u <= v, (u > v), u >= v));
  EXACT((t = u, t += v, t *= v, t -= u, t /= v));
  EXACT((t = u, ++t)), EXACT((t = u, --t)), EXACT((t = u, t++, t--));
}

#define FUNCTION(name) WITHIN(1, h##name(p.x)), WITHIN(1, h2##name(p).y)

__device__ __noinline__ void functions(prober &out, two p) {
  FUNCTION(rcp), FUNCTION(sqrt), FUNCTION(rsqrt), FUNCTION(tanh), FUNCTION(tanh_approx);
  FUNCTION(exp), FUNCTION(exp2), FUNCTION(exp10), FUNCTION(log), FUNCTION(log2), FUNCTION(log10);
  FUNCTION(sin), FUNCTION(cos);
}

template <class Value>
__device__ Value cells[EXACT_ROWS];

template <class Value>
__device__ __noinline__ void cooperation(prober &out, Value u, Value v, Value unit) {
  const unsigned all = ~0U;
  EXACT(__shfl_sync(all, u, 3)), EXACT(__shfl_up_sync(all, u, 2, 8)), EXACT(__shfl_down_sync(all, u, 5));
  EXACT(__shfl_xor_sync(all, u, 9, 16));

  Value *own = &cells<Value>[out.row], *leaders = &cells<Value>[out.row / warpSize * warpSize];
  __stcg(own, u);
  EXACT(atomicAdd(own, v)), EXACT(*own);
  *own = unit;
  __syncwarp();
  atomicAdd(leaders, unit);
  __syncwarp();
  EXACT(__ldcv(leaders));
}

__device__ two hard_pair(int row, int operand) {
  return two(hard<one>(row, operand), hard<one>(EXACT_ROWS - 1 - row, operand));
}

__device__ void narrow(prober &out, int row) {
  const two p = hard_pair(row, 0), q = hard_pair(row, 1);
  conversions(out, p.x, hard<float>(row, 0), hard<double>(row, 0), integer_bits(row, 0));
  pairs(out, p, q, hard<float>(row, 0), hard<float>(row, 1));
  arithmetic(out, p, q, hard_pair(row, 2));
  comparisons(out, p, q);
  operators(out, p.x, q.x), operators(out, p, q);
  functions(out, two(typical<one>(row, 0), typical<one>(row, 1)));
  cooperation(out, p.x, q.x, one(1)), cooperation(out, p, q, TWICE(one(1)));
}

PROBE(narrow)
