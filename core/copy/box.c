/* The geometry of a strided copy. */
#include "core/copy/box.h"

#include "core/base/error.h"
#include "support/sizes.h"

typedef struct {
  size_t count, dst_stride, src_stride;
} axis;

static bool measure(const tn_box *box, size_t row_stride, size_t plane_stride, size_t *span_bytes) {
  size_t to_last_row = 0;
  return !__builtin_mul_overflow(box->rows - 1, row_stride, &to_last_row) &&
         !__builtin_mul_overflow(box->planes - 1, plane_stride, span_bytes) &&
         !__builtin_add_overflow(*span_bytes, to_last_row, span_bytes) &&
         !__builtin_add_overflow(*span_bytes, box->row_bytes, span_bytes) && *span_bytes <= SIZE_MAX / 4;
}

static size_t dst_plane_span(const tn_box *box) { return (box->rows - 1) * box->dst_row_stride + box->row_bytes; }

/* An axis of one step gets the strides of a packed array, which any driver takes. */
static void set_axes(tn_box *box, axis rows, axis planes) {
  if (rows.count == 1) rows = (axis){1, box->row_bytes, box->row_bytes};
  if (planes.count == 1) planes = (axis){1, rows.count * rows.dst_stride, rows.count * rows.src_stride};
  *box = (tn_box){box->dst,        box->src,          box->row_bytes,  rows.count,       planes.count,
                  rows.dst_stride, planes.dst_stride, rows.src_stride, planes.src_stride};
}

static void merge_axes(tn_box *box) {
  const axis none = {1, 0, 0};
  axis rows = {box->rows, box->dst_row_stride, box->src_row_stride};
  axis planes = {box->planes, box->dst_plane_stride, box->src_plane_stride};
  if (rows.count == 1 || (planes.count > 1 && planes.dst_stride < rows.dst_stride)) {
    axis inner = planes;
    planes = rows;
    rows = inner;
  }
  if (rows.dst_stride && planes.dst_stride == rows.count * rows.dst_stride &&
      planes.src_stride == rows.count * rows.src_stride) {
    rows.count *= planes.count;
    planes = none;
  }
  if (rows.dst_stride == box->row_bytes && rows.src_stride == box->row_bytes) {
    box->row_bytes *= rows.count;
    rows = planes;
    planes = none;
  }
  set_axes(box, rows, planes);
}

tenon_status tn_box_simplify(tn_box *box, size_t *dst_span_bytes, size_t *src_span_bytes) {
  if (!measure(box, box->dst_row_stride, box->dst_plane_stride, dst_span_bytes) ||
      !measure(box, box->src_row_stride, box->src_plane_stride, src_span_bytes)) {
    return tn_fail(TENON_ERR_INVALID, "%zu x %zu x %zu bytes run past the end of memory", box->row_bytes, box->rows,
                   box->planes);
  }
  const tn_box given = *box;
  merge_axes(box);
  if (box->dst_row_stride < box->row_bytes || box->dst_plane_stride < dst_plane_span(box)) {
    return tn_fail(TENON_ERR_INVALID, "dst's rows of %zu bytes overlap each other at a pitch of %zu; give it in bytes",
                   given.row_bytes, box->dst_row_stride < box->row_bytes ? box->dst_row_stride : box->dst_plane_stride);
  }
  return TENON_OK;
}

static bool has_equal_strides(const tn_box *box) {
  return box->dst_row_stride == box->src_row_stride && box->dst_plane_stride == box->src_plane_stride;
}

bool tn_box_copies_onto_itself(const tn_box *box) { return box->dst == box->src && has_equal_strides(box); }

/* dst's rows ascend, so only the last that starts before this row's end can reach into it. */
static bool row_meets_dst(const tn_box *box, uintptr_t row) {
  uintptr_t last_byte = row + box->row_bytes - 1;
  if (last_byte < (uintptr_t)box->dst) return false;
  size_t offset = last_byte - (uintptr_t)box->dst;
  size_t start = tn_smaller(offset / box->dst_plane_stride, box->planes - 1) * box->dst_plane_stride;
  start += tn_smaller((offset - start) / box->dst_row_stride, box->rows - 1) * box->dst_row_stride;
  return (uintptr_t)box->dst + start + box->row_bytes > row;
}

bool tn_box_overlaps(const tn_box *box) {
  const uintptr_t dst = (uintptr_t)box->dst;
  const uintptr_t src = (uintptr_t)box->src;
  size_t dst_span = 0;
  size_t src_span = 0;
  measure(box, box->dst_row_stride, box->dst_plane_stride, &dst_span);
  measure(box, box->src_row_stride, box->src_plane_stride, &src_span);
  if (dst + dst_span <= src || src + src_span <= dst) return false;

  /* With equal strides, two rows that meet still meet when both step back, until one of src's is at a corner. */
  const size_t row_step = has_equal_strides(box) && box->rows > 1 ? box->rows - 1 : 1;
  const size_t plane_step = has_equal_strides(box) && box->planes > 1 ? box->planes - 1 : 1;
  for (size_t plane = 0; plane < box->planes; plane += plane_step) {
    for (size_t row = 0; row < box->rows; row += row_step) {
      if (row_meets_dst(box, src + plane * box->src_plane_stride + row * box->src_row_stride)) return true;
    }
  }
  return false;
}

/* A piece is part of a row, whole rows of a plane, or whole planes. */
static tenon_dim piece_size(const tn_box *box, size_t piece_bytes) {
  tenon_dim size = {tn_smaller(box->row_bytes, piece_bytes), 1, 1};
  size.y = tn_smaller(box->rows, piece_bytes / size.x);
  size.z = tn_smaller(box->planes, piece_bytes / size.x / size.y);
  return size;
}

size_t tn_box_piece_count(const tn_box *box, size_t piece_bytes) {
  tenon_dim size = piece_size(box, piece_bytes);
  return tn_divide_up(box->row_bytes, size.x) * tn_divide_up(box->rows, size.y) * tn_divide_up(box->planes, size.z);
}

tn_box tn_box_piece(const tn_box *box, size_t piece_bytes, size_t index) {
  const tenon_dim size = piece_size(box, piece_bytes);
  const size_t across = tn_divide_up(box->row_bytes, size.x);
  const size_t down = tn_divide_up(box->rows, size.y);
  const tenon_dim at = {index % across * size.x, index / across % down * size.y, index / across / down * size.z};

  tn_box piece = *box;
  piece.dst = (char *)box->dst + at.z * box->dst_plane_stride + at.y * box->dst_row_stride + at.x;
  piece.src = (const char *)box->src + at.z * box->src_plane_stride + at.y * box->src_row_stride + at.x;
  piece.row_bytes = tn_smaller(size.x, box->row_bytes - at.x);
  piece.rows = tn_smaller(size.y, box->rows - at.y);
  piece.planes = tn_smaller(size.z, box->planes - at.z);
  return piece;
}

tn_box tn_box_into(tn_box box, void *buffer) {
  box.dst = buffer;
  box.dst_row_stride = box.row_bytes;
  box.dst_plane_stride = box.rows * box.row_bytes;
  merge_axes(&box);
  return box;
}

tn_box tn_box_out_of(tn_box box, const void *buffer) {
  box.src = buffer;
  box.src_row_stride = box.row_bytes;
  box.src_plane_stride = box.rows * box.row_bytes;
  merge_axes(&box);
  return box;
}
