// What a kernel's probe computes with: see compile/spans.h. Each step narrows the span to where its result is exact.

static __thread bool __tenon_probing, __tenon_in_span;
static __thread long __tenon_span_begin, __tenon_span_end, __tenon_offsets[64];

inline void __tenon_span_from(long begin) {
  __tenon_span_begin = begin > __tenon_span_begin ? begin : __tenon_span_begin;
}
inline void __tenon_span_to(long end) { __tenon_span_end = end < __tenon_span_end ? end : __tenon_span_end; }
inline void __tenon_hold(bool guess) { __tenon_span_end = guess ? __tenon_span_end : 0; }

template <class T>
inline auto __tenon_promoted(T value, int) -> decltype(+value) {
  return value;
}
template <class T>
inline int __tenon_promoted(T, long) {
  return __tenon_hold(false), 1;
}

// A value that is no integer empties the span, and an int stands in for it.
template <class T>
inline auto __tenon_whole(const T &value) {
  if constexpr (__is_enum(T) || __is_same(T, short) || __is_same(T, unsigned short))
    return __tenon_promoted(value, 0);
  else
    return __tenon_hold(false), 1;
}
#define __TENON_WHOLE(type)                               \
  inline type __tenon_whole(type value) { return value; } \
  inline unsigned type __tenon_whole(unsigned type value) { return value; }
__TENON_WHOLE(int)
__TENON_WHOLE(long)
__TENON_WHOLE(long long)

template <class T>
inline T __tenon_divisor(T value) {
  return __tenon_hold(value > 0), value > 0 ? value : 1;
}

// Sums of these cannot overflow.
template <class T>
inline long __tenon_amount(T value) {
  constexpr unsigned long limit = 1UL << 44;
  if (sizeof value == sizeof(int)) return value;
  const bool fits = T(-1) < 0 ? value + limit < 2 * limit : (unsigned long)value < limit;
  return __tenon_hold(fits), fits ? value : 0;
}

// The value threadIdx.x + offset, which fits a T throughout the span.
template <class T>
struct __tenon_line {
  long offset;

  template <class U>
  using with = __tenon_line<decltype(T() + U())>;

  static __tenon_line fitted(long offset) {
    constexpr long range = 1L << 32, least = T(-1) < 0 ? -range / 2 : 0;
    if (sizeof(T) == sizeof(int) || least == 0) __tenon_span_from(least - offset);
    if (sizeof(T) == sizeof(int)) __tenon_span_to(least + range - offset);
    return {offset};
  }

  // The thread at which the two are equal, once they have a common type.
  template <class U>
  long meets(U value) const {
    return __tenon_amount(T() + value) - with<U>::fitted(offset).offset;
  }

  // clang-format off
  __tenon_line operator+() const { return *this; }
  template <class U> auto operator+(U value) const { return with<U>::fitted(offset + __tenon_amount(value)); }
  template <class U> auto operator-(U value) const { return with<U>::fitted(offset - __tenon_amount(value)); }
  template <class U> bool operator<(U value) const { return __tenon_span_to(meets(value)), true; }
  template <class U> bool operator<=(U value) const { return __tenon_span_to(meets(value) + 1), true; }
  template <class U> bool operator>(U value) const { return __tenon_span_from(meets(value) + 1), true; }
  template <class U> bool operator>=(U value) const { return __tenon_span_from(meets(value)), true; }
  template <class U> friend auto operator+(U value, __tenon_line line) { return line + value; }
  template <class U> friend bool operator<(U value, __tenon_line line) { return line > value; }
  template <class U> friend bool operator<=(U value, __tenon_line line) { return line >= value; }
  template <class U> friend bool operator>(U value, __tenon_line line) { return line < value; }
  template <class U> friend bool operator>=(U value, __tenon_line line) { return line <= value; }
  template <class U> friend bool operator!=(U value, __tenon_line line) { return line != value; }
  // clang-format on

  // Keeps the longer side.
  template <class U>
  bool operator!=(U value) const {
    const long thread = meets(value);
    const bool is_early = thread - __tenon_span_begin < __tenon_span_end - thread;
    __tenon_span_from(is_early ? thread + 1 : 0);
    __tenon_span_to(is_early ? __tenon_span_end : thread);
    return true;
  }

  // Keeps the period that the middle of the span is in.
  template <class U>
  auto operator%(U divisor) const {
    const long period = __tenon_divisor(__tenon_amount(divisor));
    const long middle = (__tenon_span_begin + __tenon_span_end) / 2 + with<U>::fitted(offset).offset;
    const long rest = offset - (middle < period ? 0 : middle / period * period);
    __tenon_span_from(-rest);
    __tenon_span_to(period - rest);
    return with<U>{rest};
  }
};

// A cast, or without a type none.
template <class To = void, class From>
inline auto __tenon_as(From value) {
  if constexpr (__is_same(To, void))
    return value;
  else if constexpr (__is_class(From))
    return __tenon_line<decltype(+To())>::fitted(value.offset);
  else
    return To(value);
}

template <class T>
T __tenon_value_of(T);
template <class T>
T __tenon_value_of(__tenon_line<T>);

// The value in the type that it has in common with another.
template <class Other, class T>
inline auto __tenon_beside(T value) {
  return __tenon_as<decltype(__tenon_value_of(value) + __tenon_value_of(Other()))>(value);
}

// A line is guessed not to reach its limit.
#define __TENON_CLAMP(name, within)      \
  template <class A, class B>            \
  inline auto name(A a, B b) {           \
    const auto x = __tenon_beside<B>(a); \
    const auto y = __tenon_beside<A>(b); \
    if constexpr (__is_class(A))         \
      return x within y, x;              \
    else if constexpr (__is_class(B))    \
      return y within x, y;              \
    else                                 \
      return x within y ? x : y;         \
  }
__TENON_CLAMP(__tenon_min, <=)
__TENON_CLAMP(__tenon_max, >=)

// A subscript of an array that is no class, by an integer. Any other keeps its type, and its arithmetic.
template <class Array, class Index>
__attribute__((always_inline)) inline auto __tenon_at(long offset, const Index &index) {
  if constexpr (__is_class(typename std::__tenon_unreferenced<Array>::type) || __is_class(Index))
    return index;
  else
    return __tenon_in_span ? int(threadIdx.x) + offset : long(index);
}
