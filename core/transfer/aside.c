/* Small copies that wait for none of the user's streams, whose kernels may be waiting for them. */
#include "core/transfer/aside.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  const tenon_backend *ops;
  void *stream;
  pthread_mutex_t adding;
} aside;

static void destroy(void *object) {
  aside *side = object;
  side->ops->stream_destroy(side->stream);
  pthread_mutex_destroy(&side->adding);
  free(side);
}

static tenon_status create(tenon_device *device) {
  aside *side = calloc(1, sizeof *side);
  if (!side) return tn_out_of_memory();
  side->ops = device->ops;
  tenon_status status = side->ops->stream_create(device->native, &side->stream);
  if (status != TENON_OK) {
    free(side);
    return status;
  }
  pthread_mutex_init(&side->adding, NULL);
  device->aside = (tn_part){side, destroy};
  return TENON_OK;
}

static tenon_status aside_of(tenon_device *device, aside **side) {
  pthread_mutex_lock(&device->lock);
  tenon_status status = device->aside.object ? TENON_OK : create(device);
  *side = device->aside.object;
  pthread_mutex_unlock(&device->lock);
  return status;
}

static tenon_status copy(const aside *side, void *dst, const void *src, size_t bytes) {
  tenon_status status = side->ops->copy(side->stream, dst, src, bytes);
  return status == TENON_OK ? side->ops->stream_sync(side->stream) : status;
}

tenon_status tn_aside_copy(tenon_device *device, void *dst, const void *src, size_t bytes) {
  if (device->traits.host_addressable) {
    memcpy(dst, src, bytes);
    return TENON_OK;
  }
  aside *side = NULL;
  tenon_status status = aside_of(device, &side);
  return status == TENON_OK ? copy(side, dst, src, bytes) : status;
}

tenon_status tn_aside_add(tenon_device *device, uint64_t *word, uint64_t add) {
  aside *side = NULL;
  tenon_status status = aside_of(device, &side);
  if (status != TENON_OK) return status;
  uint64_t value = 0;
  pthread_mutex_lock(&side->adding);
  status = copy(side, &value, word, sizeof value);
  value += add;
  if (status == TENON_OK) status = copy(side, word, &value, sizeof value);
  pthread_mutex_unlock(&side->adding);
  return status;
}
