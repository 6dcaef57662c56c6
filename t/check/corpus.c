/* Runs one kernel of the corpus, on any backend. */
#include "t/check/corpus.h"

#include <limits.h>
#include <stdio.h>

#define TRY(call)                          \
  do {                                     \
    const tenon_status status = (call);    \
    if (status != TENON_OK) return status; \
  } while (0)

typedef struct {
  tenon_device *device;
  tenon_module *module;
  tenon_stream *stream, *other;
  tenon_event *event;
  int *x, *y, *z, *allocated_z;
  int counting[CORPUS_COUNT];
} scene;

tenon_status corpus_load(tenon_device *device, const char *top, bool has_bugs, tenon_module **module) {
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/t/check/kernels/all.cu", top);
  return tenon_module_load(device, path, (const char *const[]){has_bugs ? "-DBUG=1" : "-DBUG=0", NULL}, module);
}

static tenon_status launch(const scene *all, tenon_stream *stream, const char *name, tenon_shape shape) {
  tenon_kernel *kernel = NULL;
  TRY(tenon_module_kernel(all->module, name, &kernel));
  return tenon_launch(stream, kernel, shape, TENON_ARGS(all->x, all->y, all->z, (int)CORPUS_COUNT));
}

static tenon_status clear(tenon_stream *stream, int *values) {
  return tenon_fill(stream, values, &(int){0}, sizeof *values, CORPUS_COUNT);
}

static tenon_status make_memory(scene *all, corpus_setup setup, bool has_bug) {
  for (int i = 0; i < CORPUS_COUNT; i++) all->counting[i] = i;
  TRY(tenon_alloc(all->device, TENON_MEM_DEVICE, CORPUS_BYTES, (void **)&all->x));
  TRY(tenon_alloc(all->device, TENON_MEM_DEVICE, CORPUS_BYTES, (void **)&all->y));
  TRY(tenon_alloc(all->device, setup == Z_HALF_BY_HOST ? TENON_MEM_MANAGED : TENON_MEM_DEVICE, CORPUS_BYTES,
                  (void **)&all->allocated_z));
  all->z = all->allocated_z;
  TRY(tenon_copy(all->stream, all->x, all->counting, CORPUS_BYTES));
  TRY(clear(all->stream, all->y));

  const int written = has_bug ? CORPUS_COUNT / 2 : CORPUS_COUNT;
  if (setup == Z_HALF_COPIED) TRY(tenon_copy(all->stream, all->z, all->counting, (size_t)written * sizeof(int)));
  if (setup == Z_ZEROS || setup >= Z_FREED) TRY(clear(all->stream, all->z));
  TRY(tenon_sync(all->stream));
  for (int i = 0; setup == Z_HALF_BY_HOST && i < written; i++) all->z[i] = i;
  return TENON_OK;
}

static tenon_status spoil_pointer(scene *all, corpus_setup setup) {
  if (setup == Z_NULL) all->z = NULL;
  if (setup == Z_HOST) all->z = all->counting;
  if (setup != Z_FREED) return TENON_OK;
  all->allocated_z = NULL;
  return tenon_free(all->z);
}

static tenon_status start_other_stream(scene *all, corpus_setup setup, bool has_bug) {
  TRY(tenon_stream_create(all->device, &all->other));
  TRY(tenon_event_create(all->device, &all->event));
  if (setup == Z_AFTER_FILL) {
    TRY(clear(all->other, all->z));
  } else {
    TRY(launch(all, all->other, setup == Z_AFTER_KERNEL ? "write_z" : "read_z", tenon_blocks(1, CORPUS_COUNT)));
  }
  TRY(tenon_event_record(all->other, all->event));
  return has_bug ? TENON_OK : tenon_stream_wait(all->stream, all->event);
}

static tenon_status play(scene *all, const corpus_case *item, bool has_bug) {
  TRY(make_memory(all, item->setup, has_bug));
  if (has_bug) TRY(spoil_pointer(all, item->setup));
  if (item->setup >= Z_AFTER_KERNEL) TRY(start_other_stream(all, item->setup, has_bug));
  tenon_shape shape = tenon_blocks(item->blocks, item->threads);
  shape.shared_bytes = item->shared_bytes;
  shape.flags = item->is_cooperative ? TENON_COOPERATIVE : 0;
  TRY(launch(all, all->stream, item->name, shape));
  return tenon_sync(all->stream);
}

tenon_status corpus_run(tenon_device *device, tenon_module *module, const corpus_case *item, bool has_bug) {
  scene all = {.device = device, .module = module, .stream = tenon_device_stream(device)};
  const tenon_status status = play(&all, item, has_bug);
  tenon_stream_destroy(all.other);
  tenon_event_destroy(all.event);
  tenon_free(all.allocated_z);
  tenon_free(all.y);
  tenon_free(all.x);
  return status;
}
