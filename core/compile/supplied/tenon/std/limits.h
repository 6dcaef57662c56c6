// numeric_limits.

enum float_round_style {
  round_indeterminate = -1,
  round_toward_zero,
  round_to_nearest,
  round_toward_infinity,
  round_toward_neg_infinity
};
enum float_denorm_style { denorm_indeterminate = -1, denorm_absent, denorm_present };

constexpr int __byte_bits = 8;

// The decimal digits that this many bits hold in full.
constexpr int __decimal_digits(int __bits) {
  constexpr int __log10_2_scaled = 30103, __scale = 100000;
  return __bits * __log10_2_scaled / __scale;
}

template <class _T>
struct __no_limits {
  static constexpr bool is_specialized = false, is_signed = false, is_integer = false, is_exact = false,
                        has_infinity = false, has_quiet_NaN = false, has_signaling_NaN = false, has_denorm_loss = false,
                        is_iec559 = false, is_bounded = false, is_modulo = false, traps = false,
                        tinyness_before = false;
  static constexpr int digits = 0, digits10 = 0, max_digits10 = 0, radix = 0, min_exponent = 0, min_exponent10 = 0,
                       max_exponent = 0, max_exponent10 = 0;
  static constexpr float_denorm_style has_denorm = denorm_absent;
  static constexpr float_round_style round_style = round_toward_zero;

  static constexpr _T min() noexcept { return _T(); }
  static constexpr _T max() noexcept { return _T(); }
  static constexpr _T lowest() noexcept { return _T(); }
  static constexpr _T epsilon() noexcept { return _T(); }
  static constexpr _T round_error() noexcept { return _T(); }
  static constexpr _T infinity() noexcept { return _T(); }
  static constexpr _T quiet_NaN() noexcept { return _T(); }
  static constexpr _T signaling_NaN() noexcept { return _T(); }
  static constexpr _T denorm_min() noexcept { return _T(); }
};

template <class _T>
struct __integer_limits : __no_limits<_T> {
  static constexpr bool is_specialized = true, is_signed = is_signed_v<_T>, is_integer = true, is_exact = true,
                        is_bounded = true, is_modulo = !is_signed && !is_same_v<_T, bool>;
  static constexpr int digits = is_same_v<_T, bool> ? 1 : sizeof(_T) * __byte_bits - is_signed,
                       digits10 = __decimal_digits(digits), radix = 2;

  static constexpr _T max() noexcept { return _T(make_unsigned_t<_T>(-1) >> int(is_signed)); }
  static constexpr _T min() noexcept { return is_signed ? _T(-max() - 1) : _T(0); }
  static constexpr _T lowest() noexcept { return min(); }
};

// clang-format off
struct __binary32 {
  static constexpr int __digits = 24, __max_exponent = 128, __min_exponent10 = -37, __max_exponent10 = 38;
  static constexpr float __min = 0x1p-126F, __max = 0x1.fffffep127F, __epsilon = 0x1p-23F, __denorm_min = 0x1p-149F;
  static constexpr unsigned __signaling = 0x7fa00000;
};
struct __binary64 {
  static constexpr int __digits = 53, __max_exponent = 1024, __min_exponent10 = -307, __max_exponent10 = 308;
  static constexpr double __min = 0x1p-1022, __max = 0x1.fffffffffffffp1023, __epsilon = 0x1p-52, __denorm_min = 0x1p-1074;
  static constexpr unsigned long long __signaling = 0x7ff4000000000000;
};
// clang-format on

template <class _T, class _Format = conditional_t<is_same_v<_T, float>, __binary32, __binary64>>
struct __float_limits : __no_limits<_T> {
  static constexpr bool is_specialized = true, is_signed = true, has_infinity = true, has_quiet_NaN = true,
                        has_signaling_NaN = true, is_iec559 = true, is_bounded = true;
  static constexpr int digits = _Format::__digits, digits10 = __decimal_digits(digits - 1),
                       max_digits10 = __decimal_digits(digits) + 2, radix = 2, max_exponent = _Format::__max_exponent,
                       min_exponent = 3 - max_exponent, min_exponent10 = _Format::__min_exponent10,
                       max_exponent10 = _Format::__max_exponent10;
  static constexpr float_denorm_style has_denorm = denorm_present;
  static constexpr float_round_style round_style = round_to_nearest;

  static constexpr _T min() noexcept { return _Format::__min; }
  static constexpr _T max() noexcept { return _Format::__max; }
  static constexpr _T lowest() noexcept { return -max(); }
  static constexpr _T epsilon() noexcept { return _Format::__epsilon; }
  static constexpr _T round_error() noexcept { return 0.5; }
  static constexpr _T denorm_min() noexcept { return _Format::__denorm_min; }
#ifdef __GNUC__
  static constexpr _T infinity() noexcept { return __builtin_inff(); }
  static constexpr _T quiet_NaN() noexcept { return __builtin_nanf(""); }
  static constexpr _T signaling_NaN() noexcept {
    return __builtin_bit_cast(decltype(+_Format::__min), _Format::__signaling);
  }
#else
  // NVRTC has constants for the first two, and no way to make the third one.
  static constexpr _T infinity() noexcept { return __INFINITY__; }
  static constexpr _T quiet_NaN() noexcept { return __NAN__; }
  static constexpr _T signaling_NaN() noexcept {
    return is_same_v<_T, float> ? _T(__uint_as_float(__binary32::__signaling))
                                : _T(__longlong_as_double(__binary64::__signaling));
  }
#endif
};

// In device code a long double is a double.
template <class _T>
struct numeric_limits : conditional_t<is_integral_v<_T>, __integer_limits<_T>,
                                      conditional_t<is_floating_point_v<_T>, __float_limits<_T>, __no_limits<_T>>> {};
template <class _T>
struct numeric_limits<const _T> : numeric_limits<_T> {};
template <class _T>
struct numeric_limits<volatile _T> : numeric_limits<_T> {};
template <class _T>
struct numeric_limits<const volatile _T> : numeric_limits<_T> {};
