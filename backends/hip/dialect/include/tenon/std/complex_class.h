// cuda::std::complex and its arithmetic.
#ifndef TENON_DIALECT_STD_COMPLEX_CLASS_H
#define TENON_DIALECT_STD_COMPLEX_CLASS_H

#include <cuda/std/cmath>
#include <cuda/std/type_traits>

namespace cuda::std {

template <class T>
class alignas(2 * sizeof(T)) complex {
 public:
  using value_type = T;

  constexpr complex(const T &real = T(), const T &imag = T()) : __real_part(real), __imag_part(imag) {}
  template <class U, enable_if_t<sizeof(U) <= sizeof(T), int> = 0>
  constexpr complex(const complex<U> &z) : complex(T(z.real()), T(z.imag())) {}
  template <class U, enable_if_t<(sizeof(U) > sizeof(T)), int> = 0>
  constexpr explicit complex(const complex<U> &z) : complex(T(z.real()), T(z.imag())) {}

  constexpr T real() const { return __real_part; }
  constexpr T imag() const { return __imag_part; }
  constexpr void real(T value) { __real_part = value; }
  constexpr void imag(T value) { __imag_part = value; }

  constexpr complex &operator=(const T &x) { return *this = complex(x); }
  template <class U>
  constexpr complex &operator=(const complex<U> &z) {
    return *this = complex(z);
  }

#define __TENON_COMPLEX_ASSIGNMENT(op)                                         \
  constexpr complex &operator op##=(const T &x) { return *this = *this op x; } \
  template <class U>                                                           \
  constexpr complex &operator op##=(const complex<U> &z) {                     \
    return *this = *this op complex(z);                                        \
  }
  __TENON_COMPLEX_ASSIGNMENT(+)
  __TENON_COMPLEX_ASSIGNMENT(-)
  __TENON_COMPLEX_ASSIGNMENT(*)
  __TENON_COMPLEX_ASSIGNMENT(/)
#undef __TENON_COMPLEX_ASSIGNMENT

 private:
  T __real_part, __imag_part;
};

// As in Annex G of the C standard, a number with an infinite part is infinite even if its other part is a NaN.
template <class T>
constexpr bool __is_infinite(const complex<T> &z) {
  return __builtin_isinf(z.real()) || __builtin_isinf(z.imag());
}
template <class T>
constexpr bool __is_lost(const complex<T> &z) {
  return z.real() != z.real() && z.imag() != z.imag();
}

// An infinite number as a unit step in its direction; any other with its NaNs made zeros.
template <class T>
complex<T> __direction(const complex<T> &z) {
  const auto part = [&](T x) {
    return __is_infinite(z) ? ::copysign(T(::isinf(x) ? 1 : 0), x) : x != x ? ::copysign(T(0), x) : x;
  };
  return {part(z.real()), part(z.imag())};
}

template <class T>
constexpr complex<T> __product(const complex<T> &a, const complex<T> &b) {
  return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

template <class T>
complex<T> __scaled(const complex<T> &z, int exponent) {
  return {::ldexp(z.real(), exponent), ::ldexp(z.imag(), exponent)};
}

// clang-format off
template <class T> constexpr complex<T> operator+(const complex<T> &a) { return a; }
template <class T> constexpr complex<T> operator-(const complex<T> &a) { return {-a.real(), -a.imag()}; }
template <class T> constexpr complex<T> operator+(const complex<T> &a, const complex<T> &b) { return {a.real() + b.real(), a.imag() + b.imag()}; }
template <class T> constexpr complex<T> operator-(const complex<T> &a, const complex<T> &b) { return {a.real() - b.real(), a.imag() - b.imag()}; }
template <class T> constexpr complex<T> operator+(const complex<T> &a, const T &x) { return {a.real() + x, a.imag()}; }
template <class T> constexpr complex<T> operator-(const complex<T> &a, const T &x) { return {a.real() - x, a.imag()}; }
template <class T> constexpr complex<T> operator*(const complex<T> &a, const T &x) { return {a.real() * x, a.imag() * x}; }
template <class T> constexpr complex<T> operator/(const complex<T> &a, const T &x) { return {a.real() / x, a.imag() / x}; }
template <class T> constexpr complex<T> operator+(const T &x, const complex<T> &a) { return a + x; }
template <class T> constexpr complex<T> operator-(const T &x, const complex<T> &a) { return -a + x; }
template <class T> constexpr complex<T> operator*(const T &x, const complex<T> &a) { return a * x; }
template <class T> constexpr complex<T> operator/(const T &x, const complex<T> &a) { return complex<T>(x) / a; }
template <class T> constexpr bool operator==(const complex<T> &a, const complex<T> &b) { return a.real() == b.real() && a.imag() == b.imag(); }
template <class T> constexpr bool operator==(const complex<T> &a, const T &x) { return a == complex<T>(x); }
template <class T> constexpr bool operator==(const T &x, const complex<T> &a) { return a == x; }
template <class T> constexpr bool operator!=(const complex<T> &a, const complex<T> &b) { return !(a == b); }
template <class T> constexpr bool operator!=(const complex<T> &a, const T &x) { return !(a == x); }
template <class T> constexpr bool operator!=(const T &x, const complex<T> &a) { return !(a == x); }
// clang-format on

template <class T>
constexpr complex<T> operator*(const complex<T> &a, const complex<T> &b) {
  const complex<T> product = __product(a, b);
  if constexpr (is_floating_point_v<T>)
    if (__is_lost(product) && (__is_infinite(a) || __is_infinite(b)))
      return __product(__direction(a), __direction(b)) * T(INFINITY);
  return product;
}

template <class T>
constexpr complex<T> __quotient(const complex<T> &a, const complex<T> &b) {
  return __product(a, {b.real(), -b.imag()}) / T(b.real() * b.real() + b.imag() * b.imag());
}

// The divisor is scaled by a power of two, so that its square neither overflows nor vanishes.
template <class T>
complex<T> __careful_quotient(const complex<T> &a, const complex<T> &b) {
  const T size = ::fmax(::fabs(b.real()), ::fabs(b.imag()));
  const int exponent = size > 0 && ::isfinite(size) ? ::ilogb(size) : 0;
  const complex<T> quotient = __scaled(__quotient(a, __scaled(b, -exponent)), -exponent);
  if (!__is_lost(quotient)) return quotient;
  if (b == T(0)) return a * ::copysign(T(INFINITY), b.real());
  if (__is_infinite(a) && !__is_infinite(b)) return __product(__direction(a), {b.real(), -b.imag()}) * T(INFINITY);
  if (__is_infinite(b) && !__is_infinite(a)) return __quotient(a, __direction(b)) * T(0);
  return quotient;
}

template <class T>
constexpr complex<T> operator/(const complex<T> &a, const complex<T> &b) {
  if constexpr (is_floating_point_v<T>)
    if (!is_constant_evaluated()) return __careful_quotient(a, b);
  return __quotient(a, b);
}

} // namespace cuda::std

#endif
