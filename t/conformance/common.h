/* What the conformance tests share: kernels.cu, and a way to hold a stream up. */
#ifndef TN_T_CONFORMANCE_COMMON_H
#define TN_T_CONFORMANCE_COMMON_H

#include <stdatomic.h>

#include "t/harness/fixture.h"

enum { BLOCK_THREADS = 256, KIB = 1024, MIB = 1024 * 1024 };

static inline tenon_module *common_module(void) { return tap_module("t/conformance/kernels.cu", NULL); }

typedef struct {
  atomic_int open, timed_out;
} gate;

static inline void open_gate(void *opened) { ((gate *)opened)->open = 1; }

/* Later work on the stream waits until the gate is opened, as it is when the case ends. On a GPU, loading a module or
 * giving memory back may wait for the gate too, so close it last. */
static inline gate *close_gate(tenon_module *module, tenon_stream *stream) {
  gate *closed = tap_memory(TENON_MEM_PINNED, sizeof *closed);
  closed->open = closed->timed_out = 0;
  tap_defer(open_gate, closed);
  EXPECT_OK(tenon_launch(stream, tap_kernel(module, "wait_for_gate"), tenon_blocks(1, 1), TENON_ARGS(closed)));
  return closed;
}

/* The kind of memory after this one, passing over the managed kinds on a device without the feature. */
static inline int next_kind(int kind, const char *feature) {
  const bool has_it = tenon_device_supports(tap_device(), feature, NULL) != TENON_SUPPORT_NONE;
  do kind++;
  while (!has_it && (kind == TENON_MEM_MANAGED || kind == TENON_MEM_MANAGED_HOST));
  return kind;
}

static inline int *pinned_ints(size_t count, int value) {
  int *values = tap_memory(TENON_MEM_PINNED, count * sizeof *values);
  for (size_t i = 0; i < count; i++) values[i] = value;
  return values;
}

static inline void expect_all(const int *values, size_t count, int wanted) {
  for (size_t i = 0; i < count; i++) EXPECT_THAT(values[i] == wanted, "[%zu] is %d, not %d", i, values[i], wanted);
}

static inline unsigned char *random_bytes(size_t bytes, uint64_t seed) {
  uint64_t *words = tap_host_memory(bytes + sizeof *words);
  for (size_t i = 0; i <= bytes / sizeof *words; i++) words[i] = tap_random(&seed);
  return (unsigned char *)words;
}

#endif
