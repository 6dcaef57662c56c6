/* A little of everything, for a device on the fake driver. */
#ifndef TN_T_CUDA_WORKOUT_H
#define TN_T_CUDA_WORKOUT_H

#include "t/cuda/driver.h"

enum { COUNT = 64, KIND_COUNT = TENON_MEM_MANAGED_HOST + 1, FEWEST_CALLS = 50 };

/* One of each thing. */
typedef struct {
  const char *spec;
  tenon_device *device;
  tenon_stream *stream;
  tenon_event *event;
  tenon_module *module;
  tenon_kernel *kernel;
  void *memory[KIND_COUNT];
} belongings;

/* Makes whatever is still missing, so it can be called again after a failure. */
static inline tenon_status acquire(belongings *all) {
  tenon_status status = all->device ? TENON_OK : tenon_device_open(all->spec, &all->device);
  if (status == TENON_OK && !all->stream) status = tenon_stream_create(all->device, &all->stream);
  if (status == TENON_OK && !all->event) status = tenon_event_create(all->device, &all->event);
  if (status == TENON_OK && !all->module)
    status = tenon_module_load(all->device, tap_source_path("t/cuda/kernels/plain.cu"), NULL, &all->module);
  if (status == TENON_OK) status = tenon_module_kernel(all->module, "add", &all->kernel);
  for (int kind = 0; kind < KIND_COUNT && status == TENON_OK; kind++) {
    if (!all->memory[kind])
      status = tenon_alloc(all->device, (tenon_memory)kind, COUNT * sizeof(int), &all->memory[kind]);
  }
  return status;
}

static inline tenon_status launch(const belongings *all) {
  return tenon_launch(all->stream, all->kernel, tenon_blocks(1, 1), TENON_ARGS(0, 0, NULL));
}

static inline tenon_status move_data(const belongings *all) {
  const int pattern = 0x01020304;
  int result = 0;
  void *counter = NULL;
  tenon_status status = tenon_fill(all->stream, all->memory[TENON_MEM_DEVICE], &pattern, sizeof pattern, COUNT);
  if (status == TENON_OK) status = tenon_module_symbol(all->module, "counter", &counter, NULL);
  if (status == TENON_OK) status = tenon_copy(all->stream, counter, all->memory[TENON_MEM_DEVICE], sizeof result);
  int *pinned = all->memory[TENON_MEM_PINNED];
  if (status == TENON_OK) status = tenon_copy(all->stream, pinned, counter, sizeof result);
  if (status == TENON_OK) status = tenon_copy(all->stream, pinned + 1, pinned, sizeof result);
  if (status == TENON_OK) status = tenon_copy(all->stream, &result, pinned + 1, sizeof result);
  if (status == TENON_OK) EXPECT_EQUAL(result, pattern);
  return status;
}

static inline tenon_status work(belongings *all) {
  size_t number = 0;
  double seconds = 0;
  tenon_status status = acquire(all);
  if (status == TENON_OK) status = move_data(all);
  if (status == TENON_OK) status = tenon_attach(all->stream, all->memory[TENON_MEM_MANAGED_HOST]);
  if (status == TENON_OK) status = tenon_device_free_bytes(all->device, &number);
  if (status == TENON_OK) status = tenon_kernel_good_block_threads(all->kernel, 0, &number);
  if (status == TENON_OK) status = tenon_kernel_max_cooperative_blocks(all->kernel, 1, 0, &number);
  if (status == TENON_OK) status = launch(all);
  if (status == TENON_OK) status = tenon_event_record(all->stream, all->event);
  if (status == TENON_OK) status = tenon_stream_wait(tenon_device_stream(all->device), all->event);
  if (status == TENON_OK) status = tenon_event_elapsed(all->event, all->event, &seconds);
  if (status == TENON_OK) status = tenon_sync(all->stream);
  return status;
}

/* The device goes first, and what core pools goes with its last object. Whether every free succeeded. */
static inline bool release(belongings *all) {
  tenon_device_close(all->device);
  tenon_stream_destroy(all->stream);
  tenon_event_destroy(all->event);
  tenon_module_destroy(all->module);
  bool freed = true;
  for (int kind = 0; kind < KIND_COUNT; kind++) freed &= tenon_free(all->memory[kind]) == TENON_OK;
  return freed;
}

#endif
