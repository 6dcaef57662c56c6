/* The geometry of a strided copy. Every copy is a box: a plain one has one row. */
#ifndef TN_COPY_BOX_H
#define TN_COPY_BOX_H

#include <tenon/backend.h>

typedef tenon_strided_job tn_box;

static inline tn_box tn_box_of_bytes(void *dst, const void *src, size_t bytes) {
  return (tn_box){dst, src, bytes, 1, 1, bytes, bytes, bytes, bytes};
}

static inline bool tn_box_is_one_row(const tn_box *box) { return box->rows == 1 && box->planes == 1; }

/* Checks a box that is not empty, and gives it as few dimensions as it can have; dst's strides then ascend. The spans
 * run from each operand's first byte to its last. */
tenon_status tn_box_simplify(tn_box *box, size_t *dst_span_bytes, size_t *src_span_bytes);

/* The rest take a simplified box. */

bool tn_box_copies_onto_itself(const tn_box *box);

/* Whether any byte belongs to both operands. */
bool tn_box_overlaps(const tn_box *box);

/* The box in pieces of at most `piece_bytes`, which are boxes too. */
size_t tn_box_piece_count(const tn_box *box, size_t piece_bytes);
tn_box tn_box_piece(const tn_box *box, size_t piece_bytes, size_t index);

/* The same shape, with a packed buffer as dst, or as src. */
tn_box tn_box_into(tn_box box, void *buffer);
tn_box tn_box_out_of(tn_box box, const void *buffer);

#endif
