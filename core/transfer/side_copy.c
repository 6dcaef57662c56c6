/* Small copies that wait for none of the user's streams.
 *
 * They have a stream of their own. Where streams share queues, that one can be held up too, and a write that is queued
 * cannot be taken back. So a harmless copy in the same direction goes first, and if it is slow the backend bypasses the
 * queues.
 */
#include "core/transfer/side_copy.h"

#include <stdlib.h>
#include <string.h>

#include "support/clock.h"

enum { SHARED_QUEUE_COUNT = 8 };

/* The bypass costs much memory, so until it is there a probe gets long enough to outlast any mere delay. */
static const double FIRST_PROBE_SECONDS = 30e-3, PROBE_SECONDS = 500e-6;

typedef struct {
  tenon_device *device;
  void *stream;
  pthread_mutex_t lock;
  void *host_word, *device_word; /* for probes; NULL where none are needed */
  bool has_bypass;
} side_stream;

static void count_streams(tenon_device *device);

static void destroy(void *object) {
  side_stream *side = object;
  const tenon_device *device = side->device;
  if (side->stream) {
    (void)device->ops->stream_sync(side->stream);
    device->ops->stream_destroy(side->stream);
  }
  if (side->host_word) device->ops->free(device->native, TENON_MEM_PINNED, side->host_word, sizeof(uint64_t));
  if (side->device_word) device->ops->free(device->native, TENON_MEM_DEVICE, side->device_word, sizeof(uint64_t));
  pthread_mutex_destroy(&side->lock);
  free(side);
}

static tenon_status allocate_word(const tenon_device *device, tenon_memory kind, void **word_out) {
  void *word = NULL;
  const tenon_status status = device->ops->alloc(device->native, kind, sizeof(uint64_t), &word);
  if (status == TENON_OK) *word_out = word;
  return status;
}

static tenon_status create(tenon_device *device) {
  side_stream *side = calloc(1, sizeof *side);
  if (!side) return tn_out_of_memory();
  side->device = device;
  pthread_mutex_init(&side->lock, NULL);
  void *stream = NULL;
  tenon_status status = device->ops->stream_create(device->native, &stream);
  if (status == TENON_OK) side->stream = stream;
  const bool probes = device->ops->copy_past_queues && device->ops->stream_query;
  if (status == TENON_OK && probes) status = allocate_word(device, TENON_MEM_PINNED, &side->host_word);
  if (status == TENON_OK && probes) status = allocate_word(device, TENON_MEM_DEVICE, &side->device_word);
  if (status != TENON_OK) {
    destroy(side);
    return status;
  }
  device->side_stream = (tn_part){side, destroy};
  if (probes) device->after_new_stream = count_streams;
  return TENON_OK;
}

/* On success the caller holds its lock. */
static tenon_status enter(tenon_device *device, side_stream **side) {
  pthread_mutex_lock(&device->lock);
  tenon_status status = device->side_stream.object ? TENON_OK : create(device);
  *side = device->side_stream.object;
  pthread_mutex_unlock(&device->lock);
  if (status == TENON_OK) pthread_mutex_lock(&(*side)->lock);
  return status;
}

static tenon_status copy_by_bypass(side_stream *side, void *dst, const void *src, size_t bytes, bool to_device) {
  side->has_bypass = true;
  return side->device->ops->copy_past_queues(side->device->native, dst, src, bytes, to_device);
}

/* Making the bypass takes longer than a kernel may be willing to wait, so it is made once it could be needed. */
static tenon_status leave(side_stream *side, tenon_status status) {
  if (side->device_word && !side->has_bypass && side->device->stream_count >= SHARED_QUEUE_COUNT) {
    (void)copy_by_bypass(side, NULL, NULL, 0, true);
  }
  pthread_mutex_unlock(&side->lock);
  return status;
}

static void count_streams(tenon_device *device) {
  side_stream *side = NULL;
  if (enter(device, &side) == TENON_OK) (void)leave(side, TENON_OK);
}

static tenon_status probe(const side_stream *side, bool to_device, bool *is_free) {
  const tenon_backend *ops = side->device->ops;
  tenon_status status = ops->stream_query(side->stream, is_free);
  if (status == TENON_OK && *is_free) {
    status = to_device ? ops->copy(side->stream, side->device_word, side->host_word, sizeof(uint64_t))
                       : ops->copy(side->stream, side->host_word, side->device_word, sizeof(uint64_t));
    *is_free = false;
  }
  const double end_seconds = tn_now_seconds() + (side->has_bypass ? PROBE_SECONDS : FIRST_PROBE_SECONDS);
  while (status == TENON_OK && !*is_free && tn_now_seconds() < end_seconds)
    status = ops->stream_query(side->stream, is_free);
  return status;
}

static tenon_status copy(side_stream *side, void *dst, const void *src, size_t bytes, bool to_device) {
  const tenon_device *device = side->device;
  if (side->device_word) {
    bool is_free = false;
    tenon_status status = probe(side, to_device, &is_free);
    if (status == TENON_OK && !is_free) status = copy_by_bypass(side, dst, src, bytes, to_device);
    if (status == TENON_OK ? !is_free : status != TENON_ERR_UNSUPPORTED) return status;
  }
  tenon_status status = device->ops->copy(side->stream, dst, src, bytes);
  return status == TENON_OK ? device->ops->stream_sync(side->stream) : status;
}

static tenon_status copy_once(tenon_device *device, void *dst, const void *src, size_t bytes, bool to_device) {
  if (device->traits.host_addressable) {
    memcpy(dst, src, bytes);
    return TENON_OK;
  }
  side_stream *side = NULL;
  tenon_status status = enter(device, &side);
  return status == TENON_OK ? leave(side, copy(side, dst, src, bytes, to_device)) : status;
}

tenon_status tn_side_copy_read(tenon_device *device, void *dst, const void *src, size_t bytes) {
  return copy_once(device, dst, src, bytes, false);
}

tenon_status tn_side_copy_write(tenon_device *device, void *dst, const void *src, size_t bytes) {
  return copy_once(device, dst, src, bytes, true);
}

tenon_status tn_side_copy_add(tenon_device *device, uint64_t *word, uint64_t add) {
  side_stream *side = NULL;
  tenon_status status = enter(device, &side);
  if (status != TENON_OK) return status;
  uint64_t value = 0;
  status = copy(side, &value, word, sizeof value, false);
  value += add;
  return leave(side, status == TENON_OK ? copy(side, word, &value, sizeof value, true) : status);
}
