/* Arrow arrays made by hand, which last until the case ends and count their releases. */
#ifndef TN_T_INTEROP_SAMPLE_H
#define TN_T_INTEROP_SAMPLE_H

#include <stdatomic.h>
#include <tenon/arrow_abi.h>

#include "t/harness/fixture.h"

typedef struct {
  struct ArrowSchema schema;
  struct ArrowArray array;
  const void *buffers[4];
  atomic_int release_count;
} sample;

static inline void release_sample_schema(struct ArrowSchema *schema) { schema->release = NULL; }

static inline void release_sample(struct ArrowArray *array) {
  ((sample *)array->private_data)->release_count++;
  array->release = NULL;
}

static inline sample *new_sample(const char *name, const char *format, int64_t length, int64_t buffer_count) {
  sample *made = tap_host_memory(sizeof *made);
  made->schema = (struct ArrowSchema){.name = name, .format = format, .release = release_sample_schema};
  made->array = (struct ArrowArray){.length = length,
                                    .n_buffers = buffer_count,
                                    .buffers = made->buffers,
                                    .release = release_sample,
                                    .private_data = made};
  return made;
}

static inline sample *with_children(sample *parent, sample *const *children, size_t count) {
  parent->schema.n_children = parent->array.n_children = (int64_t)count;
  parent->schema.children = tap_host_memory(count * sizeof(void *));
  parent->array.children = tap_host_memory(count * sizeof(void *));
  for (size_t i = 0; i < count; i++) {
    parent->schema.children[i] = &children[i]->schema;
    parent->array.children[i] = &children[i]->array;
  }
  return parent;
}

/* "abc", "defg", and with 3 rows a null. */
static inline sample *sample_strings(int64_t length) {
  static const int32_t offsets[] = {0, 3, 7, 7};
  static const uint8_t validity = 3;
  sample *made = new_sample("name", "u", length, 3);
  made->array.null_count = length == 3;
  made->buffers[0] = length == 3 ? &validity : NULL;
  made->buffers[1] = offsets;
  made->buffers[2] = "abcdefg";
  return made;
}

static inline sample *sample_doubles(void) {
  static const double values[] = {1.5, 2.5, 4};
  sample *made = new_sample("mass", "g", 3, 2);
  made->buffers[1] = values;
  return made;
}

static inline sample *batch_of(sample *first, sample *second) {
  return with_children(new_sample("", "+s", first->array.length, 1), (sample *[]){first, second}, 2);
}

static inline void release_if_live(void *array) {
  if (((struct ArrowArray *)array)->release) ((struct ArrowArray *)array)->release(array);
}

/* A structure whose array is released with the case, unless it has been by then. */
static inline struct ArrowDeviceArray *new_device_array(void) {
  struct ArrowDeviceArray *array = tap_host_memory(sizeof *array);
  tap_defer(release_if_live, array);
  return array;
}

static inline struct ArrowDeviceArray *on_device(tenon_stream *stream, const sample *given) {
  struct ArrowDeviceArray *copy = new_device_array();
  EXPECT_OK(tenon_arrow_to_device(stream, &given->schema, &given->array, copy));
  return copy;
}

static inline size_t live_bytes(tenon_device *device, tenon_memory kind) {
  tenon_memory_statistics statistics;
  EXPECT_OK(tenon_memory_stats(device, kind, &statistics));
  return statistics.live_bytes;
}

#endif
