/* Reports what a module's own tests find: an index, an overrun, a conversion or a division. */
#ifndef TN_CPU_CHECK_OPERANDS_H
#define TN_CPU_CHECK_OPERANDS_H

#include "backends/cpu/check/record.h"

/* Each is true if its kind of finding is off. */
bool tn_check_report_index(tn_check_place place, int64_t index, uint64_t count);
bool tn_check_report_overrun(tn_check_place place, size_t offset, size_t bytes, bool writes, size_t variable_bytes);
bool tn_check_report_conversion(tn_check_place place, double value, unsigned bits, bool is_signed);
bool tn_check_report_division(tn_check_place place);

#endif
