// The types that nvcc's programs get from <sys/types.h> with no include.
//
// They are in a namespace of their own, so a source may declare any of them again. If it means something else by a
// name, a use of that name is ambiguous, unless __TENON_WITHOUT_ and the name is defined. So this file comes after the
// source's macros, and leaves out a name that is one.
namespace __tenon_short_types {
#if !defined(ushort) && !defined(__TENON_WITHOUT_ushort)
typedef unsigned short ushort;
#endif
#if !defined(uint) && !defined(__TENON_WITHOUT_uint)
typedef unsigned uint;
#endif
#if !defined(ulong) && !defined(__TENON_WITHOUT_ulong)
typedef unsigned long ulong;
#endif
#if !defined(u_char) && !defined(__TENON_WITHOUT_u_char)
typedef unsigned char u_char;
#endif
#if !defined(u_short) && !defined(__TENON_WITHOUT_u_short)
typedef unsigned short u_short;
#endif
#if !defined(u_int) && !defined(__TENON_WITHOUT_u_int)
typedef unsigned u_int;
#endif
#if !defined(u_long) && !defined(__TENON_WITHOUT_u_long)
typedef unsigned long u_long;
#endif
#if !defined(ssize_t) && !defined(__TENON_WITHOUT_ssize_t)
typedef long ssize_t;
#endif
#if !defined(int8_t) && !defined(__TENON_WITHOUT_int8_t)
typedef signed char int8_t;
#endif
#if !defined(int16_t) && !defined(__TENON_WITHOUT_int16_t)
typedef short int16_t;
#endif
#if !defined(int32_t) && !defined(__TENON_WITHOUT_int32_t)
typedef int int32_t;
#endif
#if !defined(int64_t) && !defined(__TENON_WITHOUT_int64_t)
typedef long long int64_t;
#endif
#if !defined(u_int8_t) && !defined(__TENON_WITHOUT_u_int8_t)
typedef unsigned char u_int8_t;
#endif
#if !defined(u_int16_t) && !defined(__TENON_WITHOUT_u_int16_t)
typedef unsigned short u_int16_t;
#endif
#if !defined(u_int32_t) && !defined(__TENON_WITHOUT_u_int32_t)
typedef unsigned u_int32_t;
#endif
#if !defined(u_int64_t) && !defined(__TENON_WITHOUT_u_int64_t)
typedef unsigned long long u_int64_t;
#endif
} // namespace __tenon_short_types
using namespace __tenon_short_types;
