/* Checks a copy or a fill against the work of other streams, and against freed memory. */
#include "backends/cpu/check/transfers.h"

#include "backends/cpu/check/locate.h"
#include "backends/cpu/check/protect.h"
#include "backends/cpu/check/races.h"
#include "backends/cpu/check/releases.h"

static bool check_row(const char *start, size_t bytes, tn_check_record flags) {
  tn_check_access access = {.bytes = bytes, .record = tn_check_state.self | flags};
  if (!tn_check_locate_operand(start, &access)) return false;
  if (!access.region) return true;
  if (flags & TN_CHECK_STRONG) {
    (flags & TN_CHECK_WRITES ? tn_check_release : tn_check_acquire)(access.region, access.offset, false);
  }
  return tn_check_record_access(&access);
}

static bool check_rows(const tenon_strided_job *shape) {
  /* A copy of one word may be how the host raises or polls a running kernel's flag. */
  const bool is_flag = shape->row_bytes * shape->rows * shape->planes <= sizeof(uint64_t);
  const tn_check_record flags = is_flag ? TN_CHECK_STRONG : 0;
  for (size_t plane = 0; plane < shape->planes; plane++) {
    for (size_t row = 0; row < shape->rows; row++) {
      const size_t from = plane * shape->src_plane_stride + row * shape->src_row_stride;
      const size_t to = plane * shape->dst_plane_stride + row * shape->dst_row_stride;
      if (shape->src && !check_row((const char *)shape->src + from, shape->row_bytes, flags)) return false;
      if (!check_row((const char *)shape->dst + to, shape->row_bytes, flags | TN_CHECK_WRITES)) return false;
    }
  }
  return true;
}

void tn_check_transfer(tn_check_stream *stream, const tenon_strided_job *shape, void (*write)(const void *context),
                       const void *context) {
  tn_check_task task = {.stream = stream, .name = shape->src ? "copy" : "fill"};
  tn_check_task_begin(&task);
  tn_check_take_key();
  if (check_rows(shape)) write(context);
  tn_check_task_end();
}
