/* The sync event with which a device array passes from its producer's stream to its consumer's. */
#include "core/interop/sync_event.h"

#include <inttypes.h>
#include <tenon/native.h>

#include "core/runtime/recording.h"
#include "core/runtime/stream.h"

enum { NO_DEVICE_ID = -1 }; /* what Arrow advises for the CPU */

tenon_status tn_require_arrow_stream(const tenon_stream *stream) {
  TN_REQUIRE_OBJECT(stream);
  return tn_require_not_recording(stream, "exchanging an Arrow array");
}

tenon_status tn_sync_event_begin(tenon_stream *stream, tn_label label, tn_sync_event *sync,
                                 struct ArrowDeviceArray *described) {
  described->device_type = label.type;
  described->device_id = label.type == TN_TYPE_CPU ? NO_DEVICE_ID : label.id;
  if (label.type == TN_TYPE_CPU || !stream->device->ops->event_native) return tn_stream_sync(stream);

  tenon_status status = tenon_event_create(stream->device, &sync->event);
  if (status == TENON_OK) status = tenon_event_record(stream, sync->event);
  if (status != TENON_OK) return status;
  sync->native = tenon_event_native(sync->event);
  described->sync_event = (void *)&sync->native;
  return TENON_OK;
}

void tn_sync_event_end(tn_sync_event *sync) { tenon_event_destroy(sync->event); }

/* The handle that the array's first buffer of this type came from, or NULL. `has_buffers` is whether there is any. */
static tenon_device *find_owner(const tenon_device *device, const tn_tree *tree, int32_t type, bool *has_buffers) {
  for (const tn_node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
    for (size_t i = 0; i < tn_node_buffer_count(node); i++) {
      tn_region memory;
      if (!node->array->buffers[i] || tn_examine(device, "it", node->array->buffers[i], 1, &memory) != TENON_OK)
        continue;
      *has_buffers = true;
      if (memory.is_tenons && tn_backend_has_type(memory.owner, type)) return memory.owner;
    }
  }
  return NULL;
}

static tenon_status wait_on_host(tenon_device *owner, void *native_event) {
  tenon_stream *stream = NULL;
  tenon_status status = tn_stream_open(owner, &stream);
  if (status != TENON_OK) return status;
  status = tn_stream_wait_native(stream, native_event);
  if (status == TENON_OK) status = tn_stream_sync(stream);
  tn_stream_close(stream);
  return status;
}

static tenon_status await(tenon_stream *stream, const struct ArrowDeviceArray *array, const tn_tree *tree) {
  void *const *event = array->sync_event;
  if (event && (!*event || array->device_type == TN_TYPE_CPU)) {
    return tn_fail(TENON_ERR_INVALID, "its sync_event %s", *event ? "is set, but the CPU has none" : "points to NULL");
  }
  if (array->device_type == TN_TYPE_CPU || tn_backend_has_type(stream->device, array->device_type)) {
    return event ? tn_stream_wait_native(stream, *event) : TENON_OK;
  }
  bool has_buffers = false;
  tenon_device *owner = find_owner(stream->device, tree, array->device_type, &has_buffers);
  if (owner) return event ? wait_on_host(owner, *event) : TENON_OK;
  if (!has_buffers) return TENON_OK;
  return tn_fail(TENON_ERR_UNSUPPORTED,
                 "the %s backend cannot read device type %" PRId32 "; use a stream of that device",
                 stream->device->info.backend, array->device_type);
}

tenon_status tn_sync_event_await(tenon_stream *stream, const struct ArrowDeviceArray *array, const tn_tree *tree) {
  return tn_about_node(tree, tree->nodes, await(stream, array, tree));
}
