/* Reports what the compiler's own checks find: an index, an alignment, a conversion or a division. */
#include "backends/cpu/check/traps.h"

#include <limits.h>
#include <string.h>

#include "backends/cpu/check/hook.h"
#include "backends/cpu/check/locate.h"
#include "backends/cpu/check/verdict.h"

/* The layouts that gcc and clang share. */
typedef struct {
  uint16_t kind;
  uint16_t details; /* a float's bits; or twice the logarithm of an integer's, plus 1 if it is signed */
  char name[];
} type;

typedef struct {
  const char *file;
  uint32_t line, column;
  const type *first;
  union {
    const type *second;
    unsigned char alignment_logarithm;
  };
} description;

static void print_index(const description *data, unsigned long index, tn_text *out) {
  if (!data) {
    tn_text_add(out, "out-of-bounds index in a local, shared or constant array");
    return;
  }
  const unsigned bits = 1U << (data->second->details >> 1);
  const unsigned spare_bits = bits < sizeof index * CHAR_BIT ? (unsigned)sizeof index * CHAR_BIT - bits : 0;
  const long value = data->second->details & 1 ? (long)(index << spare_bits) >> spare_bits : (long)index;
  tn_text_printf(out, "out-of-bounds index %ld in a local, shared or constant array of type %s", value,
                 data->first->name);
}

static void print_alignment(const description *data, unsigned long address, unsigned long alignment, tn_text *out) {
  tn_check_access access = {0};
  tn_check_find_nearest((const void *)address, &access);
  tn_text_printf(out, "misaligned access to a %s, which needs %lu bytes' alignment",
                 data ? data->first->name : "struct", data ? 1UL << data->alignment_logarithm : alignment);
  if (!access.region) return;
  tn_text_add(out, ",");
  tn_check_print_place(&access, out);
}

static void print_conversion(const description *data, unsigned long bits, tn_text *out) {
  double value = 0;
  float narrow = 0;
  memcpy(&value, &bits, sizeof value);
  memcpy(&narrow, &(uint32_t){(uint32_t)bits}, sizeof narrow);
  if (data->first->details == sizeof narrow * CHAR_BIT) value = narrow;
  tn_text_printf(out, "conversion out of range: %g does not fit in %s; a CPU and a GPU give different results", value,
                 data->second->name);
}

int tn_check_trap(int kind, const void *data, unsigned long first, unsigned long second, __tenon_place place) {
  static const tn_check_kind kinds[] = {[TN_CHECK_TRAP_INDEX] = TN_CHECK_BOUNDS,
                                        [TN_CHECK_TRAP_ALIGNMENT] = TN_CHECK_ALIGNMENT,
                                        [TN_CHECK_TRAP_CONVERSION] = TN_CHECK_CONVERSIONS,
                                        [TN_CHECK_TRAP_DIVISION] = TN_CHECK_DIVISION};
  const description *what = data;
  const bool cannot_go_on = kind == TN_CHECK_TRAP_INDEX && !what;
  if (!tn_check_finds(kinds[kind]) && !cannot_go_on) return true;
  /* The dialect's conversions mean what CUDA's do. */
  if (kind == TN_CHECK_TRAP_CONVERSION && what->file && !tn_check_is_users_file(what->file)) return true;
  if (!tn_check_settle()) return false;

  tn_text finding = tn_check_finding_start(tn_check_record_at(tn_check_caller_of(tn_check_running->image, place).site));
  switch (kind) {
    case TN_CHECK_TRAP_INDEX: print_index(what, first, &finding); break;
    case TN_CHECK_TRAP_ALIGNMENT: print_alignment(what, first, second, &finding); break;
    case TN_CHECK_TRAP_CONVERSION: print_conversion(what, first, &finding); break;
    default: tn_text_add(&finding, second ? "integer division that overflows" : "integer division by zero");
  }
  return tn_check_finding_end(kinds[kind], &finding);
}

int tn_check_index(const void *array, long offset, unsigned long bytes, const char *file, int line) {
  tn_check_access access = {0};
  if (array) tn_check_find_nearest(array, &access);
  /* Another variable may hide a shared array's name. */
  if (!tn_check_finds(TN_CHECK_BOUNDS) || (array && !(access.region && tn_check_is_shared(access.region)))) return true;
  if (!tn_check_settle()) return false;
  access.offset += (size_t)offset;
  tn_text finding = tn_check_finding_start(tn_check_record_at(tn_check_site_at(file, (unsigned)line)));
  if (array) {
    tn_text_printf(&finding, "out-of-bounds element of %lu bytes", bytes);
  } else {
    tn_text_printf(&finding, "out-of-bounds index %ld in a local, shared or constant array of %lu elements", offset,
                   bytes);
  }
  tn_check_print_place(&access, &finding);
  return tn_check_finding_end(TN_CHECK_BOUNDS, &finding);
}

#define TRAP_HOOK(name, kind)                                                            \
  TN_CHECK_HOOK void name(const void *data, unsigned long first, unsigned long second) { \
    TN_CHECK_REQUIRE(tn_check_trap(kind, data, first, second, TN_CHECK_HERE));           \
  }

TRAP_HOOK(trap_index, TN_CHECK_TRAP_INDEX)
TRAP_HOOK(trap_alignment, TN_CHECK_TRAP_ALIGNMENT)
TRAP_HOOK(trap_conversion, TN_CHECK_TRAP_CONVERSION)
TRAP_HOOK(trap_division, TN_CHECK_TRAP_DIVISION)

TN_CHECK_HOOK void trap_local(void) { TN_CHECK_REQUIRE(tn_check_trap(TN_CHECK_TRAP_INDEX, NULL, 0, 0, TN_CHECK_HERE)); }

const tn_check_hook tn_check_trap_hooks[] = {TN_CHECK_ENTRY("__ubsan_handle_out_of_bounds", trap_index),
                                             TN_CHECK_ENTRY("__ubsan_handle_type_mismatch_v1", trap_alignment),
                                             TN_CHECK_ENTRY("__ubsan_handle_float_cast_overflow", trap_conversion),
                                             TN_CHECK_ENTRY("__ubsan_handle_divrem_overflow", trap_division),
                                             TN_CHECK_ENTRY("__tenon_trap_local", trap_local),
                                             {0}};
