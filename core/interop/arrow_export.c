/* Exporting an Arrow array where it is. */
#include <stdlib.h>

#include "core/interop/handover.h"
#include "core/runtime/stream.h"

typedef struct {
  struct ArrowArray array;
  tn_handover handover;
} export_state;

static void release_export(struct ArrowArray *array) {
  export_state *state = array->private_data;
  state->array.release(&state->array);
  tn_handover_end(&state->handover);
  free(state);
  array->release = NULL;
}

static tenon_status wrap(tenon_stream *stream, struct ArrowArray *array, struct ArrowDeviceArray *exported) {
  export_state *state = calloc(1, sizeof *state);
  if (!state) return tn_out_of_memory();
  struct ArrowDeviceArray made = {.array = *array};
  tenon_status status =
      tn_handover_begin(stream, tn_label_of(stream->device, TENON_MEM_DEVICE), &state->handover, &made);
  if (status != TENON_OK) {
    tn_handover_end(&state->handover);
    free(state);
    return status;
  }
  state->array = *array;
  array->release = NULL;
  made.array.release = release_export;
  made.array.private_data = state;
  *exported = made;
  return TENON_OK;
}

static tenon_status export_array(tenon_stream *stream, const struct ArrowSchema *schema, struct ArrowArray *array,
                                 struct ArrowDeviceArray *exported) {
  TN_REQUIRE(exported);
  if (array != &exported->array) *exported = (struct ArrowDeviceArray){0};
  tenon_status status = tn_require_arrow_stream(stream);
  if (status != TENON_OK) return status;
  tn_tree tree;
  status = tn_tree_build(schema, array, &tree);
  if (status == TENON_OK) status = tn_check_buffers(stream->device, &tree, NULL);
  free(tree.nodes);
  return status == TENON_OK ? wrap(stream, array, exported) : status;
}

tenon_status tenon_arrow_export(tenon_stream *stream, const struct ArrowSchema *schema, struct ArrowArray *array,
                                struct ArrowDeviceArray *exported) {
  return TN_PUBLIC(export_array(stream, schema, array, exported));
}
