/* Reports what a module's own tests find: an index, an overrun, a conversion or a division. */
#include "backends/cpu/check/operands.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

#include "backends/cpu/check/conflicts.h"

static TN_PRINTF(3) bool report(tn_check_kind kind, tn_check_place place, const char *format, ...) {
  if (!tn_check_finds(kind)) return true;
  if (!tn_check_pending_write()) return false;
  char what[TN_CPU_FAULT_BYTES];
  va_list values;
  va_start(values, format);
  vsnprintf(what, sizeof what, format, values);
  va_end(values);
  tn_text finding = tn_check_finding_start(tn_check_record_at(tn_check_line_at(tn_check_running->image, place)));
  tn_text_add(&finding, what);
  return tn_check_finding_end(kind, &finding);
}

bool tn_check_report_index(tn_check_place place, int64_t index, uint64_t count) {
  return report(TN_CHECK_BOUNDS, place,
                "out-of-bounds index %" PRId64 " in a local, shared or constant array of %" PRIu64 " elements", index,
                count);
}

bool tn_check_report_overrun(tn_check_place place, size_t offset, size_t bytes, bool writes, size_t variable_bytes) {
  return report(TN_CHECK_BOUNDS, place,
                "out-of-bounds %s of %zu byte%s at offset %td of a local variable or a constant (%zu bytes)",
                writes ? "write" : "read", bytes, bytes == 1 ? "" : "s", (ptrdiff_t)offset, variable_bytes);
}

static const char *integer_name(unsigned bits) {
  switch (bits / CHAR_BIT) {
    case sizeof(int8_t): return "char";
    case sizeof(int16_t): return "short";
    case sizeof(int32_t): return "int";
    case sizeof(int64_t): return "long long";
    default: return "__int128";
  }
}

bool tn_check_report_conversion(tn_check_place place, double value, unsigned bits, bool is_signed) {
  return report(TN_CHECK_CONVERSIONS, place, "conversion out of range: %g does not fit in '%s%s'", value,
                is_signed ? "" : "unsigned ", integer_name(bits));
}

bool tn_check_report_division(tn_check_place place) {
  return report(TN_CHECK_DIVISION, place, "integer division by zero");
}
