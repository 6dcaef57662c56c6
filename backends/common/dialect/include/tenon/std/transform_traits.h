// The type traits that map a type to another, and the constants and logic that all traits build on.
#ifndef TENON_DIALECT_STD_TRANSFORM_TRAITS_H
#define TENON_DIALECT_STD_TRANSFORM_TRAITS_H

#include <cuda/std/cstddef>

namespace cuda::std {

template <class T, T Value>
struct integral_constant {
  using value_type = T;
  using type = integral_constant;
  static constexpr T value = Value;
  constexpr operator T() const noexcept { return Value; }
  constexpr T operator()() const noexcept { return Value; }
};
template <bool Value>
using bool_constant = integral_constant<bool, Value>;
using true_type = bool_constant<true>;
using false_type = bool_constant<false>;

template <class...>
using void_t = void;

// A trait is a line and its cases, which read best as a table.
// clang-format off
template <class T> struct type_identity { using type = T; };
template <bool, class T = void> struct enable_if {};
template <class T> struct enable_if<true, T> : type_identity<T> {};
template <bool If, class T = void> using enable_if_t = typename enable_if<If, T>::type;
template <bool, class Then, class Else> struct conditional : type_identity<Then> {};
template <class Then, class Else> struct conditional<false, Then, Else> : type_identity<Else> {};
template <bool If, class Then, class Else> using conditional_t = typename conditional<If, Then, Else>::type;
template <class T> using type_identity_t = typename type_identity<T>::type;

template <class...> struct conjunction : true_type {};
template <class T> struct conjunction<T> : T {};
template <class T, class... More> struct conjunction<T, More...> : conditional_t<bool(T::value), conjunction<More...>, T> {};
template <class...> struct disjunction : false_type {};
template <class T> struct disjunction<T> : T {};
template <class T, class... More> struct disjunction<T, More...> : conditional_t<bool(T::value), T, disjunction<More...>> {};
template <class T> struct negation : bool_constant<!T::value> {};
template <class... T> inline constexpr bool conjunction_v = conjunction<T...>::value;
template <class... T> inline constexpr bool disjunction_v = disjunction<T...>::value;
template <class T> inline constexpr bool negation_v = negation<T>::value;

#define __TENON_TRANSFORM(name, ...)                                 \
  template <class T> struct name : type_identity<__VA_ARGS__> {};    \
  template <class T> using name##_t = typename name<T>::type;

template <class T> T &&__rvalue(int);
template <class T> T __rvalue(...);
template <class T> T &__lvalue(int);
template <class T> T __lvalue(...);
template <class T> type_identity<T *> __pointer_to(int);
template <class T> type_identity<T> __pointer_to(...);
template <class T> decltype(__rvalue<T>(0)) declval() noexcept;

__TENON_TRANSFORM(remove_const, T)
template <class T> struct remove_const<const T> : type_identity<T> {};
__TENON_TRANSFORM(remove_volatile, T)
template <class T> struct remove_volatile<volatile T> : type_identity<T> {};
__TENON_TRANSFORM(remove_reference, T)
template <class T> struct remove_reference<T &> : type_identity<T> {};
template <class T> struct remove_reference<T &&> : type_identity<T> {};
__TENON_TRANSFORM(remove_pointer, T)
template <class T> struct remove_pointer<T *> : type_identity<T> {};
template <class T> struct remove_pointer<T *const> : type_identity<T> {};
template <class T> struct remove_pointer<T *volatile> : type_identity<T> {};
template <class T> struct remove_pointer<T *const volatile> : type_identity<T> {};
__TENON_TRANSFORM(remove_extent, T)
template <class T> struct remove_extent<T[]> : type_identity<T> {};
template <class T, size_t N> struct remove_extent<T[N]> : type_identity<T> {};
__TENON_TRANSFORM(remove_all_extents, T)
template <class T> struct remove_all_extents<T[]> : remove_all_extents<T> {};
template <class T, size_t N> struct remove_all_extents<T[N]> : remove_all_extents<T> {};
__TENON_TRANSFORM(remove_cv, remove_const_t<remove_volatile_t<T>>)
__TENON_TRANSFORM(remove_cvref, remove_cv_t<remove_reference_t<T>>)
__TENON_TRANSFORM(add_const, const T)
__TENON_TRANSFORM(add_volatile, volatile T)
__TENON_TRANSFORM(add_cv, const volatile T)
__TENON_TRANSFORM(add_lvalue_reference, decltype(__lvalue<T>(0)))
__TENON_TRANSFORM(add_rvalue_reference, decltype(__rvalue<T>(0)))
__TENON_TRANSFORM(add_pointer, typename decltype(__pointer_to<remove_reference_t<T>>(0))::type)
__TENON_TRANSFORM(underlying_type, __underlying_type(T))

template <class T> struct __decayed : remove_cv<T> {};
template <class T> struct __decayed<T[]> : type_identity<T *> {};
template <class T, size_t N> struct __decayed<T[N]> : type_identity<T *> {};
template <class R, class... A> struct __decayed<R(A...)> : type_identity<R (*)(A...)> {};
template <class R, class... A> struct __decayed<R(A...) noexcept> : type_identity<R (*)(A...) noexcept> {};
__TENON_TRANSFORM(decay, typename __decayed<remove_reference_t<T>>::type)

// The first of the candidates that has the size of T, unless T itself or its opposite is one.
template <class T, class... Candidates> struct __of_size {};
template <class T, class First, class... More>
struct __of_size<T, First, More...> : conditional_t<sizeof(T) == sizeof(First), type_identity<First>, __of_size<T, More...>> {};
template <class T> inline constexpr bool __is_long_long = __is_same(T, long long) || __is_same(T, unsigned long long);
__TENON_TRANSFORM(make_signed, conditional_t<__is_long_long<T>, long long,
                  typename __of_size<T, signed char, short, int, long, __int128>::type>)
__TENON_TRANSFORM(make_unsigned, conditional_t<__is_long_long<T>, unsigned long long,
                  typename __of_size<T, unsigned char, unsigned short, unsigned, unsigned long, unsigned __int128>::type>)
template <class T> struct make_signed<const T> : add_const<make_signed_t<T>> {};
template <class T> struct make_signed<volatile T> : add_volatile<make_signed_t<T>> {};
template <class T> struct make_signed<const volatile T> : add_cv<make_signed_t<T>> {};
template <class T> struct make_unsigned<const T> : add_const<make_unsigned_t<T>> {};
template <class T> struct make_unsigned<volatile T> : add_volatile<make_unsigned_t<T>> {};
template <class T> struct make_unsigned<const volatile T> : add_cv<make_unsigned_t<T>> {};
#undef __TENON_TRANSFORM

template <class... T> struct common_type {};
template <class... T> using common_type_t = typename common_type<T...>::type;
template <class A, class B, class = void> struct __either {};
template <class A, class B>
struct __either<A, B, void_t<decltype(false ? declval<A>() : declval<B>())>> : decay<decltype(false ? declval<A>() : declval<B>())> {};
template <class T> struct common_type<T> : decay<T> {};
template <class A, class B> struct common_type<A, B> : __either<decay_t<A>, decay_t<B>> {};
template <class A, class B, class C, class... More> struct common_type<A, B, C, More...> : common_type<common_type_t<A, B>, C, More...> {};

template <class, class Function, class... Arguments> struct __call {};
template <class F, class... A>
struct __call<void_t<decltype(declval<F>()(declval<A>()...))>, F, A...> : type_identity<decltype(declval<F>()(declval<A>()...))> {};
template <class F, class... A> struct invoke_result : __call<void, F, A...> {};
template <class F, class... A> using invoke_result_t = typename invoke_result<F, A...>::type;

template <size_t Bytes, size_t Alignment = alignof(max_align_t)>
struct aligned_storage { struct type { alignas(Alignment) unsigned char bytes[Bytes]; }; };
template <size_t Bytes, size_t Alignment = alignof(max_align_t)>
using aligned_storage_t = typename aligned_storage<Bytes, Alignment>::type;
// clang-format on

} // namespace cuda::std

#endif
