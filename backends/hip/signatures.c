/* Learns a kernel's parameters from the debugging information that the compiler wrote beside its code. */
#include <stdlib.h>

#include "backends/hip/session.h"
#include "support/parameters.h"

enum {
  TAG_ENUMERATION = 0x04,
  TAG_PARAMETER = 0x05,
  TAG_POINTER = 0x0f,
  TAG_REFERENCE = 0x10,
  TAG_TYPEDEF = 0x16,
  TAG_MEMBER_POINTER = 0x1f,
  TAG_BASE = 0x24,
  TAG_CONST = 0x26,
  TAG_FUNCTION = 0x2e,
  TAG_VOLATILE = 0x35,
  TAG_RESTRICT = 0x37,
  TAG_FUNCTION_TYPE = 0x15
};
enum {
  ENCODING_BOOL = 0x02,
  ENCODING_FLOAT = 0x04,
  ENCODING_INT,
  ENCODING_CHAR,
  ENCODING_UINT,
  ENCODING_UCHAR,
  ENCODING_UTF = 0x10
};
enum { DEPTH_LIMIT = 256 };

static tenon_parameter_kind kind_of_base(const tn_dwarf_entry *type) {
  if (type->bytes > sizeof(uint64_t)) return TENON_PARAMETER_BYTES;
  switch (type->encoding) {
    case ENCODING_BOOL: return TENON_PARAMETER_BOOL;
    case ENCODING_FLOAT: return type->bytes < sizeof(float) ? TENON_PARAMETER_BYTES : TENON_PARAMETER_FLOAT;
    case ENCODING_INT:
    case ENCODING_CHAR: return TENON_PARAMETER_INT;
    case ENCODING_UINT:
    case ENCODING_UCHAR:
    case ENCODING_UTF: return TENON_PARAMETER_UINT;
    default: return TENON_PARAMETER_BYTES;
  }
}

static bool stands_for_another(unsigned tag) {
  return tag == TAG_PARAMETER || tag == TAG_TYPEDEF || tag == TAG_CONST || tag == TAG_VOLATILE || tag == TAG_RESTRICT ||
         tag == TAG_ENUMERATION;
}

static bool look_through(const tn_dwarf *dwarf, tn_dwarf_entry *type) {
  for (int depth = 0; stands_for_another(type->tag); depth++) {
    const size_t other = type->type ? type->type : type->origin;
    if (depth == DEPTH_LIMIT || !other || !tn_dwarf_read(dwarf, other, type)) return false;
  }
  return true;
}

/* A pointer to void, qualified or not, leads to no entry. */
static tenon_parameter_kind kind_of_pointer(const tn_dwarf *dwarf, const tn_dwarf_entry *pointer) {
  tn_dwarf_entry element;
  if (!pointer->type || !tn_dwarf_read(dwarf, pointer->type, &element) || !look_through(dwarf, &element) ||
      element.tag != TAG_BASE) {
    return TENON_PARAMETER_POINTER;
  }
  return tn_pointer_kind((tenon_parameter){kind_of_base(&element), (uint32_t)element.bytes});
}

static bool describe(const tn_dwarf *dwarf, tn_dwarf_entry type, tenon_parameter *parameter) {
  if (!look_through(dwarf, &type)) return false;
  /* Pointers, pointers to members and nullptr_t come without a size. */
  *parameter = (tenon_parameter){TENON_PARAMETER_BYTES, (uint32_t)(type.bytes ? type.bytes : sizeof(void *))};
  if (type.tag == TAG_POINTER || type.tag == TAG_REFERENCE) parameter->kind = kind_of_pointer(dwarf, &type);
  if (type.tag == TAG_BASE) parameter->kind = kind_of_base(&type);
  if (type.tag == TAG_MEMBER_POINTER && tn_dwarf_read(dwarf, type.type, &type) && type.tag == TAG_FUNCTION_TYPE)
    parameter->bytes *= 2;
  return true;
}

static bool list_parameters(const tn_dwarf *dwarf, tn_dwarf_entry entry, tenon_parameter *parameters, size_t *count) {
  for (int depth = entry.has_children; depth > 0; depth += entry.tag ? entry.has_children : -1) {
    if (!tn_dwarf_read(dwarf, entry.next, &entry)) return false;
    if (depth > 1 || entry.tag != TAG_PARAMETER) continue;
    if (*count == TN_HIP_PARAMETER_LIMIT || !describe(dwarf, entry, &parameters[(*count)++])) return false;
  }
  return true;
}

static int compare_addresses(const void *first, const void *second) {
  const uint64_t a = ((const tn_hip_function *)first)->address;
  const uint64_t b = ((const tn_hip_function *)second)->address;
  return (a > b) - (a < b);
}

/* Counts the functions that have code, and lists them unless `functions` is NULL. */
static size_t scan_functions(const tn_dwarf *dwarf, tn_hip_function *functions) {
  size_t count = 0;
  tn_dwarf_entry entry;
  for (size_t at = TN_DWARF_FIRST_ENTRY; tn_dwarf_read(dwarf, at, &entry); at = entry.next) {
    if (entry.tag != TAG_FUNCTION || !entry.address) continue;
    if (functions) functions[count] = (tn_hip_function){entry.address, at};
    count++;
  }
  return count;
}

tenon_status tn_hip_list_functions(tn_hip_object *object) {
  tn_dwarf_open(&object->dwarf, &object->elf);
  object->functions = calloc(scan_functions(&object->dwarf, NULL) + 1, sizeof *object->functions);
  if (!object->functions) return tn_hip_out_of_memory();
  object->function_count = scan_functions(&object->dwarf, object->functions);
  qsort(object->functions, object->function_count, sizeof *object->functions, compare_addresses);
  return TENON_OK;
}

static bool find_function(const tn_hip_object *object, uint64_t address, tn_dwarf_entry *entry) {
  const tn_hip_function *function = bsearch(&(tn_hip_function){.address = address}, object->functions,
                                            object->function_count, sizeof *function, compare_addresses);
  return function && tn_dwarf_read(&object->dwarf, function->at, entry);
}

tenon_status tn_hip_emit_kernel(tn_hip_object *object, const tn_elf_symbol *code, const char *instance) {
  tn_source_name *source = &object->source;
  tn_demangle(code->name, source);
  tenon_kernel_record record = {.name = instance ? instance : source->name,
                                .symbol = code->name,
                                .declaration = source->is_mangled && !instance ? source->declaration : NULL,
                                .parameters = object->parameters};
  tn_dwarf_entry function;
  if (!find_function(object, code->value, &function) ||
      !list_parameters(&object->dwarf, function, object->parameters, &record.parameter_count)) {
    return tn_hip_fail(TENON_ERR_COMPILE, "hipRTC's output does not tell the parameters of %s", record.name);
  }
  return tn_hip_services->emit_kernel(object->product, &record);
}
