// The math functions that a program's device code calls, as math.NAME.
#include "toolkit/include/tenon/program/math_functions.h"

template <class Signature>
struct signature;
template <class Result, class... Parameters>
struct signature<Result(Parameters...)> {
  template <class Caller>
  static Result call(Parameters... arguments) {
    return Caller()(arguments...);
  }
};

#define MATH_NAMED(result, name, parameters)          \
  struct call_##name {                                \
    template <class... Arguments>                     \
    result operator()(Arguments... arguments) const { \
      return name(arguments...);                      \
    }                                                 \
  };                                                  \
  PTX("math." #name, &signature<result parameters>::call<call_##name>)
#define MATH_OF_FLOATS(result, name, parameters) MATH_NAMED(result, name##f, parameters)
__TENON_MATH(MATH_NAMED, double)
__TENON_MATH(MATH_OF_FLOATS, float)
__TENON_FAST_MATH(MATH_OF_FLOATS)
