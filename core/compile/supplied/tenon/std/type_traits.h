// The type traits that answer a question about a type, and the calls and swaps that some of them ask about.
//
// The files of this folder that have no guard are the inside of a namespace: of std, and of cuda::std on HIP, which
// lacks CCCL. As with CCCL, the two then hold distinct templates, which a source can specialise apart. `std::` in
// these files is whichever of the two they are in.
//
// Here and in the standard headers, names are reserved ones, out of reach of a source's macros, and functions are
// constexpr, which makes them device functions for every compiler.
#include <tenon/std/transform_traits.h>

// A trait is a line and its cases, which read best as a table.
// clang-format off
#define __TENON_TRAIT(name, ...)                                  \
  template <class _T> struct name : bool_constant<__VA_ARGS__> {}; \
  template <class _T> inline constexpr bool name##_v = std::name<_T>::value;
#define __TENON_RELATION(name, ...)                                                 \
  template <class _T, class _U> struct name : bool_constant<__VA_ARGS__> {};          \
  template <class _T, class _U> inline constexpr bool name##_v = name<_T, _U>::value;
#define __TENON_CALL_TRAIT(name, ...)                                               \
  template <class _T, class... _A> struct name : bool_constant<__VA_ARGS__> {};       \
  template <class _T, class... _A> inline constexpr bool name##_v = name<_T, _A...>::value;

template <class _T, class... _Choices> inline constexpr bool __one_of = (__same<remove_cv_t<_T>, _Choices> || ...);

__TENON_RELATION(is_same, __same<_T, _U>)
__TENON_RELATION(is_base_of, __is_base_of(_T, _U))
__TENON_TRAIT(is_const, !__same<_T, remove_const_t<_T>>)
__TENON_TRAIT(is_volatile, !__same<_T, remove_volatile_t<_T>>)
__TENON_TRAIT(is_void, __one_of<_T, void>)
__TENON_TRAIT(is_null_pointer, __one_of<_T, nullptr_t>)
__TENON_TRAIT(is_integral, __one_of<_T, bool, char, signed char, unsigned char, wchar_t, char16_t, char32_t, short,
              unsigned short, int, unsigned, long, unsigned long, long long, unsigned long long, __int128, unsigned __int128>)
__TENON_TRAIT(is_floating_point, __one_of<_T, float, double, long double>)
__TENON_TRAIT(is_array, !__same<_T, remove_extent_t<_T>>)
__TENON_TRAIT(is_pointer, !__same<_T, remove_pointer_t<_T>>)
__TENON_TRAIT(is_reference, !__same<_T, remove_reference_t<_T>>)
__TENON_TRAIT(is_lvalue_reference, false)
template <class _T> struct is_lvalue_reference<_T &> : true_type {};
__TENON_TRAIT(is_rvalue_reference, is_reference_v<_T> && !is_lvalue_reference_v<_T>)
__TENON_TRAIT(is_function, !is_const_v<add_const_t<_T>> && !is_reference_v<_T>)
__TENON_TRAIT(is_enum, __is_enum(_T))
__TENON_TRAIT(is_union, __is_union(_T))
__TENON_TRAIT(is_class, __is_class(_T))

template <class _T> struct __member : __yields<void> {};
template <class _T, class _Class> struct __member<_T _Class::*> : __yields<_T> {};
__TENON_TRAIT(is_member_pointer, !is_void_v<typename __member<remove_cv_t<_T>>::type>)
__TENON_TRAIT(is_member_function_pointer, is_function_v<typename __member<remove_cv_t<_T>>::type>)
__TENON_TRAIT(is_member_object_pointer, is_member_pointer_v<_T> && !is_member_function_pointer_v<_T>)

__TENON_TRAIT(is_arithmetic, is_integral_v<_T> || is_floating_point_v<_T>)
__TENON_TRAIT(is_fundamental, is_arithmetic_v<_T> || is_void_v<_T> || is_null_pointer_v<_T>)
__TENON_TRAIT(is_compound, !is_fundamental_v<_T>)
__TENON_TRAIT(is_scalar, is_arithmetic_v<_T> || is_enum_v<_T> || is_pointer_v<_T> || is_member_pointer_v<_T> || is_null_pointer_v<_T>)
__TENON_TRAIT(is_object, !is_function_v<_T> && !is_reference_v<_T> && !is_void_v<_T>)

template <class _T> using __number = conditional_t<is_arithmetic_v<_T>, _T, unsigned>;
__TENON_TRAIT(is_signed, (__number<_T>(-1) < __number<_T>(0)))
__TENON_TRAIT(is_unsigned, is_arithmetic_v<_T> && !is_signed_v<_T>)

__TENON_TRAIT(is_trivial, __is_trivial(_T))
__TENON_TRAIT(is_trivially_copyable, __is_trivially_copyable(_T))
__TENON_TRAIT(is_standard_layout, __is_standard_layout(_T))
__TENON_TRAIT(is_pod, __is_pod(_T))
__TENON_TRAIT(is_empty, __is_empty(_T))
__TENON_TRAIT(is_polymorphic, __is_polymorphic(_T))
__TENON_TRAIT(is_abstract, __is_abstract(_T))
__TENON_TRAIT(is_final, __is_final(_T))
__TENON_TRAIT(is_aggregate, __is_aggregate(_T))
__TENON_TRAIT(has_virtual_destructor, __has_virtual_destructor(_T))
__TENON_TRAIT(has_unique_object_representations, __has_unique_object_representations(_T))

#define __TENON_SPECIAL_MEMBERS(is, constructible, assignable)                                                  \
  __TENON_CALL_TRAIT(is##_constructible, constructible(_T, _A...))                                                \
  __TENON_RELATION(is##_assignable, assignable(_T, _U))                                                           \
  __TENON_TRAIT(is##_default_constructible, constructible(_T))                                                   \
  __TENON_TRAIT(is##_copy_constructible, constructible(_T, add_lvalue_reference_t<const _T>))                     \
  __TENON_TRAIT(is##_move_constructible, constructible(_T, add_rvalue_reference_t<_T>))                           \
  __TENON_TRAIT(is##_copy_assignable, assignable(add_lvalue_reference_t<_T>, add_lvalue_reference_t<const _T>))   \
  __TENON_TRAIT(is##_move_assignable, assignable(add_lvalue_reference_t<_T>, add_rvalue_reference_t<_T>))
__TENON_SPECIAL_MEMBERS(is, __is_constructible, __is_assignable)
__TENON_SPECIAL_MEMBERS(is_trivially, __is_trivially_constructible, __is_trivially_assignable)
__TENON_SPECIAL_MEMBERS(is_nothrow, __is_nothrow_constructible, __is_nothrow_assignable)

template <class _T, class = decltype(declval<_T &>().~_T())> bool_constant<noexcept(declval<_T &>().~_T())> __destroys(int);
template <class _T> void __destroys(long);
template <class _T> using __destruction = conditional_t<is_reference_v<_T>, true_type, decltype(__destroys<remove_all_extents_t<_T>>(0))>;
__TENON_TRAIT(is_destructible, !is_void_v<__destruction<_T>>)
__TENON_TRAIT(is_nothrow_destructible, __same<__destruction<_T>, true_type>)
#if defined(__GNUC__) && !defined(__clang__)
__TENON_TRAIT(is_trivially_destructible, is_destructible_v<_T> && __has_trivial_destructor(_T))
#else
__TENON_TRAIT(is_trivially_destructible, __is_trivially_destructible(_T))
#endif

template <class _From, class _To, class = decltype(declval<_To (*)(_To)>()(declval<_From>()))> true_type __converts(int);
template <class _From, class _To> false_type __converts(long);
__TENON_RELATION(is_convertible, is_void_v<_U> ? is_void_v<_T> : decltype(__converts<_T, _U>(0))::value)

// The standard's INVOKE. A member is of an object, of a reference_wrapper, or of what a pointer points to.
template <class _T> class reference_wrapper;
template <class _T> struct __unwrapped : __yields<_T> {};
template <class _T> struct __unwrapped<reference_wrapper<_T>> : __yields<_T &> {};
template <class _T> using __stored = typename __unwrapped<decay_t<_T>>::type;
template <class _Class, class _T> constexpr enable_if_t<is_base_of_v<_Class, __bare<_T>>, _T &&> __owner(_T &&__it, int) noexcept { return static_cast<_T &&>(__it); }
template <class _Class, class _T> constexpr _T &__owner(reference_wrapper<_T> __it, int) noexcept { return __it.get(); }
template <class _Class, class _T> constexpr auto __owner(_T &&__it, long) noexcept(noexcept(*__it)) -> decltype(*__it) { return *__it; }
#define __TENON_RETURNS(...) noexcept(noexcept(__VA_ARGS__)) -> decltype((__VA_ARGS__)) { return __VA_ARGS__; }
template <class _F, class... _A>
constexpr auto __apply(_F &&__f, _A &&...__arguments) __TENON_RETURNS(static_cast<_F &&>(__f)(static_cast<_A &&>(__arguments)...))
template <class _F, class _Class, class _T, class... _A>
constexpr auto __apply(_F _Class::*__method, _T &&__it, _A &&...__arguments) __TENON_RETURNS((std::__owner<_Class>(static_cast<_T &&>(__it), 0).*__method)(static_cast<_A &&>(__arguments)...))
template <class _U, class _Class, class _T, class = enable_if_t<!is_function_v<_U>>>
constexpr auto __apply(_U _Class::*__field, _T &&__it) __TENON_RETURNS(std::__owner<_Class>(static_cast<_T &&>(__it), 0).*__field)
#undef __TENON_RETURNS

template <class, class _F, class... _A> struct __call { static constexpr bool __never_throws = false; };
template <class _F, class... _A> struct __call<void_t<decltype(std::__apply(declval<_F>(), declval<_A>()...))>, _F, _A...> {
  using type = decltype(std::__apply(declval<_F>(), declval<_A>()...));
  static constexpr bool __never_throws = noexcept(std::__apply(declval<_F>(), declval<_A>()...));
};
template <class _F, class... _A> struct invoke_result : __call<void, _F, _A...> {};
template <class _F, class... _A> using invoke_result_t = typename invoke_result<_F, _A...>::type;
template <class _Call> struct result_of;
template <class _F, class... _A> struct result_of<_F(_A...)> : invoke_result<_F, _A...> {};
template <class _Call> using result_of_t = typename result_of<_Call>::type;

template <class _Result, class _Call, class = void> struct __returns : false_type {};
template <class _Result, class _Call>
struct __returns<_Result, _Call, void_t<typename _Call::type>> : bool_constant<is_void_v<_Result> || is_convertible_v<typename _Call::type, _Result>> {};
__TENON_CALL_TRAIT(is_invocable, __returns<void, invoke_result<_T, _A...>>::value)
__TENON_CALL_TRAIT(is_invocable_r, __returns<_T, invoke_result<_A...>>::value)
__TENON_CALL_TRAIT(is_nothrow_invocable, invoke_result<_T, _A...>::__never_throws)
__TENON_CALL_TRAIT(is_nothrow_invocable_r, is_invocable_r_v<_T, _A...> && invoke_result<_A...>::__never_throws)

template <class _T, class = enable_if_t<is_move_constructible_v<_T> && is_move_assignable_v<_T>>>
constexpr void swap(_T &__a, _T &__b) noexcept(is_nothrow_move_constructible_v<_T> && is_nothrow_move_assignable_v<_T>) {
  _T __before = static_cast<_T &&>(__a);
  __a = static_cast<_T &&>(__b);
  __b = static_cast<_T &&>(__before);
}
template <class _T, size_t _Count> constexpr void swap(_T (&__a)[_Count], _T (&__b)[_Count]);

// Swaps by the function that a type brings, or else by std's. It hides std's, which would tie with cuda::std's.
namespace __swapping {
void swap();
template <class _T, class _U>
constexpr auto __swap(_T &&__a, _U &&__b, int) noexcept(noexcept(swap(declval<_T>(), declval<_U>()))) -> decltype(swap(declval<_T>(), declval<_U>())) { return swap(static_cast<_T &&>(__a), static_cast<_U &&>(__b)); }
template <class _T>
constexpr auto __swap(_T &__a, _T &__b, long) noexcept(noexcept(std::swap(__a, __b))) -> decltype(std::swap(__a, __b)) { std::swap(__a, __b); }
} // namespace __swapping
template <class _T, size_t _Count> constexpr void swap(_T (&__a)[_Count], _T (&__b)[_Count]) {
  for (size_t __i = 0; __i < _Count; __i++) __swapping::__swap(__a[__i], __b[__i], 0);
}
template <class _T, class _U> bool_constant<noexcept(__swapping::__swap(declval<_T>(), declval<_U>(), 0))> __swaps(decltype(__swapping::__swap(declval<_T>(), declval<_U>(), 0), 0));
template <class _T, class _U> void __swaps(long);
__TENON_RELATION(is_swappable_with, !is_void_v<decltype(__swaps<_T, _U>(0))> && !is_void_v<decltype(__swaps<_U, _T>(0))>)
__TENON_TRAIT(is_swappable, is_swappable_with_v<add_lvalue_reference_t<_T>, add_lvalue_reference_t<_T>>)
__TENON_TRAIT(is_nothrow_swappable, __same<decltype(__swaps<add_lvalue_reference_t<_T>, add_lvalue_reference_t<_T>>(0)), true_type>)

template <class _T> struct alignment_of : integral_constant<size_t, alignof(_T)> {};
template <class _T> inline constexpr size_t alignment_of_v = alignof(_T);
template <class _T> struct rank : integral_constant<size_t, 0> {};
template <class _T> struct rank<_T[]> : integral_constant<size_t, rank<_T>::value + 1> {};
template <class _T, size_t _N> struct rank<_T[_N]> : rank<_T[]> {};
template <class _T> inline constexpr size_t rank_v = rank<_T>::value;
template <class _T, unsigned _Dimension = 0> struct extent : integral_constant<size_t, 0> {};
template <class _T, unsigned _D> struct extent<_T[], _D> : integral_constant<size_t, _D == 0 ? 0 : extent<_T, _D - 1>::value> {};
template <class _T, size_t _N, unsigned _D> struct extent<_T[_N], _D> : integral_constant<size_t, _D == 0 ? _N : extent<_T, _D - 1>::value> {};
template <class _T, unsigned _Dimension = 0> inline constexpr size_t extent_v = extent<_T, _Dimension>::value;
// clang-format on

#undef __TENON_SPECIAL_MEMBERS
#undef __TENON_CALL_TRAIT
#undef __TENON_RELATION
#undef __TENON_TRAIT
