/* Turns a kernel's type into the kinds and sizes of its parameters.
 *
 *   constexpr auto table = tenon_signature::tenon_of(&saxpy);   as data: a 32-bit count, then tenon_parameter pairs
 *   decltype(tenon_signature::tenon_spell(&saxpy))              as a type, to be read from a mangled name
 *
 * It includes nothing, and every name begins with tenon_, out of reach of a user's macros. */
#ifndef TENON_SIGNATURE_CUH
#define TENON_SIGNATURE_CUH

namespace tenon_signature {

/* The values of tenon_parameter_kind. */
enum : unsigned { tenon_int = 1, tenon_uint, tenon_bool, tenon_float, tenon_pointer, tenon_other };
enum : unsigned {
  tenon_int16_pointer = 8,
  tenon_int32_pointer,
  tenon_int64_pointer,
  tenon_float_pointer,
  tenon_double_pointer
};

template <unsigned tenon_which, unsigned tenon_size>
struct tenon_described {
  static constexpr unsigned tenon_kind = tenon_which, tenon_bytes = tenon_size;
};

template <class tenon_type>
using tenon_integer = tenon_described<(tenon_type(-1) < tenon_type(1) ? tenon_int : tenon_uint), sizeof(tenon_type)>;

template <class tenon_type, bool = __is_enum(tenon_type)>
struct tenon_describe : tenon_described<tenon_other, sizeof(tenon_type)> {};
template <class tenon_type>
struct tenon_describe<tenon_type, true> : tenon_describe<__underlying_type(tenon_type)> {};

/* The kind of a pointer to the type, which may be incomplete. */
template <class tenon_type, bool = __is_enum(tenon_type)>
struct tenon_point_to : tenon_described<tenon_pointer, sizeof(void *)> {};
template <class tenon_type>
struct tenon_point_to<tenon_type, true> : tenon_point_to<__underlying_type(tenon_type)> {};
template <class tenon_type>
struct tenon_point_to_qualified : tenon_point_to<tenon_type> {};
template <class tenon_type>
struct tenon_point_to_qualified<const volatile tenon_type> : tenon_point_to<tenon_type> {};
template <class tenon_type>
struct tenon_describe<tenon_type *, false> : tenon_point_to_qualified<const volatile tenon_type> {};
template <class tenon_type>
struct tenon_describe<tenon_type &, false> : tenon_point_to_qualified<const volatile tenon_type> {};

#define TENON_DESCRIBE(type, pointer_kind, ...)        \
  template <>                                          \
  struct tenon_describe<type, false> : __VA_ARGS__ {}; \
  template <>                                          \
  struct tenon_point_to<type, false> : tenon_described<pointer_kind, sizeof(void *)> {}
TENON_DESCRIBE(bool, tenon_pointer, tenon_described<tenon_bool, sizeof(bool)>);
TENON_DESCRIBE(float, tenon_float_pointer, tenon_described<tenon_float, sizeof(float)>);
TENON_DESCRIBE(double, tenon_double_pointer, tenon_described<tenon_float, sizeof(double)>);
TENON_DESCRIBE(char, tenon_pointer, tenon_integer<char>);
TENON_DESCRIBE(signed char, tenon_pointer, tenon_integer<signed char>);
TENON_DESCRIBE(unsigned char, tenon_pointer, tenon_integer<unsigned char>);
TENON_DESCRIBE(wchar_t, tenon_int32_pointer, tenon_integer<wchar_t>);
TENON_DESCRIBE(char16_t, tenon_int16_pointer, tenon_integer<char16_t>);
TENON_DESCRIBE(char32_t, tenon_int32_pointer, tenon_integer<char32_t>);
TENON_DESCRIBE(short, tenon_int16_pointer, tenon_integer<short>);
TENON_DESCRIBE(unsigned short, tenon_int16_pointer, tenon_integer<unsigned short>);
TENON_DESCRIBE(int, tenon_int32_pointer, tenon_integer<int>);
TENON_DESCRIBE(unsigned, tenon_int32_pointer, tenon_integer<unsigned>);
TENON_DESCRIBE(long, tenon_int64_pointer, tenon_integer<long>);
TENON_DESCRIBE(unsigned long, tenon_int64_pointer, tenon_integer<unsigned long>);
TENON_DESCRIBE(long long, tenon_int64_pointer, tenon_integer<long long>);
TENON_DESCRIBE(unsigned long long, tenon_int64_pointer, tenon_integer<unsigned long long>);
#undef TENON_DESCRIBE

/* The last item is there because an array may not be empty. */
template <unsigned tenon_length>
struct tenon_table {
  unsigned tenon_count;
  struct {
    unsigned tenon_kind, tenon_bytes;
  } tenon_parameters[tenon_length + 1];
};

template <class... tenon_types>
__host__ __device__ constexpr tenon_table<sizeof...(tenon_types)> tenon_of(void (*)(tenon_types...)) {
  return {sizeof...(tenon_types),
          {{tenon_describe<tenon_types>::tenon_kind, tenon_describe<tenon_types>::tenon_bytes}..., {0, 0}}};
}

/* Each number is bytes * kind_limit + kind. */
enum : unsigned { tenon_kind_limit = 16 };

template <unsigned... tenon_values>
struct tenon_numbers {};

template <class... tenon_types>
__host__ __device__ tenon_numbers<(tenon_describe<tenon_types>::tenon_bytes * tenon_kind_limit +
                                   tenon_describe<tenon_types>::tenon_kind)...>
tenon_spell(void (*)(tenon_types...));

/* A variable whose symbol holds the numbers. */
template <class tenon_type>
__device__ char tenon_probe;

/* Gives the type of the one function that returns void among the overloads of a name. */
template <class... tenon_types>
__host__ __device__ auto tenon_pick(void (*tenon_function)(tenon_types...)) -> decltype(tenon_function);

} // namespace tenon_signature

#endif
