// The function objects for C++'s operators, and wrappers of references and calls.

// `name<T>` takes two of T. `name<>` takes any two types.
#define __TENON_BINARY_FUNCTOR(name, _Result, expression)                                       \
  template <class _T = void>                                                                    \
  struct name {                                                                                 \
    constexpr _Result operator()(const _T &__a, const _T &__b) const { return expression; }     \
  };                                                                                            \
  template <>                                                                                   \
  struct name<void> {                                                                           \
    using is_transparent = void;                                                                \
    template <class _A, class _B>                                                               \
    constexpr auto operator()(_A &&__a, _B &&__b) const -> std::decay_t<decltype(expression)> { \
      return expression;                                                                        \
    }                                                                                           \
  };

#define __TENON_UNARY_FUNCTOR(name, _Result, expression)                              \
  template <class _T = void>                                                          \
  struct name {                                                                       \
    constexpr _Result operator()(const _T &__a) const { return expression; }          \
  };                                                                                  \
  template <>                                                                         \
  struct name<void> {                                                                 \
    using is_transparent = void;                                                      \
    template <class _A>                                                               \
    constexpr auto operator()(_A &&__a) const -> std::decay_t<decltype(expression)> { \
      return expression;                                                              \
    }                                                                                 \
  };

// clang-format off
__TENON_BINARY_FUNCTOR(plus, _T, __a + __b)
__TENON_BINARY_FUNCTOR(minus, _T, __a - __b)
__TENON_BINARY_FUNCTOR(multiplies, _T, __a * __b)
__TENON_BINARY_FUNCTOR(divides, _T, __a / __b)
__TENON_BINARY_FUNCTOR(modulus, _T, __a % __b)
__TENON_BINARY_FUNCTOR(bit_and, _T, __a & __b)
__TENON_BINARY_FUNCTOR(bit_or, _T, __a | __b)
__TENON_BINARY_FUNCTOR(bit_xor, _T, __a ^ __b)
__TENON_BINARY_FUNCTOR(equal_to, bool, __a == __b)
__TENON_BINARY_FUNCTOR(not_equal_to, bool, __a != __b)
__TENON_BINARY_FUNCTOR(less, bool, __a < __b)
__TENON_BINARY_FUNCTOR(less_equal, bool, __a <= __b)
__TENON_BINARY_FUNCTOR(greater, bool, __a > __b)
__TENON_BINARY_FUNCTOR(greater_equal, bool, __a >= __b)
__TENON_BINARY_FUNCTOR(logical_and, bool, __a && __b)
__TENON_BINARY_FUNCTOR(logical_or, bool, __a || __b)
__TENON_UNARY_FUNCTOR(negate, _T, -__a)
__TENON_UNARY_FUNCTOR(bit_not, _T, ~__a)
__TENON_UNARY_FUNCTOR(logical_not, bool, !__a)
// clang-format on
#undef __TENON_UNARY_FUNCTOR

template <class _F, class... _A>
constexpr invoke_result_t<_F, _A...> invoke(_F &&__f, _A &&...__arguments) noexcept(is_nothrow_invocable_v<_F, _A...>) {
  return std::__apply(std::forward<_F>(__f), std::forward<_A>(__arguments)...);
}

template <class _T>
class reference_wrapper {
  _T *__target;

 public:
  using type = _T;
  constexpr reference_wrapper(_T &__value) noexcept : __target(&__value) {}
  reference_wrapper(_T &&) = delete;
  constexpr operator _T &() const noexcept { return *__target; }
  constexpr _T &get() const noexcept { return *__target; }
  template <class... _A>
  constexpr invoke_result_t<_T &, _A...> operator()(_A &&...__arguments) const {
    return std::__apply(*__target, std::forward<_A>(__arguments)...);
  }
};

// clang-format off
template <class _T> constexpr reference_wrapper<_T> ref(_T &__value) noexcept { return __value; }
template <class _T> constexpr reference_wrapper<_T> ref(reference_wrapper<_T> __value) noexcept { return __value; }
template <class _T> constexpr void ref(const _T &&) = delete;
template <class _T> constexpr reference_wrapper<const _T> cref(const _T &__value) noexcept { return __value; }
template <class _T> constexpr reference_wrapper<const _T> cref(reference_wrapper<_T> __value) noexcept { return __value.get(); }
template <class _T> constexpr void cref(const _T &&) = delete;
// clang-format on

template <class _F>
constexpr auto not_fn(_F __f) {
  return
      [__f](auto &&...__arguments) { return !std::__apply(__f, static_cast<decltype(__arguments)>(__arguments)...); };
}

template <class _T, class _Class>
constexpr auto mem_fn(_T _Class::*__f) noexcept {
  return [__f](auto &&...__arguments) -> decltype(auto) {
    return std::__apply(__f, static_cast<decltype(__arguments)>(__arguments)...);
  };
}
