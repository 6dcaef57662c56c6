/* The ranges that a program names. */
#include <tenon/trace.h>

#include "core/base/error.h"
#include "core/trace/destination.h"
#include "core/trace/lock.h"
#include "core/trace/nvtx.h"
#include "core/trace/trace.h"

enum { SUMMED_DEPTH = 64 }; /* deeper ranges are in a timeline, but not in a summary */

static _Thread_local struct {
  size_t depth;
  unsigned serial;     /* of the trace that this thread last began a range in */
  size_t traced_count; /* the innermost ranges, which began in that trace */
  tn_open_range open[SUMMED_DEPTH];
} mine;

static void begin_in_trace(const char *name) {
  if (mine.serial != tn_output_serial()) mine.traced_count = 0;
  mine.serial = tn_output_serial();
  if (!mine.serial) return;
  const tn_open_range range = tn_output_begin_range(name);
  if (mine.traced_count < SUMMED_DEPTH) mine.open[mine.traced_count] = range;
  mine.traced_count++;
}

static tenon_status begin(const char *name) {
  TN_REQUIRE(name);
  mine.depth++;
  tn_nvtx_push(name);
  if (!tn_trace_is_on()) return TENON_OK;
  tn_trace_lock();
  begin_in_trace(name);
  tn_trace_unlock();
  return TENON_OK;
}

static tenon_status end(void) {
  if (!mine.depth) return tn_fail(TENON_ERR_INVALID, "this thread has no open range; call tenon_trace_begin first");
  mine.depth--;
  tn_nvtx_pop();
  if (!mine.traced_count) return TENON_OK;
  mine.traced_count--;
  tn_trace_lock();
  if (mine.serial == tn_output_serial()) {
    tn_output_end_range(mine.traced_count < SUMMED_DEPTH ? mine.open[mine.traced_count] : (tn_open_range){0});
  }
  tn_trace_unlock();
  return TENON_OK;
}

tenon_status tenon_trace_begin(const char *name) { return TN_PUBLIC(begin(name)); }

tenon_status tenon_trace_end(void) { return TN_PUBLIC(end()); }
