/* The kinds of a kernel's parameters that are pointers. */
#ifndef TN_SUPPORT_PARAMETERS_H
#define TN_SUPPORT_PARAMETERS_H

#include <tenon/backend.h>

static inline bool tn_is_pointer_kind(uint32_t kind) {
  return kind == TENON_PARAMETER_POINTER ||
         (kind >= TENON_PARAMETER_INT16_POINTER && kind <= TENON_PARAMETER_DOUBLE_POINTER);
}

/* The kind of a pointer to `element`. */
static inline tenon_parameter_kind tn_pointer_kind(tenon_parameter element) {
  const bool is_integer = element.kind == TENON_PARAMETER_INT || element.kind == TENON_PARAMETER_UINT;
  const bool is_float = element.kind == TENON_PARAMETER_FLOAT;
  if (is_integer && element.bytes == sizeof(int16_t)) return TENON_PARAMETER_INT16_POINTER;
  if (is_integer && element.bytes == sizeof(int32_t)) return TENON_PARAMETER_INT32_POINTER;
  if (is_integer && element.bytes == sizeof(int64_t)) return TENON_PARAMETER_INT64_POINTER;
  if (is_float && element.bytes == sizeof(float)) return TENON_PARAMETER_FLOAT_POINTER;
  if (is_float && element.bytes == sizeof(double)) return TENON_PARAMETER_DOUBLE_POINTER;
  return TENON_PARAMETER_POINTER;
}

#endif
