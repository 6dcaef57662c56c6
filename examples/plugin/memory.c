/* Memory, copies and fills. Core has checked every pointer and size, and pools what `alloc` gives it. */
#include <stdlib.h>
#include <string.h>

#include "simple.h"

enum { ALIGNMENT_BYTES = 256 };

/* The host reaches all of this device's memory, so every kind is the same. */
static tenon_status alloc(void *handle, tenon_memory kind, size_t bytes, void **pointer) {
  simple_device *device = handle;
  (void)kind;
  size_t used_bytes = device->used_bytes;
  do {
    if (bytes > device->capacity_bytes - used_bytes)
      return core->fail(TENON_ERR_NO_MEMORY, "the device is full; raise `capacity` in [simple]");
  } while (!atomic_compare_exchange_weak(&device->used_bytes, &used_bytes, used_bytes + bytes));
  if (posix_memalign(pointer, ALIGNMENT_BYTES, bytes) == 0) return TENON_OK;
  device->used_bytes -= bytes;
  return OUT_OF_MEMORY();
}

static void release(void *handle, tenon_memory kind, void *pointer, size_t bytes) {
  simple_device *device = handle;
  (void)kind;
  free(pointer);
  device->used_bytes -= bytes;
}

static tenon_status device_free_bytes(void *handle, size_t *bytes) {
  const simple_device *device = handle;
  *bytes = device->capacity_bytes - device->used_bytes;
  return TENON_OK;
}

typedef struct {
  void *dst;
  const void *src;
  size_t bytes;
} copying;

static tenon_status run_copy(void *engine_stream, void *state) {
  const copying *job = state;
  (void)engine_stream;
  memcpy(job->dst, job->src, job->bytes);
  return TENON_OK;
}

static tenon_status copy(void *stream, void *dst, const void *src, size_t bytes) {
  return simple_queue(stream, run_copy, &(copying){dst, src, bytes}, sizeof(copying));
}

typedef struct {
  char *dst;
  size_t pattern_bytes, count;
  char pattern[SIMPLE_PATTERN_BYTES]; /* a copy: the caller's is valid during the call only */
} filling;

static tenon_status run_fill(void *engine_stream, void *state) {
  const filling *job = state;
  (void)engine_stream;
  for (size_t i = 0; i < job->count; i++) memcpy(job->dst + i * job->pattern_bytes, job->pattern, job->pattern_bytes);
  return TENON_OK;
}

static tenon_status fill(void *stream, void *dst, const void *pattern, size_t pattern_bytes, size_t count) {
  filling job = {.dst = dst, .pattern_bytes = pattern_bytes, .count = count};
  memcpy(job.pattern, pattern, pattern_bytes);
  return simple_queue(stream, run_fill, &job, sizeof job);
}

void add_memory_entries(tenon_backend *table) {
  table->alloc = alloc;
  table->free = release;
  table->device_free_bytes = device_free_bytes;
  table->copy = copy;
  table->fill = fill;
}
