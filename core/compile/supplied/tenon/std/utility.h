// Pairs, integer sequences, and the tuple-like access that arrays and tuples share.

template <class _T>
constexpr add_const_t<_T> &as_const(_T &__value) noexcept {
  return __value;
}
template <class _T>
constexpr void as_const(const _T &&) = delete;

template <class _T>
constexpr conditional_t<!is_nothrow_move_constructible_v<_T> && is_copy_constructible_v<_T>, const _T &, _T &&>
move_if_noexcept(_T &__value) noexcept {
  return std::move(__value);
}

template <class _T, class _U = _T>
constexpr _T exchange(_T &__it, _U &&__value) {
  _T __before = std::move(__it);
  __it = std::forward<_U>(__value);
  return __before;
}

template <class _T, _T... _Values>
struct integer_sequence {
  using value_type = _T;
  static constexpr size_t size() noexcept { return sizeof...(_Values); }
};

// A sequence is its first half twice, and one more if its length is odd.
// clang-format off
template <class _Half, bool _Odd> struct __doubled;
template <class _T, _T... _Values>
struct __doubled<integer_sequence<_T, _Values...>, false> : __yields<integer_sequence<_T, _Values..., _T(sizeof...(_Values) + _Values)...>> {};
template <class _T, _T... _Values>
struct __doubled<integer_sequence<_T, _Values...>, true> : __yields<integer_sequence<_T, _Values..., _T(sizeof...(_Values) + _Values)..., _T(2 * sizeof...(_Values))>> {};
template <class _T, size_t _Count> struct __counting : __doubled<typename __counting<_T, _Count / 2>::type, _Count % 2 == 1> {};
template <class _T> struct __counting<_T, 0> : __yields<integer_sequence<_T>> {};

template <class _T, _T _Count> using make_integer_sequence = typename __counting<_T, _Count>::type;
template <size_t... _Values> using index_sequence = integer_sequence<size_t, _Values...>;
template <size_t _Count> using make_index_sequence = make_integer_sequence<size_t, _Count>;
template <class... _T> using index_sequence_for = make_index_sequence<sizeof...(_T)>;

template <class _T> inline constexpr size_t tuple_size_v = tuple_size<_T>::value;
template <size_t _Index, class _T> using tuple_element_t = typename tuple_element<_Index, _T>::type;
// clang-format on

// The other four comparisons of two types that have == and <. `head` starts a template, and each is in parentheses.
#define __TENON_PLAIN(...) __VA_ARGS__
#define __TENON_COMPARISON(head, _A, _B, op, result)                                                        \
  __TENON_PLAIN head constexpr bool operator op(const __TENON_PLAIN _A &__a, const __TENON_PLAIN _B &__b) { \
    return result;                                                                                          \
  }
#define __TENON_COMPARISONS(head, _A, _B)             \
  __TENON_COMPARISON(head, _A, _B, !=, !(__a == __b)) \
  __TENON_COMPARISON(head, _A, _B, >, __b < __a)      \
  __TENON_COMPARISON(head, _A, _B, <=, !(__b < __a))  \
  __TENON_COMPARISON(head, _A, _B, >=, !(__a < __b))

// Expands `each` with the qualifiers of each kind of reference.
#define __TENON_EACH_REFERENCE(each) each(, &) each(const, &) each(, &&) each(const, &&)

// What a class that holds references assigns from. The compiler's own assignment stays, and is trivial, for the rest.
struct __never;
template <class _Class, class... _T>
using __if_references = conditional_t<(is_reference_v<_T> || ...), const _Class &, const __never &>;

template <class _First, class _Second>
struct pair {
  using first_type = _First;
  using second_type = _Second;
  _First first;
  _Second second;

  template <class _A, class _B>
  using __if_made_of = enable_if_t<is_constructible_v<_First, _A> && is_constructible_v<_Second, _B>>;

  template <class _A = _First, class _B = _Second,
            class = enable_if_t<is_constructible_v<_A> && is_constructible_v<_B>>>
  constexpr pair() : first(), second() {}
  template <class _A = _First, class _B = _Second, class = __if_made_of<const _A &, const _B &>>
  constexpr pair(const _First &__a, const _Second &__b) : first(__a), second(__b) {}
  template <class _A = _First, class _B = _Second, class = __if_made_of<_A, _B>>
  constexpr pair(_A &&__a, _B &&__b) : first(std::forward<_A>(__a)), second(std::forward<_B>(__b)) {}
  template <class _A, class _B, class = __if_made_of<const _A &, const _B &>>
  constexpr pair(const pair<_A, _B> &__other) : first(__other.first), second(__other.second) {}
  template <class _A, class _B, class = __if_made_of<_A, _B>>
  constexpr pair(pair<_A, _B> &&__other)
      : first(std::forward<_A>(__other.first)), second(std::forward<_B>(__other.second)) {}

  constexpr pair &operator=(__if_references<pair, _First, _Second> __other) {
    return operator=<_First, _Second>(__other);
  }
  template <class _A, class _B,
            class = enable_if_t<is_assignable_v<_First &, const _A &> && is_assignable_v<_Second &, const _B &>>>
  constexpr pair &operator=(const pair<_A, _B> &__other) {
    first = __other.first;
    second = __other.second;
    return *this;
  }

  constexpr void swap(pair &__other) {
    __swapping::__swap(first, __other.first, 0);
    __swapping::__swap(second, __other.second, 0);
  }
};

template <class _A, class _B>
__host__ __device__ pair(_A, _B)->pair<_A, _B>;

template <class _A, class _B, class _C, class _D>
constexpr bool operator==(const pair<_A, _B> &__a, const pair<_C, _D> &__b) {
  return __a.first == __b.first && __a.second == __b.second;
}
template <class _A, class _B, class _C, class _D>
constexpr bool operator<(const pair<_A, _B> &__a, const pair<_C, _D> &__b) {
  return __a.first < __b.first || (!(__b.first < __a.first) && __a.second < __b.second);
}
__TENON_COMPARISONS((template <class _A, class _B, class _C, class _D>), (pair<_A, _B>), (pair<_C, _D>))

template <class _A, class _B>
constexpr void swap(pair<_A, _B> &__a, pair<_A, _B> &__b) {
  __a.swap(__b);
}

template <class _A, class _B>
constexpr pair<__stored<_A>, __stored<_B>> make_pair(_A &&__a, _B &&__b) {
  return {std::forward<_A>(__a), std::forward<_B>(__b)};
}

template <class _A, class _B>
struct tuple_size<pair<_A, _B>> : integral_constant<size_t, 2> {};
template <size_t _Index, class _A, class _B>
struct tuple_element<_Index, pair<_A, _B>> : enable_if<(_Index < 2), conditional_t<_Index == 0, _A, _B>> {};

#define __TENON_GET(qualifier, reference)                                                              \
  template <size_t _Index, class _A, class _B>                                                         \
  constexpr qualifier tuple_element_t<_Index, pair<_A, _B>> reference get(                             \
      qualifier pair<_A, _B> reference __both) noexcept {                                              \
    if constexpr (_Index == 0)                                                                         \
      return static_cast<qualifier _A reference>(__both.first);                                        \
    else                                                                                               \
      return static_cast<qualifier _B reference>(__both.second);                                       \
  }                                                                                                    \
  template <class _T, class _A, class _B, class = enable_if_t<is_same_v<_T, _A> != is_same_v<_T, _B>>> \
  constexpr qualifier _T reference get(qualifier pair<_A, _B> reference __both) noexcept {             \
    return static_cast<qualifier _T reference>(std::get<size_t(is_same_v<_T, _B>)>(__both));           \
  }
__TENON_EACH_REFERENCE(__TENON_GET)
#undef __TENON_GET
