// Iterators' traits and steps, reverse_iterator, and access to ranges.

// clang-format off
struct input_iterator_tag {};
struct output_iterator_tag {};
struct forward_iterator_tag : input_iterator_tag {};
struct bidirectional_iterator_tag : forward_iterator_tag {};
struct random_access_iterator_tag : bidirectional_iterator_tag {};

template <class _It, class = void> struct __member_types {};
template <class _It> struct __member_types<_It, void_t<typename _It::iterator_category>> {
  using iterator_category = typename _It::iterator_category;
  using value_type = typename _It::value_type;
  using difference_type = typename _It::difference_type;
  using pointer = typename _It::pointer;
  using reference = typename _It::reference;
};
template <class _It> struct iterator_traits : __member_types<_It> {};
template <class _T> struct iterator_traits<_T *> {
  using iterator_category = random_access_iterator_tag;
  using value_type = remove_cv_t<_T>;
  using difference_type = ptrdiff_t;
  using pointer = _T *;
  using reference = _T &;
};
template <class _It> using __value_of = typename iterator_traits<_It>::value_type;
template <class _It> using __difference_of = typename iterator_traits<_It>::difference_type;

// These ask for the operators, not the tags: the toolkit's iterators have tags of their own.
template <class _It, class = void> inline constexpr bool __jumps = false;
template <class _It> inline constexpr bool __jumps<_It, void_t<decltype(declval<_It &>() += 1), decltype(declval<_It>() - declval<_It>())>> = true;
template <class _It, class = void> inline constexpr bool __steps_back = false;
template <class _It> inline constexpr bool __steps_back<_It, void_t<decltype(--declval<_It &>())>> = true;
// clang-format on

template <class _It, class _Count>
constexpr void advance(_It &__it, _Count __count) {
  if constexpr (__jumps<_It>) {
    __it += __count;
  } else {
    __difference_of<_It> __left = __count;
    for (; __left > 0; --__left) ++__it;
    if constexpr (__steps_back<_It>)
      for (; __left < 0; ++__left) --__it;
  }
}

template <class _It>
constexpr __difference_of<_It> distance(_It __first, _It __last) {
  if constexpr (__jumps<_It>) {
    return __last - __first;
  } else {
    __difference_of<_It> __count = 0;
    for (; __first != __last; ++__first) ++__count;
    return __count;
  }
}

template <class _It>
constexpr _It next(_It __it, __difference_of<_It> __count = 1) {
  std::advance(__it, __count);
  return __it;
}
template <class _It>
constexpr _It prev(_It __it, __difference_of<_It> __count = 1) {
  return std::next(__it, -__count);
}

template <class _It>
class reverse_iterator {
 protected:
  _It current;

 public:
  using iterator_type = _It;
  using iterator_category = typename iterator_traits<_It>::iterator_category;
  using value_type = __value_of<_It>;
  using difference_type = __difference_of<_It>;
  using pointer = typename iterator_traits<_It>::pointer;
  using reference = typename iterator_traits<_It>::reference;

  constexpr reverse_iterator() : current() {}
  constexpr explicit reverse_iterator(_It __after) : current(__after) {}
  template <class _U, class = enable_if_t<is_convertible_v<_U, _It>>>
  constexpr reverse_iterator(const reverse_iterator<_U> &__other) : current(__other.base()) {}

  constexpr _It base() const { return current; }
  constexpr reference operator*() const { return *std::prev(current); }
  constexpr pointer operator->() const { return &**this; }
  constexpr reference operator[](difference_type __index) const { return *(*this + __index); }
  constexpr reverse_iterator &operator++() { return --current, *this; }
  constexpr reverse_iterator &operator--() { return ++current, *this; }
  constexpr reverse_iterator operator++(int) { return reverse_iterator(current--); }
  constexpr reverse_iterator operator--(int) { return reverse_iterator(current++); }
  constexpr reverse_iterator &operator+=(difference_type __count) { return current -= __count, *this; }
  constexpr reverse_iterator &operator-=(difference_type __count) { return current += __count, *this; }
  constexpr reverse_iterator operator+(difference_type __count) const { return reverse_iterator(current - __count); }
  constexpr reverse_iterator operator-(difference_type __count) const { return reverse_iterator(current + __count); }
};

template <class _A>
constexpr reverse_iterator<_A> operator+(__difference_of<_A> __count, const reverse_iterator<_A> &__a) {
  return __a + __count;
}
template <class _A, class _B>
constexpr auto operator-(const reverse_iterator<_A> &__a, const reverse_iterator<_B> &__b)
    -> decltype(__b.base() - __a.base()) {
  return __b.base() - __a.base();
}
template <class _A, class _B>
constexpr bool operator==(const reverse_iterator<_A> &__a, const reverse_iterator<_B> &__b) {
  return __a.base() == __b.base();
}
template <class _A, class _B>
constexpr bool operator<(const reverse_iterator<_A> &__a, const reverse_iterator<_B> &__b) {
  return __b.base() < __a.base();
}
__TENON_COMPARISONS((template <class _A, class _B>), (reverse_iterator<_A>), (reverse_iterator<_B>))

template <class _It>
constexpr reverse_iterator<_It> make_reverse_iterator(_It __after) {
  return reverse_iterator<_It>(__after);
}

// clang-format off
#define __TENON_ACCESS(name, qualifier) \
  template <class _C> constexpr auto name(qualifier _C &__range) -> decltype(__range.name()) { return __range.name(); }
__TENON_ACCESS(begin, ) __TENON_ACCESS(end, ) __TENON_ACCESS(rbegin, ) __TENON_ACCESS(rend, ) __TENON_ACCESS(data, )
__TENON_ACCESS(begin, const) __TENON_ACCESS(end, const) __TENON_ACCESS(rbegin, const) __TENON_ACCESS(rend, const)
__TENON_ACCESS(data, const) __TENON_ACCESS(size, const) __TENON_ACCESS(empty, const)
#undef __TENON_ACCESS

template <class _T, size_t _N> constexpr _T *begin(_T (&__range)[_N]) noexcept { return __range; }
template <class _T, size_t _N> constexpr _T *end(_T (&__range)[_N]) noexcept { return __range + _N; }
template <class _T, size_t _N> constexpr _T *data(_T (&__range)[_N]) noexcept { return __range; }
template <class _T, size_t _N> constexpr size_t size(const _T (&)[_N]) noexcept { return _N; }
template <class _T, size_t _N> constexpr bool empty(const _T (&)[_N]) noexcept { return false; }
template <class _T, size_t _N> constexpr reverse_iterator<_T *> rbegin(_T (&__range)[_N]) { return reverse_iterator<_T *>(__range + _N); }
template <class _T, size_t _N> constexpr reverse_iterator<_T *> rend(_T (&__range)[_N]) { return reverse_iterator<_T *>(__range); }

template <class _T> constexpr const _T *data(::std::initializer_list<_T> __range) noexcept { return __range.begin(); }
template <class _T> constexpr bool empty(::std::initializer_list<_T> __range) noexcept { return __range.size() == 0; }
template <class _T> constexpr auto rbegin(::std::initializer_list<_T> __range) { return std::make_reverse_iterator(__range.end()); }
template <class _T> constexpr auto rend(::std::initializer_list<_T> __range) { return std::make_reverse_iterator(__range.begin()); }

#define __TENON_CONST_ACCESS(name) \
  template <class _C> constexpr auto c##name(const _C &__range) -> decltype(std::name(__range)) { return std::name(__range); }
__TENON_CONST_ACCESS(begin) __TENON_CONST_ACCESS(end) __TENON_CONST_ACCESS(rbegin) __TENON_CONST_ACCESS(rend)
#undef __TENON_CONST_ACCESS
    // clang-format on
