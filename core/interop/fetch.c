/* Reading many small ranges of any memory on the host, with one wait for them all. */
#include "core/interop/fetch.h"

#include <string.h>

#include "core/copy/copy.h"
#include "core/memory/alloc.h"
#include "core/runtime/stream.h"

/* Copying a gap of this size costs less than a call to the driver. */
enum { BRIDGED_GAP_BYTES = 16 << 10 };

typedef struct {
  const char *in_place; /* or NULL, and it arrives in the buffer at: */
  size_t offset_bytes;
} range;

/* Ranges of one allocation that lie close together, which one copy brings. */
typedef struct {
  const char *source;
  const void *allocation;
  size_t bytes, offset_bytes;
} run;

/* Whether the host reads the memory where it is, once the stream is idle. */
static bool is_read_in_place(const tenon_device *device, const tn_region *memory) {
  return !memory->ops || (memory->is_tenons && memory->owner->traits.host_addressable) ||
         (memory->on_host && device->traits.host_addressable);
}

static run *run_that_reaches(const tn_fetch *fetch, const char *source, const tn_region *memory) {
  if (!fetch->runs.bytes) return NULL;
  run *last = (run *)(void *)(fetch->runs.data + fetch->runs.bytes) - 1;
  const bool is_near = (uintptr_t)source - (uintptr_t)last->source <= last->bytes + BRIDGED_GAP_BYTES;
  return is_near && last->allocation && last->allocation == memory->place.base ? last : NULL;
}

static size_t place_in_buffer(tn_fetch *fetch, const char *source, size_t bytes, const tn_region *memory) {
  run *last = run_that_reaches(fetch, source, memory);
  if (!last) {
    const run added = {source, memory->place.base, bytes, fetch->buffer_bytes};
    tn_text_add_bytes(&fetch->runs, &added, sizeof added);
    fetch->buffer_bytes += bytes;
    return added.offset_bytes;
  }
  const size_t skipped_bytes = (size_t)(source - last->source);
  if (skipped_bytes + bytes > last->bytes) last->bytes = skipped_bytes + bytes;
  fetch->buffer_bytes = last->offset_bytes + last->bytes;
  return last->offset_bytes + skipped_bytes;
}

size_t tn_fetch_add(tn_fetch *fetch, const void *source, size_t bytes, const tn_region *memory) {
  const tenon_device *device = fetch->stream->device;
  range added = {source, 0};
  if (!is_read_in_place(device, memory)) added = (range){NULL, place_in_buffer(fetch, source, bytes, memory)};
  fetch->needs_wait |= memory->ops || device->traits.host_addressable;
  const size_t number = fetch->ranges.bytes / sizeof added;
  tn_text_add_bytes(&fetch->ranges, &added, sizeof added);
  return number;
}

tenon_status tn_fetch_run(tn_fetch *fetch) {
  if (fetch->ranges.failed || fetch->runs.failed) return tn_out_of_memory();
  tenon_status status = tn_alloc(fetch->stream->device, TENON_MEM_PINNED, fetch->buffer_bytes, (void **)&fetch->buffer);
  const run *runs = (const void *)fetch->runs.data;
  for (size_t i = 0; i < fetch->runs.bytes / sizeof *runs && status == TENON_OK; i++) {
    status = tn_copy(fetch->stream, fetch->buffer + runs[i].offset_bytes, runs[i].source, runs[i].bytes);
  }
  return status == TENON_OK && fetch->needs_wait ? tn_stream_sync(fetch->stream) : status;
}

const char *tn_fetch_result(const tn_fetch *fetch, size_t number) {
  const range *found = (const range *)(const void *)fetch->ranges.data + number;
  return found->in_place ? found->in_place : fetch->buffer + found->offset_bytes;
}

void tn_fetch_reset(tn_fetch *fetch) {
  tn_text_free(&fetch->ranges);
  tn_text_free(&fetch->runs);
  tn_free(fetch->buffer);
  *fetch = (tn_fetch){.stream = fetch->stream};
}

int64_t tn_read_integer(const char *bytes, size_t width_bytes) {
  union {
    int16_t of_16;
    int32_t of_32;
    int64_t of_64;
  } value = {.of_64 = 0};
  memcpy(&value, bytes, width_bytes);
  if (width_bytes == sizeof value.of_16) return value.of_16;
  return width_bytes == sizeof value.of_32 ? value.of_32 : value.of_64;
}
