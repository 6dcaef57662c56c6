/* Events. */
#include <stdlib.h>
#include <tenon/native.h>

#include "core/runtime/device.h"
#include "core/runtime/recording.h"
#include "core/runtime/stream.h"

struct tenon_event {
  tenon_device *device;
  void *native;
  atomic_bool recorded;
  bool is_timed;
};

static tenon_status create(tenon_device *device, bool is_timed, tenon_event **event_out) {
  TN_REQUIRE_OUT(event_out);
  TN_REQUIRE_DEVICE(device);
  tenon_event *event = calloc(1, sizeof *event);
  if (!event) return tn_out_of_memory();

  event->is_timed = is_timed;
  tenon_status status = device->ops->event_create(device->native, is_timed, &event->native);
  if (status != TENON_OK) {
    free(event);
    return status;
  }
  event->device = tn_device_retain(device);
  *event_out = event;
  return TENON_OK;
}

static tenon_status record(tenon_stream *stream, tenon_event *event) {
  TN_REQUIRE_OBJECT(stream);
  TN_REQUIRE_OBJECT(event);
  tenon_status status = tn_require_same_device(stream->device, event->device, "event");
  if (status == TENON_OK) status = tn_require_not_recording(stream, "an event");
  if (status != TENON_OK) return status;

  status = tn_queued(stream, stream->device->ops->event_record(stream->native, event->native));
  if (status == TENON_OK) event->recorded = true;
  return status;
}

static tenon_status wait_on_host(tenon_event *event) {
  TN_REQUIRE_OBJECT(event);
  const tenon_status status = event->recorded ? event->device->ops->event_sync(event->native) : TENON_OK;
  tn_follow_host_functions();
  return status;
}

static tenon_status ask_if_done(tenon_event *event, bool *done) {
  TN_REQUIRE_OUT(done);
  TN_REQUIRE_OBJECT(event);
  *done = !event->recorded;
  const tenon_status status = *done ? TENON_OK : event->device->ops->event_query(event->native, done);
  tn_follow_host_functions();
  return status;
}

static tenon_status wait_on_stream(tenon_stream *stream, tenon_event *event) {
  TN_REQUIRE_OBJECT(stream);
  TN_REQUIRE_OBJECT(event);
  tenon_status status = tn_require_not_recording(stream, "a wait");
  if (status != TENON_OK) return status;
  if (!event->recorded || event->device->ops != stream->device->ops) return wait_on_host(event);
  return tn_queued(stream, stream->device->ops->stream_wait(stream->native, event->native));
}

static tenon_status time_between(tenon_event *start, tenon_event *stop, double *seconds) {
  TN_REQUIRE_OUT(seconds);
  TN_REQUIRE_OBJECT(start);
  TN_REQUIRE_OBJECT(stop);
  if (!start->is_timed || !stop->is_timed) {
    return tn_fail(TENON_ERR_INVALID, "the %s event is untimed; make it with tenon_event_create",
                   start->is_timed ? "stop" : "start");
  }
  if (!start->recorded || !stop->recorded) {
    return tn_fail(TENON_ERR_INVALID, "the %s event was never recorded; call tenon_event_record first",
                   start->recorded ? "stop" : "start");
  }
  if (!tn_same_device(start->device, stop->device)) {
    return tn_fail(TENON_ERR_INVALID, "the two events belong to different devices, whose clocks differ");
  }

  tenon_status status = wait_on_host(start);
  if (status == TENON_OK) status = wait_on_host(stop);
  return status == TENON_OK ? start->device->ops->event_elapsed(start->native, stop->native, seconds) : status;
}

tenon_status tenon_event_create(tenon_device *device, tenon_event **event) {
  return TN_PUBLIC(create(device, true, event));
}

tenon_status tenon_event_create_untimed(tenon_device *device, tenon_event **event) {
  return TN_PUBLIC(create(device, false, event));
}

tenon_status tenon_event_record(tenon_stream *stream, tenon_event *event) { return TN_PUBLIC(record(stream, event)); }

tenon_status tenon_event_sync(tenon_event *event) { return TN_PUBLIC(wait_on_host(event)); }

tenon_status tenon_event_done(tenon_event *event, bool *done) { return TN_PUBLIC(ask_if_done(event, done)); }

tenon_status tenon_stream_wait(tenon_stream *stream, tenon_event *event) {
  return TN_PUBLIC(wait_on_stream(stream, event));
}

tenon_status tenon_event_elapsed(tenon_event *start, tenon_event *stop, double *seconds) {
  return TN_PUBLIC(time_between(start, stop, seconds));
}

void tenon_event_destroy(tenon_event *event) {
  if (!event || !tn_device_is_usable(event->device)) return;
  event->device->ops->event_destroy(event->native);
  tn_device_release(event->device);
  free(event);
}

void *tenon_event_native(tenon_event *event) {
  if (!event || !tn_device_is_usable(event->device) || !event->device->ops->event_native) return NULL;
  return event->device->ops->event_native(event->native);
}

tenon_status tn_stream_wait_native(tenon_stream *stream, void *native_event) {
  TN_REQUIRE_OBJECT(stream);
  TN_REQUIRE(native_event);
  const tenon_device *device = stream->device;
  if (!device->ops->stream_wait_native) {
    return tn_fail(TENON_ERR_UNSUPPORTED, "the %s backend has no native events to wait for", device->info.backend);
  }
  tenon_status status = tn_require_not_recording(stream, "a wait");
  return status == TENON_OK ? tn_queued(stream, device->ops->stream_wait_native(stream->native, native_event)) : status;
}

tenon_status tenon_stream_wait_native(tenon_stream *stream, void *native_event) {
  return TN_PUBLIC(tn_stream_wait_native(stream, native_event));
}
