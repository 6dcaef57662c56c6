/* Streams of Arrow batches that copy each batch to the device, or to the host, as it is asked for. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/interop/arrow_copy.h"

typedef struct {
  struct ArrowArrayStream host; /* the source is one of these two; the other has no `release` */
  struct ArrowDeviceArrayStream device;
  struct ArrowSchema schema;
  tenon_stream *stream;
  char *message; /* of the latest failure */
} relay;

/* Returns `error`, an errno value. */
static int note_failure(relay *state, int error, const char *message) {
  free(state->message);
  state->message = message ? strdup(message) : NULL;
  return error;
}

static int from_source(relay *state, int error) {
  if (!error) return 0;
  return note_failure(
      state, error,
      state->host.release ? state->host.get_last_error(&state->host) : state->device.get_last_error(&state->device));
}

static int from_copy(relay *state, tenon_status status) {
  switch (status) {
    case TENON_OK: return 0;
    case TENON_ERR_INVALID: return note_failure(state, EINVAL, tn_reason());
    case TENON_ERR_UNSUPPORTED: return note_failure(state, ENOSYS, tn_reason());
    case TENON_ERR_NO_MEMORY: return note_failure(state, ENOMEM, tn_reason());
    default: return note_failure(state, EIO, tn_reason());
  }
}

static int get_schema(relay *state, struct ArrowSchema *schema) {
  return from_source(state, state->host.release ? state->host.get_schema(&state->host, schema)
                                                : state->device.get_schema(&state->device, schema));
}

/* Leaves the source alone. */
static void free_relay(relay *state) {
  if (state->schema.release) state->schema.release(&state->schema);
  tenon_stream_destroy(state->stream);
  free(state->message);
  free(state);
}

static tenon_status new_relay(tenon_device *device, relay source, relay **state_out) {
  TN_REQUIRE_DEVICE(device);
  if (!source.host.release && !source.device.release) return tn_fail(TENON_ERR_INVALID, "the source is released");
  relay *state = malloc(sizeof *state);
  if (!state) return tn_out_of_memory();
  *state = source;

  tenon_status status = tenon_stream_create(device, &state->stream);
  const int error = status == TENON_OK ? get_schema(state, &state->schema) : 0;
  if (error) {
    state->schema.release = NULL;
    status =
        tn_fail(TENON_ERR_INVALID, "the source gives no schema: %s", state->message ? state->message : strerror(error));
  }
  if (status != TENON_OK) {
    free_relay(state);
    return status;
  }
  *state_out = state;
  return TENON_OK;
}

/* ---- To the device ---- */

static int get_device_schema(struct ArrowDeviceArrayStream *self, struct ArrowSchema *schema) {
  return get_schema(self->private_data, schema);
}

static int get_next_on_device(struct ArrowDeviceArrayStream *self, struct ArrowDeviceArray *copy) {
  relay *state = self->private_data;
  struct ArrowArray batch = {0};
  *copy = (struct ArrowDeviceArray){0};
  int error = from_source(state, state->host.get_next(&state->host, &batch));
  if (error || !batch.release) return error;
  error = from_copy(state, tn_arrow_to_device(state->stream, &state->schema, &batch, copy));
  batch.release(&batch);
  return error;
}

static const char *get_device_error(struct ArrowDeviceArrayStream *self) {
  return ((relay *)self->private_data)->message;
}

static void release_device_stream(struct ArrowDeviceArrayStream *self) {
  relay *state = self->private_data;
  state->host.release(&state->host);
  free_relay(state);
  self->release = NULL;
}

static tenon_status stream_to_device(tenon_device *device, struct ArrowArrayStream *source,
                                     struct ArrowDeviceArrayStream *batches) {
  TN_REQUIRE(batches);
  *batches = (struct ArrowDeviceArrayStream){0};
  TN_REQUIRE(source);
  relay *state = NULL;
  tenon_status status = new_relay(device, (relay){.host = *source}, &state);
  if (status != TENON_OK) return status;
  source->release = NULL;
  *batches = (struct ArrowDeviceArrayStream){tn_label_of(device, TENON_MEM_DEVICE).type,
                                             get_device_schema,
                                             get_next_on_device,
                                             get_device_error,
                                             release_device_stream,
                                             state};
  return TENON_OK;
}

/* ---- To the host ---- */

static int get_host_schema(struct ArrowArrayStream *self, struct ArrowSchema *schema) {
  return get_schema(self->private_data, schema);
}

static int get_next_on_host(struct ArrowArrayStream *self, struct ArrowArray *copy) {
  relay *state = self->private_data;
  struct ArrowDeviceArray batch = {0};
  *copy = (struct ArrowArray){0};
  int error = from_source(state, state->device.get_next(&state->device, &batch));
  if (error || !batch.array.release) return error;
  error = from_copy(state, tn_arrow_to_host(state->stream, &state->schema, &batch, copy));
  batch.array.release(&batch.array);
  return error;
}

static const char *get_host_error(struct ArrowArrayStream *self) { return ((relay *)self->private_data)->message; }

static void release_host_stream(struct ArrowArrayStream *self) {
  relay *state = self->private_data;
  state->device.release(&state->device);
  free_relay(state);
  self->release = NULL;
}

static tenon_status stream_to_host(tenon_device *device, struct ArrowDeviceArrayStream *source,
                                   struct ArrowArrayStream *batches) {
  TN_REQUIRE(batches);
  *batches = (struct ArrowArrayStream){0};
  TN_REQUIRE(source);
  relay *state = NULL;
  tenon_status status = new_relay(device, (relay){.device = *source}, &state);
  if (status != TENON_OK) return status;
  source->release = NULL;
  *batches = (struct ArrowArrayStream){get_host_schema, get_next_on_host, get_host_error, release_host_stream, state};
  return TENON_OK;
}

tenon_status tenon_arrow_stream_to_device(tenon_device *device, struct ArrowArrayStream *source,
                                          struct ArrowDeviceArrayStream *batches) {
  return TN_PUBLIC(stream_to_device(device, source, batches));
}

tenon_status tenon_arrow_stream_to_host(tenon_device *device, struct ArrowDeviceArrayStream *source,
                                        struct ArrowArrayStream *batches) {
  return TN_PUBLIC(stream_to_host(device, source, batches));
}
