/* What each buffer of an Arrow array holds, how long it is, and where it lies. */
#include "core/interop/buffers.h"

#include <limits.h>
#include <stdlib.h>

#include "core/memory/loan.h"

tn_buffer_use tn_node_buffer_use(const tn_node *node, size_t index) {
  const size_t width_bytes = (size_t)node->format.width_bytes;
  if (index == 0) {
    return tn_node_has_validity(node) ? (tn_buffer_use){TN_VALIDITY, 0} : (tn_buffer_use){TN_VALUES, 1};
  }
  switch (node->format.layout) {
    case TN_LAYOUT_BOOLEAN: return (tn_buffer_use){TN_BITS, 0};
    case TN_LAYOUT_BINARY:
    case TN_LAYOUT_LIST:
    case TN_LAYOUT_MAP: return (tn_buffer_use){index == 1 ? TN_OFFSETS : TN_STRING_DATA, width_bytes};
    case TN_LAYOUT_VIEW:
      if (index == 1) return (tn_buffer_use){TN_VALUES, width_bytes};
      return (tn_buffer_use){index + 1 < tn_node_buffer_count(node) ? TN_VIEW_DATA : TN_VIEW_SIZES, sizeof(int64_t)};
    default: return (tn_buffer_use){TN_VALUES, width_bytes};
  }
}

size_t tn_node_buffer_bytes(const tn_node *node, size_t index) {
  const tn_buffer_use use = tn_node_buffer_use(node, index);
  const size_t end = (size_t)(node->start + node->length);
  const size_t bitmap_bytes = (end + CHAR_BIT - 1) / CHAR_BIT;
  switch (use.role) {
    case TN_VALIDITY: return tn_node_null_count(node) ? bitmap_bytes : 0;
    case TN_BITS: return bitmap_bytes;
    case TN_VALUES: return end * use.width_bytes;
    case TN_OFFSETS: return end ? (end + 1) * use.width_bytes : 0;
    case TN_STRING_DATA: return end ? TENON_UNMEASURED : 0;
    case TN_VIEW_SIZES: return tn_node_view_data_count(node) * use.width_bytes;
    default: return TENON_UNMEASURED;
  }
}

tenon_status tn_node_examine(const tenon_device *device, const tn_label *label, const tn_node *node, size_t index,
                             size_t offset_bytes, size_t bytes, tn_region *memory) {
  /* From its start, so that an offset cannot lead out of one allocation and into another. */
  tenon_status status = tn_examine(device, "it", node->array->buffers[index], offset_bytes + bytes, memory);
  /* Arrow's own library keeps a view's sizes on the host, wherever the array is. */
  const bool is_exempt = memory->on_host && tn_node_buffer_use(node, index).role == TN_VIEW_SIZES;
  if (status == TENON_OK && label && !is_exempt) status = tn_require_label_fits(device, *label, memory);
  return status == TENON_OK ? TENON_OK : tn_fail(status, "buffer %zu: %s", index, tn_reason());
}

/* Memory that is no allocation, such as the program's own that it has pinned, is for the producer to keep. */
static void borrow(tn_borrowed *borrowed, const tn_region *memory) {
  void *base = memory->place.base;
  if (!memory->is_tenons || (borrowed->count && borrowed->bases[borrowed->count - 1] == base)) return;
  if (tn_loan_begin(base) == TENON_OK) borrowed->bases[borrowed->count++] = base;
}

void tn_borrowed_return(tn_borrowed *borrowed) {
  while (borrowed->count) tn_loan_end(borrowed->bases[--borrowed->count]);
  free((void *)borrowed->bases);
  borrowed->bases = NULL;
}

tenon_status tn_borrow_buffers(const tenon_device *device, const tn_tree *tree, const tn_label *label,
                               tn_borrowed *borrowed) {
  borrowed->bases = calloc(tree->buffer_count + 1, sizeof *borrowed->bases);
  if (!borrowed->bases) return tn_out_of_memory();
  for (const tn_node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
    for (size_t i = 0; i < tn_node_buffer_count(node); i++) {
      const size_t bytes = tn_node_buffer_bytes(node, i);
      if (!bytes || (bytes == TENON_UNMEASURED && !node->array->buffers[i])) continue;
      tn_region memory;
      tenon_status status = tn_node_examine(device, label, node, i, 0, bytes == TENON_UNMEASURED ? 0 : bytes, &memory);
      /* Data that turns out to be empty may point anywhere, and a view's sizes may be on the host. */
      if (bytes == TENON_UNMEASURED && !memory.ops) continue;
      if (status == TENON_OK && tn_node_buffer_use(node, i).role != TN_VIEW_SIZES) {
        status = tn_require_region_usable(device, &memory);
      }
      if (status != TENON_OK) return tn_about_node(tree, node, status);
      borrow(borrowed, &memory);
    }
  }
  return TENON_OK;
}
