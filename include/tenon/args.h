/* A kernel's arguments, each with its kind, so that a launch can check and convert them.
 *
 *   TENON_ARGS(n, 2.0, x, TENON_BYTES(settings))
 *
 * builds a tenon_args from up to 64 values, in C11 and C++. It is valid until the end of the full expression.
 * TENON_BYTES(lvalue) stands for a struct passed by value, and TENON_NO_ARGS is the empty list. Other languages fill
 * an array with the tenon_arg_* functions. */
#ifndef TENON_ARGS_H
#define TENON_ARGS_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { TENON_ARG_INT = 1, TENON_ARG_UINT, TENON_ARG_FLOAT, TENON_ARG_POINTER, TENON_ARG_BYTES } tenon_arg_kind;

typedef struct tenon_arg {
  uint32_t kind;  /* a tenon_arg_kind */
  uint32_t bytes; /* the size of a TENON_ARG_BYTES; for a pointer 0, or what tenon_arg_array notes of its numbers */
  union {
    int64_t as_int;
    uint64_t as_uint;
    double as_float;
    const volatile void *as_pointer;
    const void *as_bytes;
  } value;
} tenon_arg;

typedef struct {
  const tenon_arg *items;
  size_t count;
} tenon_args;

tenon_arg tenon_arg_int(int64_t value);
tenon_arg tenon_arg_uint(uint64_t value);
tenon_arg tenon_arg_float(double value);
tenon_arg tenon_arg_pointer(const volatile void *value);
tenon_arg tenon_arg_bytes(const void *value, size_t bytes); /* `value` is read by the launch */

/* A pointer to numbers, which are TENON_ARG_INT, TENON_ARG_UINT or TENON_ARG_FLOAT. A launch refuses it for a parameter
 * that points to numbers of another kind or size; the sign does not count. For numbers of one byte, or any other
 * `element_kind`, it is tenon_arg_pointer. */
tenon_arg tenon_arg_array(const volatile void *value, tenon_arg_kind element_kind, size_t element_bytes);

#ifdef __cplusplus
}
#endif

#define TENON_BYTES(lvalue) tenon_arg_bytes(&(lvalue), sizeof(lvalue))

#ifdef __cplusplus

extern "C++" {
#include <type_traits>

namespace tenon_detail {

template <class Element>
inline tenon_arg make_pointer_arg(Element *value) {
  if constexpr (std::is_arithmetic_v<Element> || std::is_enum_v<Element>) {
    return tenon_arg_array(value, std::is_floating_point_v<Element> ? TENON_ARG_FLOAT : TENON_ARG_INT, sizeof(Element));
  } else {
    return tenon_arg_pointer(value);
  }
}

template <class T>
inline tenon_arg make_arg(T value) {
  if constexpr (std::is_same_v<T, tenon_arg>) {
    return value;
  } else if constexpr (std::is_enum_v<T>) {
    return make_arg(static_cast<std::underlying_type_t<T>>(value));
  } else if constexpr (std::is_floating_point_v<T>) {
    return tenon_arg_float(static_cast<double>(value));
  } else if constexpr (std::is_integral_v<T>) {
    static_assert(sizeof(T) <= sizeof(int64_t), "pass an integer wider than 64 bits as TENON_BYTES(value)");
    if constexpr (std::is_signed_v<T>) return tenon_arg_int(static_cast<int64_t>(value));
    return tenon_arg_uint(static_cast<uint64_t>(value));
  } else if constexpr (std::is_pointer_v<T>) {
    return make_pointer_arg(value);
  } else {
    static_assert(std::is_null_pointer_v<T>, "pass a struct as TENON_BYTES(value)");
    return tenon_arg_pointer(value);
  }
}

template <size_t Count>
struct arg_list {
  tenon_arg items[Count];
  tenon_args view() const { return {items, Count}; }
};

template <class... T>
inline arg_list<sizeof...(T)> make_args(T... values) {
  return {{make_arg(values)...}};
}

} // namespace tenon_detail
}

#define TENON_ARGS(...) (::tenon_detail::make_args(__VA_ARGS__).view())
#define TENON_NO_ARGS (tenon_args{nullptr, 0})

#else

#include <tenon/args_each.h>

static inline tenon_arg tenon_arg_same_(tenon_arg arg) { return arg; }
static inline tenon_arg tenon_arg_long_double_(long double value) { return tenon_arg_float((double)value); }

#define TENON_DEFINE_ARRAY_(name, type, kind)                               \
  static inline tenon_arg tenon_arg_##name##_(const volatile void *value) { \
    return tenon_arg_array(value, kind, sizeof(type));                      \
  }
TENON_DEFINE_ARRAY_(shorts, short, TENON_ARG_INT)
TENON_DEFINE_ARRAY_(ints, int, TENON_ARG_INT)
TENON_DEFINE_ARRAY_(longs, long, TENON_ARG_INT)
TENON_DEFINE_ARRAY_(long_longs, long long, TENON_ARG_INT)
TENON_DEFINE_ARRAY_(floats, float, TENON_ARG_FLOAT)
TENON_DEFINE_ARRAY_(doubles, double, TENON_ARG_FLOAT)
TENON_DEFINE_ARRAY_(long_doubles, long double, TENON_ARG_FLOAT)
#undef TENON_DEFINE_ARRAY_

/* The conditional promotes small integers and bit-fields. It is not evaluated, so `x` is evaluated once. */
/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types */
#define TENON_ARRAYS_OF_(type, name)                                                                 \
    type *: tenon_arg_##name##_, const type *: tenon_arg_##name##_,                                  \
    volatile type *: tenon_arg_##name##_, const volatile type *: tenon_arg_##name##_
/* NOLINTEND(bugprone-macro-parentheses) */
/* NOLINTNEXTLINE(bugprone-branch-clone): the two branches are the same on purpose */
#define TENON_ARG(x) _Generic(1 ? (x) : (x),                                                         \
    int: tenon_arg_int, long: tenon_arg_int, long long: tenon_arg_int,                               \
    unsigned: tenon_arg_uint, unsigned long: tenon_arg_uint, unsigned long long: tenon_arg_uint,     \
    float: tenon_arg_float, double: tenon_arg_float, long double: tenon_arg_long_double_,            \
    TENON_ARRAYS_OF_(short, shorts), TENON_ARRAYS_OF_(unsigned short, shorts),                       \
    TENON_ARRAYS_OF_(int, ints), TENON_ARRAYS_OF_(unsigned, ints),                                   \
    TENON_ARRAYS_OF_(long, longs), TENON_ARRAYS_OF_(unsigned long, longs),                           \
    TENON_ARRAYS_OF_(long long, long_longs), TENON_ARRAYS_OF_(unsigned long long, long_longs),       \
    TENON_ARRAYS_OF_(float, floats), TENON_ARRAYS_OF_(double, doubles),                              \
    TENON_ARRAYS_OF_(long double, long_doubles),                                                     \
    tenon_arg: tenon_arg_same_, default: tenon_arg_pointer)(x)
/* clang-format on */

#define TENON_ARGS(...) \
  ((tenon_args){(const tenon_arg[]){TENON_EACH_(TENON_COUNT_(__VA_ARGS__), __VA_ARGS__)}, TENON_COUNT_(__VA_ARGS__)})
#define TENON_NO_ARGS ((tenon_args){NULL, 0})

#endif

#endif
