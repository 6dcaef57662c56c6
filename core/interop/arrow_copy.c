/* Copying the slice of an Arrow array into one allocation, which the copy's arrays share. */
#include "core/interop/arrow_copy.h"

#include <limits.h>
#include <stdlib.h>

#include "core/interop/handover.h"
#include "core/interop/landing.h"
#include "core/interop/pieces.h"
#include "core/interop/spans.h"
#include "core/memory/alloc.h"
#include "core/runtime/stream.h"

/* A consumer may move a child out and release its parent, so every array holds a reference. */
typedef struct {
  atomic_size_t references;
  char *memory;
  bool is_ordinary;
  tn_landing landing; /* `memory`, if it is ordinary */
  tn_handover handover;
  struct ArrowArray arrays[]; /* one for each node; then a pointer to each, and the buffers */
} holder;

static void free_holder(holder *shared) {
  if (!shared) return;
  if (shared->is_ordinary) {
    tn_landing_give_back(shared->landing);
  } else {
    tn_free(shared->memory);
  }
  tn_handover_end(&shared->handover);
  free(shared);
}

static void release_array(struct ArrowArray *array) {
  holder *shared = array->private_data;
  for (int64_t i = 0; i < array->n_children; i++) {
    if (array->children[i]->release) array->children[i]->release(array->children[i]);
  }
  if (array->dictionary && array->dictionary->release) array->dictionary->release(array->dictionary);
  array->release = NULL;
  if (atomic_fetch_sub(&shared->references, 1) == 1) free_holder(shared);
}

bool tn_arrow_is_in_own_memory(const struct ArrowArray *array) {
  return array->release == release_array && !((const holder *)array->private_data)->is_ordinary;
}

static void fill_arrays(holder *shared, const tn_tree *tree, const tn_piece *pieces) {
  struct ArrowArray **addresses = (struct ArrowArray **)(void *)(shared->arrays + tree->count);
  const void **buffers = (const void **)(addresses + tree->count);
  for (size_t i = 0; i < tree->buffer_count; i++) {
    buffers[i] = pieces[i].bytes ? shared->memory + pieces[i].offset_bytes : NULL;
  }
  for (size_t i = 0; i < tree->count; i++) {
    const tn_node *node = &tree->nodes[i];
    addresses[i] = &shared->arrays[i];
    shared->arrays[i] = (struct ArrowArray){
        .length = node->length,
        .null_count = tn_node_null_count(node),
        .offset = node->format.layout == TN_LAYOUT_RUN_END ? node->start : 0, /* the run ends are copied as they are */
        .n_buffers = node->array->n_buffers,
        .n_children = node->array->n_children,
        .buffers = buffers + node->first_buffer,
        .children = node->array->n_children ? addresses + node->first_child : NULL,
        .dictionary = node->array->dictionary ? &shared->arrays[node->first_child] : NULL,
        .release = release_array,
        .private_data = shared};
  }
  atomic_init(&shared->references, tree->count);
}

/* Gives where the piece starts in its buffer. */
static size_t describe_piece(const tn_node *node, size_t index, tn_buffer_span span, tn_piece *piece) {
  const tn_buffer_use use = tn_node_buffer_use(node, index);
  size_t start_bytes = (size_t)node->start * use.width_bytes;
  size_t end_bytes = tn_node_buffer_bytes(node, index);
  const bool is_bitmap = use.role == TN_VALIDITY || use.role == TN_BITS;
  if (is_bitmap) start_bytes = end_bytes ? (size_t)node->start / CHAR_BIT : 0;
  if (use.role == TN_VIEW_SIZES) start_bytes = 0;
  if (use.role == TN_STRING_DATA || use.role == TN_VIEW_DATA) {
    start_bytes = (size_t)span.first;
    end_bytes = (size_t)span.end;
  }
  piece->bytes = piece->source_bytes = end_bytes - start_bytes;
  if (is_bitmap && piece->bytes) {
    piece->skipped_bits = (unsigned)(node->start % CHAR_BIT);
    piece->bytes = ((size_t)node->length + CHAR_BIT - 1) / CHAR_BIT;
  }
  if (use.role == TN_OFFSETS) {
    piece->base = span.first;
    piece->width_bytes = use.width_bytes;
    if (!piece->bytes) piece->bytes = use.width_bytes; /* an empty array still has its one offset, 0 */
  }
  return start_bytes;
}

static tenon_status find_pieces(const tenon_device *device, const tn_tree *tree, tn_label label,
                                const tn_buffer_span *spans, tn_piece *pieces) {
  for (const tn_node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
    for (size_t i = 0; i < tn_node_buffer_count(node); i++) {
      tn_piece *piece = &pieces[node->first_buffer + i];
      const size_t start_bytes = describe_piece(node, i, spans[node->first_buffer + i], piece);
      if (!piece->source_bytes) continue;
      tenon_status status = tn_node_examine(device, &label, node, i, start_bytes, piece->source_bytes, &piece->memory);
      if (status != TENON_OK) return tn_about_node(tree, node, status);
      piece->source = (const char *)node->array->buffers[i] + start_bytes;
    }
  }
  return TENON_OK;
}

/* Tenon's own copies outlast the work that reads them; any other source may go as soon as the call returns. */
static bool must_wait(const tenon_device *device, const struct ArrowArray *source, const tn_piece *pieces,
                      size_t count) {
  if (tn_arrow_is_in_own_memory(source)) return false;
  for (size_t i = 0; i < count; i++) {
    if (pieces[i].memory.ops == device->ops) return true;
  }
  return false;
}

/* `kind` is NULL for ordinary host memory. */
static tenon_status fill_holder(tenon_stream *stream, const tn_tree *tree, tn_piece *pieces, const tenon_memory *kind,
                                holder *shared) {
  tenon_device *device = stream->device;
  size_t bytes = 0;
  shared->is_ordinary = !kind;
  tenon_status status = tn_pieces_place(pieces, tree->buffer_count, &bytes);
  if (status != TENON_OK) return status;
  status = kind ? tn_alloc(device, *kind, bytes, (void **)&shared->memory) : tn_landing_take(bytes, &shared->landing);
  if (status != TENON_OK) return status;
  if (!kind) shared->memory = shared->landing.memory;

  const bool writable = !kind || *kind == TENON_MEM_PINNED || device->traits.host_addressable;
  status = tn_pieces_move(stream, pieces, tree->buffer_count, shared->memory, writable);
  if (status != TENON_OK) (void)tn_stream_wait_idle(stream);
  if (status == TENON_OK && must_wait(device, tree->nodes[0].array, pieces, tree->buffer_count)) {
    status = tn_stream_sync(stream);
  }
  return status;
}

static tenon_status copy_tree(tenon_stream *stream, const tn_tree *tree, tn_label label, const tenon_memory *kind,
                              struct ArrowDeviceArray *copy) {
  const size_t node_bytes = sizeof(struct ArrowArray) + sizeof(void *);
  holder *shared = calloc(1, sizeof *shared + tree->count * node_bytes + tree->buffer_count * sizeof(void *));
  tn_buffer_span *spans = calloc(tree->buffer_count + 1, sizeof *spans);
  tn_piece *pieces = calloc(tree->buffer_count + 1, sizeof *pieces);

  tenon_status status =
      shared && spans && pieces ? tn_find_spans(stream, tree, label, true, spans) : tn_out_of_memory();
  if (status == TENON_OK) status = find_pieces(stream->device, tree, label, spans, pieces);
  if (status == TENON_OK) status = fill_holder(stream, tree, pieces, kind, shared);
  if (status == TENON_OK && kind) {
    status = tn_handover_begin(stream, tn_label_of(stream->device, *kind), &shared->handover, copy);
  }
  if (status == TENON_OK) {
    fill_arrays(shared, tree, pieces);
    copy->array = shared->arrays[0];
  } else {
    free_holder(shared);
  }
  free(spans);
  free(pieces);
  return status;
}

static tenon_status copy_array(tenon_stream *stream, const struct ArrowSchema *schema,
                               const struct ArrowDeviceArray *source, const tenon_memory *kind,
                               struct ArrowDeviceArray *copy) {
  TN_REQUIRE(copy);
  if (copy == source)
    return tn_fail(TENON_ERR_INVALID, "the copy would overwrite its source; give it another structure");
  *copy = (struct ArrowDeviceArray){0};
  TN_REQUIRE(source);
  tenon_status status = tn_require_arrow_stream(stream);
  if (status != TENON_OK) return status;

  tn_tree tree;
  status = tn_tree_build(schema, &source->array, &tree);
  if (status == TENON_OK) status = tn_handover_await(stream, source, &tree);
  if (status == TENON_OK) status = copy_tree(stream, &tree, tn_label_of_array(source), kind, copy);
  free(tree.nodes);
  return status;
}

tenon_status tn_arrow_to_device(tenon_stream *stream, const struct ArrowSchema *schema, const struct ArrowArray *source,
                                struct ArrowDeviceArray *copy) {
  const tenon_memory kind = TENON_MEM_DEVICE;
  if (!source || (const void *)source == copy) return copy_array(stream, schema, (const void *)source, &kind, copy);
  return copy_array(stream, schema, &(struct ArrowDeviceArray){.array = *source, .device_type = TN_TYPE_CPU}, &kind,
                    copy);
}

tenon_status tn_arrow_to_host(tenon_stream *stream, const struct ArrowSchema *schema,
                              const struct ArrowDeviceArray *source, struct ArrowArray *copy) {
  if (!copy || (const void *)source == copy) return copy_array(stream, schema, source, NULL, (void *)copy);
  struct ArrowDeviceArray made;
  tenon_status status = copy_array(stream, schema, source, NULL, &made);
  *copy = made.array;
  return status;
}

tenon_status tenon_arrow_to_device(tenon_stream *stream, const struct ArrowSchema *schema,
                                   const struct ArrowArray *source, struct ArrowDeviceArray *copy) {
  return TN_PUBLIC(tn_arrow_to_device(stream, schema, source, copy));
}

tenon_status tenon_arrow_to_host(tenon_stream *stream, const struct ArrowSchema *schema,
                                 const struct ArrowDeviceArray *source, struct ArrowArray *copy) {
  return TN_PUBLIC(tn_arrow_to_host(stream, schema, source, copy));
}

tenon_status tenon_arrow_copy(tenon_stream *stream, const struct ArrowSchema *schema,
                              const struct ArrowDeviceArray *source, tenon_memory kind, struct ArrowDeviceArray *copy) {
  return TN_PUBLIC(copy_array(stream, schema, source, &kind, copy));
}
