// The type traits that map a type to another, and the constants and logic that all traits build on.

template <class _T, _T _Value>
struct integral_constant {
  using value_type = _T;
  using type = integral_constant;
  static constexpr _T value = _Value;
  constexpr operator _T() const noexcept { return _Value; }
  constexpr _T operator()() const noexcept { return _Value; }
};
template <bool _Value>
using bool_constant = integral_constant<bool, _Value>;
using true_type = bool_constant<true>;
using false_type = bool_constant<false>;

// A trait is a line and its cases, which read best as a table.
// clang-format off
template <class _T> struct __yields { using type = _T; };
template <class...> struct __void : __yields<void> {};
template <class... _T> using void_t = typename __void<_T...>::type;
template <class _T, class _U> inline constexpr bool __same = false;
template <class _T> inline constexpr bool __same<_T, _T> = true;
template <bool, class _T = void> struct enable_if {};
template <class _T> struct enable_if<true, _T> : __yields<_T> {};
template <bool _If, class _T = void> using enable_if_t = typename enable_if<_If, _T>::type;
template <bool, class _Then, class _Else> struct conditional : __yields<_Then> {};
template <class _Then, class _Else> struct conditional<false, _Then, _Else> : __yields<_Else> {};
template <bool _If, class _Then, class _Else> using conditional_t = typename conditional<_If, _Then, _Else>::type;

template <class...> struct conjunction : true_type {};
template <class _T> struct conjunction<_T> : _T {};
template <class _T, class... _More> struct conjunction<_T, _More...> : conditional_t<bool(_T::value), conjunction<_More...>, _T> {};
template <class...> struct disjunction : false_type {};
template <class _T> struct disjunction<_T> : _T {};
template <class _T, class... _More> struct disjunction<_T, _More...> : conditional_t<bool(_T::value), _T, disjunction<_More...>> {};
template <class _T> struct negation : bool_constant<!_T::value> {};
template <class... _T> inline constexpr bool conjunction_v = conjunction<_T...>::value;
template <class... _T> inline constexpr bool disjunction_v = disjunction<_T...>::value;
template <class _T> inline constexpr bool negation_v = negation<_T>::value;

#define __TENON_TRANSFORM(name, ...)                                 \
  template <class _T> struct name : __yields<__VA_ARGS__> {};    \
  template <class _T> using name##_t = typename name<_T>::type;

template <class _T> _T &&__rvalue(int);
template <class _T> _T __rvalue(long);
template <class _T> _T &__lvalue(int);
template <class _T> _T __lvalue(long);
template <class _T> __yields<_T *> __pointer_to(int);
template <class _T> __yields<_T> __pointer_to(long);
template <class _T> __host__ __device__ decltype(__rvalue<_T>(0)) declval() noexcept;

__TENON_TRANSFORM(remove_const, _T)
template <class _T> struct remove_const<const _T> : __yields<_T> {};
__TENON_TRANSFORM(remove_volatile, _T)
template <class _T> struct remove_volatile<volatile _T> : __yields<_T> {};
__TENON_TRANSFORM(remove_reference, _T)
template <class _T> struct remove_reference<_T &> : __yields<_T> {};
template <class _T> struct remove_reference<_T &&> : __yields<_T> {};
__TENON_TRANSFORM(remove_pointer, _T)
template <class _T> struct remove_pointer<_T *> : __yields<_T> {};
template <class _T> struct remove_pointer<_T *const> : __yields<_T> {};
template <class _T> struct remove_pointer<_T *volatile> : __yields<_T> {};
template <class _T> struct remove_pointer<_T *const volatile> : __yields<_T> {};
__TENON_TRANSFORM(remove_extent, _T)
template <class _T> struct remove_extent<_T[]> : __yields<_T> {};
template <class _T, size_t _N> struct remove_extent<_T[_N]> : __yields<_T> {};
__TENON_TRANSFORM(remove_all_extents, _T)
template <class _T> struct remove_all_extents<_T[]> : remove_all_extents<_T> {};
template <class _T, size_t _N> struct remove_all_extents<_T[_N]> : remove_all_extents<_T> {};
__TENON_TRANSFORM(remove_cv, remove_const_t<remove_volatile_t<_T>>)
template <class _T> using __bare = remove_cv_t<remove_reference_t<_T>>;
__TENON_TRANSFORM(add_const, const _T)
__TENON_TRANSFORM(add_volatile, volatile _T)
__TENON_TRANSFORM(add_cv, const volatile _T)
__TENON_TRANSFORM(add_lvalue_reference, decltype(__lvalue<_T>(0)))
__TENON_TRANSFORM(add_rvalue_reference, decltype(__rvalue<_T>(0)))
__TENON_TRANSFORM(add_pointer, typename decltype(__pointer_to<remove_reference_t<_T>>(0))::type)
template <class _T, bool = __is_enum(_T)> struct underlying_type {};
template <class _T> struct underlying_type<_T, true> { using type = __underlying_type(_T); };
template <class _T> using underlying_type_t = typename underlying_type<_T>::type;

template <class _T> struct __decayed : remove_cv<_T> {};
template <class _T> struct __decayed<_T[]> : __yields<_T *> {};
template <class _T, size_t _N> struct __decayed<_T[_N]> : __yields<_T *> {};
template <class _R, class... _A> struct __decayed<_R(_A...)> : __yields<_R (*)(_A...)> {};
template <class _R, class... _A> struct __decayed<_R(_A...) noexcept> : __yields<_R (*)(_A...) noexcept> {};
__TENON_TRANSFORM(decay, typename __decayed<remove_reference_t<_T>>::type)

// The first of the candidates that has the size of T, unless T itself or its opposite is one.
template <class _T, class... _Candidates> struct __of_size {};
template <class _T, class _First, class... _More>
struct __of_size<_T, _First, _More...> : conditional_t<sizeof(_T) == sizeof(_First), __yields<_First>, __of_size<_T, _More...>> {};
template <class _T> inline constexpr bool __is_long_long = __same<_T, long long> || __same<_T, unsigned long long>;
__TENON_TRANSFORM(make_signed, conditional_t<__is_long_long<_T>, long long,
                  typename __of_size<_T, signed char, short, int, long, __int128>::type>)
__TENON_TRANSFORM(make_unsigned, conditional_t<__is_long_long<_T>, unsigned long long,
                  typename __of_size<_T, unsigned char, unsigned short, unsigned, unsigned long, unsigned __int128>::type>)
template <class _T> struct make_signed<const _T> : add_const<make_signed_t<_T>> {};
template <class _T> struct make_signed<volatile _T> : add_volatile<make_signed_t<_T>> {};
template <class _T> struct make_signed<const volatile _T> : add_cv<make_signed_t<_T>> {};
template <class _T> struct make_unsigned<const _T> : add_const<make_unsigned_t<_T>> {};
template <class _T> struct make_unsigned<volatile _T> : add_volatile<make_unsigned_t<_T>> {};
template <class _T> struct make_unsigned<const volatile _T> : add_cv<make_unsigned_t<_T>> {};
#undef __TENON_TRANSFORM

template <class... _T> struct common_type {};
template <class... _T> using common_type_t = typename common_type<_T...>::type;
template <class _A, class _B, class = void> struct __either {};
template <class _A, class _B>
struct __either<_A, _B, void_t<decltype(false ? declval<_A>() : declval<_B>())>> : decay<decltype(false ? declval<_A>() : declval<_B>())> {};
template <class _T> struct common_type<_T> : common_type<_T, _T> {};
template <class _A, class _B>
struct common_type<_A, _B> : conditional_t<__same<_A, decay_t<_A>> && __same<_B, decay_t<_B>>, __either<_A, _B>, common_type<decay_t<_A>, decay_t<_B>>> {};
template <class _Two, class _Void, class... _More> struct __common_of_more {};
template <class _Two, class... _More> struct __common_of_more<_Two, void_t<typename _Two::type>, _More...> : common_type<typename _Two::type, _More...> {};
template <class _A, class _B, class _C, class... _More> struct common_type<_A, _B, _C, _More...> : __common_of_more<common_type<_A, _B>, void, _C, _More...> {};

enum : size_t { __widest_alignment = 16 };
template <size_t _Bytes, size_t _Alignment = __widest_alignment>
struct aligned_storage { struct type { alignas(_Alignment) unsigned char __bytes[_Bytes]; }; };
template <size_t _Bytes, size_t _Alignment = __widest_alignment>
using aligned_storage_t = typename aligned_storage<_Bytes, _Alignment>::type;
// clang-format on
