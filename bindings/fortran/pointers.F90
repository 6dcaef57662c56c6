! Memory as array pointers: pointers.inc once for each type of element.

module tn_int8
#define ELEMENT integer(c_int8_t)
#define NAMED 'int8'
#include "pointers.inc"
end module

module tn_int16
#define ELEMENT integer(c_int16_t)
#define NAMED 'int16'
#include "pointers.inc"
end module

module tn_int32
#define ELEMENT integer(c_int32_t)
#define NAMED 'int32'
#include "pointers.inc"
end module

module tn_int64
#define ELEMENT integer(c_int64_t)
#define NAMED 'int64'
#include "pointers.inc"
end module

module tn_real32
#define ELEMENT real(c_float)
#define NAMED 'real32'
#include "pointers.inc"
end module

module tn_real64
#define ELEMENT real(c_double)
#define NAMED 'real64'
#include "pointers.inc"
end module

module tn_complex32
#define ELEMENT complex(c_float_complex)
#define NAMED 'complex32'
#include "pointers.inc"
end module

module tn_complex64
#define ELEMENT complex(c_double_complex)
#define NAMED 'complex64'
#include "pointers.inc"
end module

module tn_logical
#define ELEMENT logical(c_bool)
#define NAMED 'logical'
#include "pointers.inc"
end module

module tn_pointers
  use tn_int8
  use tn_int16
  use tn_int32
  use tn_int64
  use tn_real32
  use tn_real64
  use tn_complex32
  use tn_complex64
  use tn_logical
end module
