/* An event that other processes can use: two counts of its records in a file, which host functions raise and wait for.
 */
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>
#include "support/descriptor.h"
#include "toolkit/runtime/internal.h"

enum { POLL_NANOSECONDS = 20000 };

typedef struct {
  _Atomic uint64_t queued, reached;
} record_counts;

_Static_assert(sizeof(record_counts) == TN_SHARED_EVENT_BYTES, "an importer checks the size of the file");

typedef struct tn_shared_event {
  record_counts *counts;
  int descriptor;
  atomic_size_t references; /* the event's, and one for each queued host function */
} shared_event;

typedef struct {
  shared_event *shared;
  uint64_t record;
} queued_record;

cudaError_t tn_shared_event_map(int descriptor, tn_event *event) {
  shared_event *shared = malloc(sizeof *shared);
  void *counts =
      shared ? mmap(NULL, sizeof(record_counts), PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0) : MAP_FAILED;
  if (counts == MAP_FAILED) {
    free(shared);
    close(descriptor);
    return cudaErrorMemoryAllocation;
  }
  *shared = (shared_event){counts, descriptor, 1};
  event->shared = shared;
  return cudaSuccess;
}

cudaError_t tn_shared_event_create(tn_event *event) {
  const int descriptor = tn_descriptor_in_memory("tenon-event", sizeof(record_counts));
  return descriptor >= 0 ? tn_shared_event_map(descriptor, event) : cudaErrorOperatingSystem;
}

void tn_shared_event_release(shared_event *shared) {
  if (--shared->references) return;
  munmap(shared->counts, sizeof *shared->counts);
  close(shared->descriptor);
  free(shared);
}

static void wait_until_reached(const record_counts *counts, uint64_t record) {
  while (counts->reached < record) nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
}

static void reach(void *context) {
  queued_record *queued = context;
  _Atomic uint64_t *reached = &queued->shared->counts->reached;
  for (uint64_t seen = *reached;
       seen < queued->record && !atomic_compare_exchange_weak(reached, &seen, queued->record);)
    continue;
  tn_shared_event_release(queued->shared);
  free(queued);
}

static void await(void *context) {
  queued_record *queued = context;
  wait_until_reached(queued->shared->counts, queued->record);
  tn_shared_event_release(queued->shared);
  free(queued);
}

static cudaError_t queue_call(tn_device *device, tenon_stream *queue, tenon_host_function *function,
                              queued_record what) {
  queued_record *queued = malloc(sizeof *queued);
  if (!queued) return cudaErrorMemoryAllocation;
  *queued = what;
  what.shared->references++;
  const tenon_status status = tenon_stream_call(queue, function, queued);
  if (status == TENON_OK) return cudaSuccess;
  what.shared->references--;
  free(queued);
  return tn_check(device, status);
}

cudaError_t tn_shared_event_record(tn_event *event, tenon_stream *queue) {
  return queue_call(event->device, queue, reach, (queued_record){event->shared, ++event->shared->counts->queued});
}

cudaError_t tn_shared_event_await(tn_event *event, tn_device *device, tenon_stream *queue) {
  if (tn_shared_event_is_done(event)) return cudaSuccess;
  return queue_call(device, queue, await, (queued_record){event->shared, event->shared->counts->queued});
}

bool tn_shared_event_is_done(const tn_event *event) {
  const uint64_t record = event->shared->counts->queued;
  return event->shared->counts->reached >= record;
}

void tn_shared_event_sync(const tn_event *event) {
  wait_until_reached(event->shared->counts, event->shared->counts->queued);
}

int tn_shared_event_descriptor(const tn_event *event) { return event->shared->descriptor; }
