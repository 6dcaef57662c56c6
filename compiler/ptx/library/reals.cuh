// The parts of floating-point instructions that the dialect has already. The mode "odd" is not PTX's own.

using tenon_math::binary16, tenon_math::bfloat16, tenon_math::narrow;
using f32 = float;
using f64 = double;

// tf32 is a float without its 13 low bits. `Bias` decides the ties.
template <u32 Bias, bool IsEven>
u32 to_tf32(float x) {
  const u32 bits = __float_as_uint(x);
  return (x != x ? 0x7fffffff : bits + Bias + (IsEven & bits >> 13)) & ~0x1fffU;
}

#define CONVERSION(mode, m, To, From) \
  PTX("cvt." #mode "." #To "." #From, tenon_math::from_integer<tenon_math::m, To, From>)
#define ARITHMETIC(mode, m, T, prefix)                          \
  PTX("add." #mode "." #T, prefix##add_##m<>)                   \
  PTX("sub." #mode "." #T, prefix##sub_##m<>)                   \
  PTX("mul." #mode "." #T, prefix##mul_##m<>)                   \
  PTX("div." #mode "." #T, prefix##div_##m<>)                   \
  PTX("rcp." #mode "." #T, prefix##rcp_##m<>)                   \
  PTX("sqrt." #mode "." #T, prefix##sqrt_##m<>)                 \
  PTX("fma." #mode "." #T, tenon_math::fused<tenon_math::m, T>) \
  CONVERSION(mode, m, T, s64)                                   \
  CONVERSION(mode, m, T, u64)
#define TO_HALVES(mode, m)                                      \
  PTX("cvt." #mode ".f16.f32", narrow<binary16, tenon_math::m>) \
  PTX("cvt." #mode ".bf16.f32", narrow<bfloat16, tenon_math::m>)
#define DIRECTED(mode, m)                            \
  ARITHMETIC(mode, m, f32, __f)                      \
  ARITHMETIC(mode, m, f64, __d)                      \
  CONVERSION(mode, m, f32, s32)                      \
  CONVERSION(mode, m, f32, u32)                      \
  PTX("cvt." #mode ".f32.f64", __double2float_##m<>) \
  TO_HALVES(mode, m)
#define TO_ODD(T) PTX("cvt.odd.f32." #T, tenon_math::integer_to_odd<T>)

// To testp, zero is normal.
#define OF_REALS(T, smallest_normal)                                                                 \
  PTX("min." #T, [](T x, T y) { return fmin(x, y); })                                                \
  PTX("max." #T, [](T x, T y) { return fmax(x, y); })                                                \
  PTX("copysign." #T, [](T sign, T size) { return copysign(size, sign); })                           \
  PTX("testp.finite." #T, [](T x) -> bool { return isfinite(x); })                                   \
  PTX("testp.infinite." #T, [](T x) -> bool { return isinf(x); })                                    \
  PTX("testp.number." #T, [](T x) { return x == x; })                                                \
  PTX("testp.notanumber." #T, [](T x) { return x != x; })                                            \
  PTX("testp.normal." #T, [](T x) { return x == 0 || (isfinite(x) && fabs(x) >= smallest_normal); }) \
  PTX("testp.subnormal." #T, [](T x) { return x != 0 && fabs(x) < smallest_normal; })

// clang-format off
DIRECTED(rz, rz) DIRECTED(rm, rd) DIRECTED(rp, ru) TO_HALVES(rn, rn)
TO_ODD(s32) TO_ODD(u32) TO_ODD(s64) TO_ODD(u64)
OF_REALS(f32, __FLT_MIN__) OF_REALS(f64, __DBL_MIN__)
PTX("cvt.odd.f32.f64", tenon_math::to_odd)
PTX("fma.odd.f32", [](float x, float y, float z) { return tenon_math::fma_to_odd(x, y, z); })
PTX("cvt.f32.f16", binary16::widen)
PTX("cvt.f32.bf16", bfloat16::widen)
PTX("cvt.rna.tf32.f32", to_tf32<0x1000, false>)
PTX("cvt.rn.tf32.f32", to_tf32<0xfff, true>)
PTX("cvt.rz.tf32.f32", to_tf32<0, false>)
PTX("div.approx.f32", [](float x, float y) { return __fdividef(x, y); })
PTX("sin.approx.f32", [](float x) { return sinf(x); })
PTX("cos.approx.f32", [](float x) { return cosf(x); })
PTX("lg2.approx.f32", [](float x) { return log2f(x); })
PTX("ex2.approx.f32", [](float x) { return exp2f(x); })
PTX("tanh.approx.f32", [](float x) { return tanhf(x); })
    // clang-format on
