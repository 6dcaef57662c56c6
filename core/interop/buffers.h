/* What each buffer of an Arrow array holds, how long it is, and where it lies. */
#ifndef TN_INTEROP_BUFFERS_H
#define TN_INTEROP_BUFFERS_H

#include "core/interop/label.h"
#include "core/interop/tree.h"

typedef struct {
  enum {
    TN_VALIDITY,
    TN_BITS,
    TN_VALUES,  /* one for each row */
    TN_OFFSETS, /* and one more */
    TN_STRING_DATA,
    TN_VIEW_DATA,
    TN_VIEW_SIZES
  } role;
  size_t width_bytes;
} tn_buffer_use;

enum { TN_FIRST_VIEW_DATA = 2 };

tn_buffer_use tn_node_buffer_use(const tn_node *node, size_t index);

static inline size_t tn_node_view_data_count(const tn_node *node) {
  return tn_node_buffer_count(node) - TN_FIRST_VIEW_DATA - 1;
}

/* The bytes from the buffer's start to the end of the last row wanted: 0 for an absent bitmap, and TENON_UNMEASURED for
 * string and view data. */
size_t tn_node_buffer_bytes(const tn_node *node, size_t index);

/* Examines `bytes` at `offset_bytes` of a buffer, which has to be where the label says, unless that is NULL. */
tenon_status tn_node_examine(const tenon_device *device, const tn_label *label, const tn_node *node, size_t index,
                             size_t offset_bytes, size_t bytes, tn_region *memory);

/* Checks that the device's kernels can use every buffer, and that it is where `label` says, unless that is NULL. */
tenon_status tn_check_buffers(const tenon_device *device, const tn_tree *tree, const tn_label *label);

#endif
