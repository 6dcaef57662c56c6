/* Checking a launch's arguments, and converting them as a C call would. */
#include "core/kernel/arguments.h"

#include <inttypes.h>
#include <limits.h>

#include "core/base/error.h"
#include "support/parameters.h"

/* An array's numbers are noted as their size, with this bit if they are floating. 0 stands for anything. */
enum { FLOATING = 1 << 8 };

/* What each kind of parameter points to; 0 for one that takes any array, or none. */
static const uint32_t ELEMENTS[] = {[TENON_PARAMETER_INT16_POINTER] = sizeof(int16_t),
                                    [TENON_PARAMETER_INT32_POINTER] = sizeof(int32_t),
                                    [TENON_PARAMETER_INT64_POINTER] = sizeof(int64_t),
                                    [TENON_PARAMETER_FLOAT_POINTER] = FLOATING | sizeof(float),
                                    [TENON_PARAMETER_DOUBLE_POINTER] = FLOATING | sizeof(double)};

tenon_arg tenon_arg_int(int64_t value) { return (tenon_arg){TENON_ARG_INT, 0, {.as_int = value}}; }
tenon_arg tenon_arg_uint(uint64_t value) { return (tenon_arg){TENON_ARG_UINT, 0, {.as_uint = value}}; }
tenon_arg tenon_arg_float(double value) { return (tenon_arg){TENON_ARG_FLOAT, 0, {.as_float = value}}; }
tenon_arg tenon_arg_pointer(const volatile void *value) {
  return (tenon_arg){TENON_ARG_POINTER, 0, {.as_pointer = value}};
}
tenon_arg tenon_arg_array(const volatile void *value, tenon_arg_kind element_kind, size_t element_bytes) {
  const bool is_float = element_kind == TENON_ARG_FLOAT;
  const bool is_number = is_float || element_kind == TENON_ARG_INT || element_kind == TENON_ARG_UINT;
  const bool is_noted = value && is_number && element_bytes > 1 && element_bytes < FLOATING;
  const uint32_t element = is_noted ? (uint32_t)element_bytes | (is_float ? FLOATING : 0) : 0;
  return (tenon_arg){TENON_ARG_POINTER, element, {.as_pointer = value}};
}
tenon_arg tenon_arg_bytes(const void *value, size_t bytes) {
  return (tenon_arg){TENON_ARG_BYTES, bytes > UINT32_MAX ? UINT32_MAX : (uint32_t)bytes, {.as_bytes = value}};
}

static bool is_integer(const tenon_arg *arg) { return arg->kind == TENON_ARG_INT || arg->kind == TENON_ARG_UINT; }

static bool convert_integer(const tenon_arg *arg, tenon_parameter parameter, tn_scalar *out) {
  if (!is_integer(arg) || parameter.bytes - 1 >= sizeof(uint64_t)) return false;
  bool is_signed = parameter.kind == TENON_PARAMETER_INT;
  uint64_t most = UINT64_MAX >> ((sizeof(uint64_t) - parameter.bytes) * CHAR_BIT + is_signed);
  uint64_t bits = arg->value.as_uint;
  bool negative = arg->kind == TENON_ARG_INT && arg->value.as_int < 0;
  if (negative ? !is_signed || ~bits > most : bits > most) return false;

  switch (parameter.bytes) {
    case sizeof(uint8_t): out->bits8 = (uint8_t)bits; break;
    case sizeof(uint16_t): out->bits16 = (uint16_t)bits; break;
    case sizeof(uint32_t): out->bits32 = (uint32_t)bits; break;
    default: out->bits64 = bits;
  }
  return true;
}

/* Straight to the parameter's type: an integer that went through double would be rounded twice. */
#define AS_FLOATING(type, arg)                                  \
  ((arg)->kind == TENON_ARG_FLOAT ? (type)(arg)->value.as_float \
   : (arg)->kind == TENON_ARG_INT ? (type)(arg)->value.as_int   \
                                  : (type)(arg)->value.as_uint)

static bool convert_float(const tenon_arg *arg, tenon_parameter parameter, tn_scalar *out) {
  if (arg->kind != TENON_ARG_FLOAT && !is_integer(arg)) return false;
  if (parameter.bytes == sizeof(float)) {
    out->single = AS_FLOATING(float, arg);
    return true;
  }
  out->full = AS_FLOATING(double, arg);
  return parameter.bytes == sizeof(double);
}

/* Only the size is known, so the argument's own kind is taken on trust. */
static bool convert_to_size(const tenon_arg *arg, uint32_t bytes, tn_scalar *out) {
  if (arg->kind == TENON_ARG_FLOAT) return convert_float(arg, (tenon_parameter){TENON_PARAMETER_FLOAT, bytes}, out);
  if (arg->kind == TENON_ARG_POINTER) {
    out->bits64 = arg->value.as_uint;
    return bytes == sizeof(void *);
  }
  return (bytes & (bytes - 1)) == 0 && (convert_integer(arg, (tenon_parameter){TENON_PARAMETER_INT, bytes}, out) ||
                                        convert_integer(arg, (tenon_parameter){TENON_PARAMETER_UINT, bytes}, out));
}

static bool convert_pointer(const tenon_arg *arg, uint32_t element, tn_scalar *out) {
  out->bits64 = arg->value.as_uint;
  if (arg->kind == TENON_ARG_POINTER) return !element || !arg->bytes || arg->bytes == element;
  return is_integer(arg) && arg->value.as_uint == 0;
}

static bool convert_scalar(const tenon_arg *arg, tenon_parameter parameter, tn_scalar *out) {
  switch (parameter.kind) {
    case TENON_PARAMETER_POINTER:
    case TENON_PARAMETER_INT16_POINTER:
    case TENON_PARAMETER_INT32_POINTER:
    case TENON_PARAMETER_INT64_POINTER:
    case TENON_PARAMETER_FLOAT_POINTER:
    case TENON_PARAMETER_DOUBLE_POINTER: return convert_pointer(arg, ELEMENTS[parameter.kind], out);
    case TENON_PARAMETER_INT:
    case TENON_PARAMETER_UINT: return convert_integer(arg, parameter, out);
    case TENON_PARAMETER_FLOAT: return convert_float(arg, parameter, out);
    case TENON_PARAMETER_BOOL: out->bits8 = arg->value.as_uint != 0; return is_integer(arg);
    case TENON_PARAMETER_SIZED: return convert_to_size(arg, parameter.bytes, out);
    default: return false;
  }
}

static void describe_argument(const tenon_arg *arg, tn_text *text) {
  switch (arg->kind) {
    case TENON_ARG_INT: tn_text_printf(text, "the integer %" PRId64, arg->value.as_int); break;
    case TENON_ARG_UINT: tn_text_printf(text, "the integer %" PRIu64, arg->value.as_uint); break;
    case TENON_ARG_FLOAT: tn_text_add(text, "a float"); break;
    case TENON_ARG_POINTER: tn_text_add(text, "a pointer"); break;
    case TENON_ARG_BYTES:
      tn_text_printf(text, "a struct of %" PRIu32 " bytes%s", arg->bytes, arg->value.as_bytes ? "" : " at NULL");
      break;
    default: tn_text_add(text, "not made by TENON_ARGS or a tenon_arg function");
  }
}

static void describe_parameter(tenon_parameter parameter, tn_text *text) {
  unsigned bits = parameter.bytes * CHAR_BIT;
  switch (tn_is_pointer_kind(parameter.kind) ? TENON_PARAMETER_POINTER : parameter.kind) {
    case TENON_PARAMETER_POINTER: tn_text_add(text, "a pointer"); break;
    case TENON_PARAMETER_INT: tn_text_printf(text, "a signed integer of %u bits", bits); break;
    case TENON_PARAMETER_UINT: tn_text_printf(text, "an unsigned integer of %u bits", bits); break;
    case TENON_PARAMETER_BOOL: tn_text_add(text, "a bool"); break;
    case TENON_PARAMETER_FLOAT: tn_text_add(text, parameter.bytes == sizeof(float) ? "a float" : "a double"); break;
    case TENON_PARAMETER_SIZED: tn_text_printf(text, "a value of %" PRIu32 " bytes", parameter.bytes); break;
    default: tn_text_printf(text, "a struct of %" PRIu32 " bytes, passed as TENON_BYTES(value)", parameter.bytes);
  }
}

static void describe_elements(uint32_t element, tn_text *text) {
  tn_text_printf(text, " to %s of %u bits", element & FLOATING ? "floats" : "integers", element % FLOATING * CHAR_BIT);
}

__attribute__((cold)) static tenon_status fail_as_mismatch(const char *name, size_t index, const tenon_arg *arg,
                                                           tenon_parameter parameter) {
  tn_text text = {0};
  const bool are_pointers = arg->kind == TENON_ARG_POINTER && tn_is_pointer_kind(parameter.kind);
  describe_argument(arg, &text);
  if (are_pointers) describe_elements(arg->bytes, &text);
  tn_text_add(&text, ", but the kernel takes ");
  describe_parameter(parameter, &text);
  if (are_pointers) {
    describe_elements(ELEMENTS[parameter.kind], &text);
    tn_text_add(&text, "; make the two types agree, or pass a void * to have the bits read as they are");
  }
  tn_draft("argument %zu of %s is %s", index + 1, name, tn_text_string(&text));
  tn_text_free(&text);
  return TENON_ERR_INVALID;
}

tenon_status tn_arguments_convert(const char *name, const tenon_parameter *parameters, size_t parameter_count,
                                  tenon_args args, tn_arguments *arguments) {
  if (args.count != parameter_count) {
    return tn_fail(TENON_ERR_INVALID, "%s takes %zu argument%s, but was given %zu", name, parameter_count,
                   parameter_count == 1 ? "" : "s", args.count);
  }
  if (args.count > TN_PARAMETER_LIMIT) {
    return tn_fail(TENON_ERR_UNSUPPORTED, "%s has over %d parameters; put some in a struct", name, TN_PARAMETER_LIMIT);
  }
  if (args.count) TN_REQUIRE(args.items);

  for (size_t i = 0; i < args.count; i++) {
    const tenon_arg *arg = &args.items[i];
    bool fits = false;
    if (arg->kind == TENON_ARG_BYTES) {
      arguments->values[i] = (void *)arg->value.as_bytes;
      fits = arg->bytes == parameters[i].bytes && arg->value.as_bytes;
    } else {
      arguments->values[i] = &arguments->scalars[i];
      fits = convert_scalar(arg, parameters[i], &arguments->scalars[i]);
    }
    if (!fits) return fail_as_mismatch(name, i, arg, parameters[i]);
  }
  return TENON_OK;
}
