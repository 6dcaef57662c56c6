/* What the tests of whole programs share: a checked handle, with the kernels of program.cu. */
#ifndef TN_T_CHECK_PROGRAM_H
#define TN_T_CHECK_PROGRAM_H

#include "t/harness/fixture.h"

enum { COUNT = 64, BYTES = COUNT * sizeof(int) };

typedef struct {
  tenon_device *device;
  tenon_module *module;
  tenon_stream *stream, *other;
} program;

static inline tenon_stream *new_stream(tenon_device *device) {
  tenon_stream *stream = NULL;
  EXPECT_OK(tenon_stream_create(device, &stream));
  tap_defer(tap_destroy_stream, stream);
  return stream;
}

static inline program start(const char *settings) {
  program all = {.device = tap_open(tap_format("cpu %s", settings))};
  EXPECT_OK(tenon_module_load(all.device, tap_source_path("t/check/program.cu"), NULL, &all.module));
  tap_defer(tap_destroy_module, all.module);
  all.stream = tenon_device_stream(all.device);
  all.other = new_stream(all.device);
  return all;
}

static inline void *memory(const program *all, tenon_memory kind, size_t bytes) {
  void *pointer = NULL;
  EXPECT_OK(tenon_alloc(all->device, kind, bytes, &pointer));
  tap_defer(tap_free_memory, pointer);
  return pointer;
}

static inline void *zeros(const program *all, tenon_memory kind) {
  void *values = memory(all, kind, BYTES);
  EXPECT_OK(tenon_fill(all->stream, values, "", 1, BYTES));
  EXPECT_OK(tenon_sync(all->stream));
  return values;
}

/* A finding may already be the status of this call, or of any later one. */
static inline tenon_status add_one(const program *all, tenon_stream *stream, int *values) {
  return tenon_launch(stream, tap_kernel(all->module, "add"), tenon_blocks(1, COUNT), TENON_ARGS(COUNT, 1, values));
}

static inline void expect_finding(tenon_stream *stream, const char *part) {
  EXPECT_STATUS(tenon_sync(stream), TENON_ERR_FAULT);
  EXPECT_MESSAGE(part);
}

#endif
