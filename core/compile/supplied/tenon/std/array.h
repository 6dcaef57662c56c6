// array.

template <class _T, size_t _Count>
struct array {
  using value_type = _T;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  using reference = _T &;
  using const_reference = const _T &;
  using pointer = _T *;
  using const_pointer = const _T *;
  using iterator = _T *;
  using const_iterator = const _T *;
  using reverse_iterator = std::reverse_iterator<_T *>;
  using const_reverse_iterator = std::reverse_iterator<const _T *>;

  _T __elements[_Count ? _Count : 1];

  constexpr size_t size() const noexcept { return _Count; }
  constexpr size_t max_size() const noexcept { return _Count; }
  constexpr bool empty() const noexcept { return _Count == 0; }

#define __TENON_ARRAY_ACCESS(qualifier)                                                        \
  constexpr qualifier _T *data() qualifier noexcept { return __elements; }                     \
  constexpr qualifier _T *begin() qualifier noexcept { return __elements; }                    \
  constexpr qualifier _T *end() qualifier noexcept { return __elements + _Count; }             \
  constexpr auto rbegin() qualifier noexcept { return std::make_reverse_iterator(end()); }     \
  constexpr auto rend() qualifier noexcept { return std::make_reverse_iterator(begin()); }     \
  constexpr qualifier _T &front() qualifier { return __elements[0]; }                          \
  constexpr qualifier _T &back() qualifier { return __elements[_Count - 1]; }                  \
  constexpr qualifier _T &operator[](size_t __index) qualifier { return __elements[__index]; } \
  constexpr qualifier _T &at(size_t __index) qualifier {                                       \
    if (__index >= _Count) __trap();                                                           \
    return __elements[__index];                                                                \
  }
  __TENON_ARRAY_ACCESS()
  __TENON_ARRAY_ACCESS(const)
#undef __TENON_ARRAY_ACCESS

  constexpr const _T *cbegin() const noexcept { return begin(); }
  constexpr const _T *cend() const noexcept { return end(); }
  constexpr auto crbegin() const noexcept { return rbegin(); }
  constexpr auto crend() const noexcept { return rend(); }

  constexpr void fill(const _T &__value) {
    for (_T &__element : *this) __element = __value;
  }
  constexpr void swap(array &__other) { std::swap(__elements, __other.__elements); }
};

template <class _T, class... _More>
__host__ __device__ array(_T, _More...)->array<_T, 1 + sizeof...(_More)>;

template <class _T, size_t _Count>
constexpr bool operator==(const array<_T, _Count> &__a, const array<_T, _Count> &__b) {
  for (size_t __i = 0; __i != _Count; __i++)
    if (!(__a[__i] == __b[__i])) return false;
  return true;
}
template <class _T, size_t _Count>
constexpr bool operator<(const array<_T, _Count> &__a, const array<_T, _Count> &__b) {
  for (size_t __i = 0; __i != _Count; __i++)
    if (__a[__i] < __b[__i] || __b[__i] < __a[__i]) return __a[__i] < __b[__i];
  return false;
}
__TENON_COMPARISONS((template <class _T, size_t _Count>), (array<_T, _Count>), (array<_T, _Count>))

template <class _T, size_t _Count>
constexpr void swap(array<_T, _Count> &__a, array<_T, _Count> &__b) {
  __a.swap(__b);
}

template <class _T, size_t _Count>
struct tuple_size<array<_T, _Count>> : integral_constant<size_t, _Count> {};
template <size_t _Index, class _T, size_t _Count>
struct tuple_element<_Index, array<_T, _Count>> : enable_if<(_Index < _Count), _T> {};

#define __TENON_GET(qualifier, reference)                                                        \
  template <size_t _Index, class _T, size_t _Count>                                              \
  constexpr qualifier _T reference get(qualifier array<_T, _Count> reference __whole) noexcept { \
    static_assert(_Index < _Count, "the index is past the end of the array");                    \
    return static_cast<qualifier _T reference>(__whole[_Index]);                                 \
  }
__TENON_EACH_REFERENCE(__TENON_GET)
#undef __TENON_GET
