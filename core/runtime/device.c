/* Opening and closing devices. */
#include "core/runtime/device.h"

#include <stdlib.h>

#include "core/runtime/deferred.h"
#include "core/runtime/stream.h"
#include "core/runtime/traced.h"

static void describe(tenon_device *device, int index) {
  const tenon_device_traits *traits = &device->traits;
  device->info = (tenon_device_info){
      .backend = device->backend.plugin->name,
      .name = traits->name,
      .passed_over = device->backend.passed_over,
      .index = index,
      .memory_bytes = traits->memory_bytes,
      .max_shared_bytes = traits->max_shared_bytes,
      .warp_size = traits->warp_size,
      .max_block_threads = traits->max_block_threads,
      .compute_units = traits->compute_units,
      .target = traits->target,
  };
}

static tenon_status open_native(tenon_device *device) {
  const tn_choice *backend = &device->backend;
  int index = 0;
  tenon_status status = tn_config_device_index(backend->config, backend->device_count, &index);
  if (status != TENON_OK) return status;
  if (index >= backend->device_count) {
    return tn_fail(TENON_ERR_NO_DEVICE, "there is no device %s:%d; the backend has %d, numbered from 0",
                   backend->plugin->name, index, backend->device_count);
  }
  device->ops = &backend->plugin->ops;
  status = device->ops->device_open(backend->settings, index, &device->traits, &device->native);
  if (status == TENON_OK) describe(device, index);
  return status;
}

tenon_status tn_device_open(const char *spec, tenon_device **device_out) {
  TN_REQUIRE_OUT(device_out);
  if (tn_in_host_function()) return tn_fail_as_unusable("device");
  const double start_seconds = tn_now_seconds();
  tenon_device *device = calloc(1, sizeof *device);
  if (!device) return tn_out_of_memory();
  device->fork_count = tn_fork_count;
  atomic_init(&device->references, 1);

  tenon_status status = tn_choose(spec, NULL, &device->backend);
  if (status != TENON_OK) goto free_device;
  status = open_native(device);
  if (status != TENON_OK) goto free_choice;
  status = tn_stream_open(device, &device->stream);
  if (status != TENON_OK) goto close_native;
  status = tn_traced_open(device);
  if (status != TENON_OK) goto close_stream;

  pthread_mutex_init(&device->lock, NULL);
  pthread_mutex_init(&device->compile_lock, NULL);
  tn_log(device->backend.settings, "opened %s:%d, %s", device->info.backend, device->info.index, device->info.name);
  if (device->timer) tn_trace_note(&(tn_activity){TN_TRACE_OPEN, .name = device->info.name}, start_seconds);
  *device_out = device;
  return TENON_OK;

close_stream:
  tn_stream_close(device->stream);
  if (device->timer) tn_timer_destroy(device->timer);
close_native:
  device->ops->device_close(device->native);
free_choice:
  tn_choice_free(&device->backend);
free_device:
  free(device);
  return status;
}

static void finish_closing(void *object) {
  tenon_device *device = object;
  tn_part_release(&device->pools);
  device->ops->device_close(device->native);
  tn_choice_free(&device->backend);
  free(device);
}

void tn_device_release(tenon_device *device) {
  if (atomic_fetch_sub_explicit(&device->references, 1, memory_order_acq_rel) != 1) return;
  tn_stream_close(device->stream);
  tn_part_release(&device->side_stream);
  tn_part_release(&device->staging);
  tn_part_release(&device->copy_kernels);
  if (device->timer) tn_timer_destroy(device->timer);
  pthread_mutex_destroy(&device->lock);
  pthread_mutex_destroy(&device->compile_lock);
  tn_release_when_clear(device, device->last_free_epoch, (tn_part){device, finish_closing});
}

tenon_status tn_require_same_device(const tenon_device *of_stream, const tenon_device *of_thing, const char *thing) {
  if (tn_same_device(of_stream, of_thing)) return TENON_OK;
  return tn_fail(TENON_ERR_INVALID, "the %s belongs to %s:%d, but the stream to %s:%d; make one for each device", thing,
                 of_thing->info.backend, of_thing->info.index, of_stream->info.backend, of_stream->info.index);
}

tenon_status tenon_device_open(const char *spec, tenon_device **device) {
  return TN_PUBLIC(tn_device_open(spec, device));
}

void tenon_device_close(tenon_device *device) {
  if (!device || !tn_device_is_usable(device)) return;
  /* Nobody can end this recording any more, and what it keeps would keep the device. */
  if (tn_is_recording(device->stream)) (void)tn_recording_end(device->stream, NULL);
  if (device->timer) {
    if (device->references == 1) (void)tn_stream_wait_idle(device->stream); /* as the release is about to */
    tn_trace_leave(device->backend.config);
  }
  tn_device_release(device);
  tn_deferred_sweep();
}

/* The stream may hold the last reference to its device. */
void tenon_stream_destroy(tenon_stream *stream) {
  if (!stream || !tn_device_is_usable(stream->device) || stream == stream->device->stream) return;
  tenon_device *device = stream->device;
  tn_stream_close(stream);
  tn_device_release(device);
  tn_deferred_sweep();
}

const tenon_device_info *tenon_device_describe(const tenon_device *device) { return device ? &device->info : NULL; }

static tenon_status count_devices(const char *spec, int *count) {
  TN_REQUIRE_OUT(count);
  tn_choice backend;
  tenon_status status = tn_choose(spec, NULL, &backend);
  if (status != TENON_OK) return status;
  *count = backend.device_count;
  tn_choice_free(&backend);
  return TENON_OK;
}

tenon_status tenon_device_count(const char *spec, int *count) { return TN_PUBLIC(count_devices(spec, count)); }

static tenon_status count_free_bytes(tenon_device *device, size_t *bytes) {
  TN_REQUIRE_OUT(bytes);
  TN_REQUIRE_DEVICE(device);
  return device->ops->device_free_bytes(device->native, bytes);
}

tenon_status tenon_device_free_bytes(tenon_device *device, size_t *bytes) {
  return TN_PUBLIC(count_free_bytes(device, bytes));
}
