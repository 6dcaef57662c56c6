// What compile/checked.c makes of a subscript. This spelling of always_inline survives it.
#define __TENON_SUBSCRIPT __attribute__((__always_inline__)) constexpr
#define __TENON_CALLER const char *file = __builtin_FILE(), int line = __builtin_LINE()

// A finding names a shared array however far off the index is. The check of the access itself sees to one that is near.
template <class T, size_t count>
__TENON_SUBSCRIPT T &__tenon_shared_at(T (&array)[count], long index, __TENON_CALLER) {
  T *start = array;
  if ((size_t)index > count) __tenon_check_index(start, index * sizeof(T), sizeof(T), file, line);
  return start[index];
}

template <class T>
__TENON_SUBSCRIPT T &__tenon_shared_at(T *const &array, long index, __TENON_CALLER) {
  constexpr long near_bytes = 32 * 1024, most_bytes = 256 * 1024;
  const long offset = index * sizeof(T);
  if (offset < -near_bytes || offset > most_bytes) __tenon_check_index(array, offset, sizeof(T), file, line);
  return array[index];
}

// The compilers allow the index one past the end wherever they take an element's address, as in assigning a struct.
template <class T, bool is_indexed_again>
constexpr size_t __tenon_limit = -1;
template <class T, size_t count, bool is_indexed_again>
constexpr size_t __tenon_limit<T[count], is_indexed_again> =
    count == 1 ? -1 : count; // a member of one element may stand for more
template <class T, size_t count, size_t columns, bool is_indexed_again>
constexpr size_t __tenon_limit<T[count][columns], is_indexed_again> =
    count + !is_indexed_again; // a row may mark the end

template <bool is_indexed_again = false, class Array, class Index>
__TENON_SUBSCRIPT decltype(auto) __tenon_element_at(Array &array, Index index, __TENON_CALLER) {
  if constexpr (constexpr size_t limit = __tenon_limit<Array, is_indexed_again>; limit != (size_t)-1) {
    if ((size_t)index >= limit) __tenon_check_index(nullptr, index, sizeof array / sizeof *array, file, line);
    return *(array + (long)index);
  } else {
    return array[index];
  }
}
