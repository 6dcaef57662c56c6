/* Events. */
#include "toolkit/runtime/internal.h"

enum {
  ALL_FLAGS = cudaEventBlockingSync | cudaEventDisableTiming | cudaEventInterprocess,
  MILLISECONDS_PER_SECOND = 1000
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* of `spare`, and of each device's list */
static tn_event *spare;

/* Under the lock. */
static void dispose(tn_event *event) {
  event->is_live = false;
  *event->link = event->next;
  if (event->next) event->next->link = event->link;
  tenon_event_destroy(event->native);
  if (event->shared) tn_shared_event_release(event->shared);
  tn_nodes_free(&event->captured);
  event->next = spare;
  spare = event;
}

void tn_events_destroy(tn_device *device) {
  pthread_mutex_lock(&lock);
  while (device->events) dispose(device->events);
  pthread_mutex_unlock(&lock);
}

cudaError_t tn_event_create(unsigned flags, tn_event **event_out) {
  tn_device *device = NULL;
  tenon_event *native = NULL;
  TN_TRY(tn_device_current(&device));
  TN_TRY(tn_check(device, (flags & cudaEventDisableTiming ? tenon_event_create_untimed : tenon_event_create)(
                              device->handle, &native)));

  pthread_mutex_lock(&lock);
  tn_event *event = spare ? spare : calloc(1, sizeof *event);
  if (event) {
    spare = event->next;
    *event = (tn_event){.device = device,
                        .native = native,
                        .flags = flags,
                        .is_live = true,
                        .next = device->events,
                        .link = &device->events};
    if (event->next) event->next->link = &event->next;
    device->events = event;
  }
  pthread_mutex_unlock(&lock);
  if (!event) tenon_event_destroy(native);
  *event_out = event;
  return event ? cudaSuccess : cudaErrorMemoryAllocation;
}

cudaError_t tn_event_check(const tn_event *event) {
  return event && event->is_live ? event->device->fault : cudaErrorInvalidResourceHandle;
}

static cudaError_t destroy(tn_event *event) {
  const cudaError_t error = tn_event_check(event);
  if (error == cudaErrorInvalidResourceHandle) return error;
  pthread_mutex_lock(&lock);
  dispose(event);
  pthread_mutex_unlock(&lock);
  return error;
}

static cudaError_t create(tn_event **event, unsigned flags) {
  const bool is_shared = flags & cudaEventInterprocess;
  TN_VALID(event && !(flags & ~(unsigned)ALL_FLAGS) && (!is_shared || flags & cudaEventDisableTiming));
  TN_TRY(tn_event_create(flags, event));
  const cudaError_t error = is_shared ? tn_shared_event_create(*event) : cudaSuccess;
  if (error) (void)destroy(*event);
  return error;
}

cudaError_t tn_event_record(tn_event *event, tenon_stream *queue) {
  TN_TRY(tn_event_check(event));
  if (event->shared) return tn_shared_event_record(event, queue);
  TN_TRY(tn_check(event->device, tenon_event_record(queue, event->native)));
  event->capture_id = 0;
  event->is_recorded = true;
  return cudaSuccess;
}

cudaError_t tn_event_await(tn_event *event, tn_device *device, tenon_stream *queue) {
  TN_TRY(tn_event_check(event));
  if (event->shared) return tn_shared_event_await(event, device, queue);
  return tn_check(device, tenon_stream_wait(queue, event->native));
}

static cudaError_t query(tn_event *event) {
  TN_TRY(tn_event_check(event));
  TN_TRY(tn_capture_refuse_event(event));
  bool done = event->shared && tn_shared_event_is_done(event);
  if (!event->shared) TN_TRY(tn_check(event->device, tenon_event_done(event->native, &done)));
  return done ? cudaSuccess : cudaErrorNotReady;
}

static cudaError_t synchronize(tn_event *event) {
  TN_TRY(tn_event_check(event));
  TN_TRY(tn_capture_refuse_event(event));
  if (event->shared) tn_shared_event_sync(event);
  return tn_check(event->device, tenon_event_sync(event->native));
}

static cudaError_t check_timed(tn_event *event) {
  TN_TRY(tn_event_check(event));
  TN_TRY(tn_capture_refuse_event(event));
  return event->is_recorded && !(event->flags & cudaEventDisableTiming) ? cudaSuccess : cudaErrorInvalidResourceHandle;
}

static cudaError_t time_between(float *milliseconds, tn_event *start, tn_event *stop) {
  TN_VALID(milliseconds);
  TN_TRY(check_timed(start));
  TN_TRY(check_timed(stop));
  if (start->device != stop->device) return cudaErrorInvalidResourceHandle;
  TN_TRY(query(start));
  TN_TRY(query(stop));
  double seconds = 0;
  TN_TRY(tn_check(start->device, tenon_event_elapsed(start->native, stop->native, &seconds)));
  *milliseconds = (float)(seconds * MILLISECONDS_PER_SECOND);
  return cudaSuccess;
}

cudaError_t cudaEventCreate(cudaEvent_t *event) { return tn_result(create(event, cudaEventDefault)); }
cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned flags) { return tn_result(create(event, flags)); }
cudaError_t cudaEventDestroy(cudaEvent_t event) { return tn_result(destroy(event)); }
cudaError_t cudaEventQuery(cudaEvent_t event) { return tn_result(query(event)); }
cudaError_t cudaEventSynchronize(cudaEvent_t event) { return tn_result(synchronize(event)); }
cudaError_t cudaEventElapsedTime(float *milliseconds, cudaEvent_t start, cudaEvent_t stop) {
  return tn_result(time_between(milliseconds, start, stop));
}
