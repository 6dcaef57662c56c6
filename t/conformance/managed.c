/* Managed memory, from the host and from kernels. */
#include <stdlib.h>

#include "t/conformance/common.h"

enum { COUNT = 100000, SAMPLE_COUNT = 64 };

static void add_and_sync(tenon_stream *stream, size_t count, int *values) {
  EXPECT_OK(tenon_launch(stream, tap_kernel(common_module(), "add"), tenon_cover(count, BLOCK_THREADS),
                         TENON_ARGS(count, 2, values)));
  EXPECT_OK(tenon_sync(stream));
}

static int *managed_ones(tenon_memory kind) {
  tap_need("managed");
  int *values = tap_memory(kind, COUNT * sizeof *values);
  for (size_t i = 0; i < COUNT; i++) values[i] = 1;
  return values;
}

static void global_memory_is_shared_by_the_host_and_every_stream(void) {
  int *values = managed_ones(TENON_MEM_MANAGED);
  add_and_sync(tap_stream(), COUNT, values);
  expect_all(values, COUNT, 3);
  add_and_sync(tap_new_stream(), COUNT, values);
  expect_all(values, COUNT, 3 + 2);
}

static void the_host_uses_its_own_while_a_kernel_runs(void) {
  int *values = managed_ones(TENON_MEM_MANAGED_HOST);
  gate *held = close_gate(common_module(), tap_stream());
  for (size_t i = 0; i < COUNT; i++) values[i]++;
  expect_all(values, COUNT, 2);
  EXPECT(!held->timed_out);
}

static void attaching_gives_it_to_a_stream(void) {
  for (int kind = TENON_MEM_MANAGED; kind <= TENON_MEM_MANAGED_HOST; kind++) {
    int *values = managed_ones((tenon_memory)kind);
    tenon_stream *stream = tap_new_stream();
    EXPECT_OK(tenon_attach(stream, values));
    add_and_sync(stream, COUNT, values);
    expect_all(values, COUNT, 3);
  }
}

static void hints_change_no_result(void) {
  int *values = managed_ones(TENON_MEM_MANAGED);
  int wanted = 1;
  for (int advice = TENON_ADVISE_READ_MOSTLY; advice >= TENON_ADVISE_NOTHING; advice--) {
    for (int side = TENON_ON_DEVICE; side <= TENON_ON_HOST; side++) {
      EXPECT_OK(tenon_advise(tap_stream(), values + 1, KIB, (tenon_advice)advice, (tenon_side)side));
      EXPECT_OK(tenon_prefetch(tap_stream(), values, COUNT * sizeof *values, (tenon_side)side));
      add_and_sync(tap_stream(), COUNT, values);
      expect_all(values, COUNT, wanted += 2);
    }
  }
}

static void only_managed_memory_is_attached_or_advised(void) {
  int *values = managed_ones(TENON_MEM_MANAGED);
  void *others[] = {tap_memory(TENON_MEM_DEVICE, 1), tap_memory(TENON_MEM_PINNED, 1), tap_host_memory(1)};
  for (size_t i = 0; i < TN_COUNT(others); i++) {
    EXPECT_STATUS(tenon_attach(tap_stream(), others[i]), TENON_ERR_INVALID);
    EXPECT_STATUS(tenon_prefetch(tap_stream(), others[i], 1, TENON_ON_HOST), TENON_ERR_INVALID);
  }
  EXPECT_STATUS(tenon_attach(tap_stream(), values + 1), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_prefetch(tap_stream(), values + 1, COUNT * sizeof *values, TENON_ON_HOST), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_prefetch(tap_stream(), values, 1, (tenon_side)2), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_advise(tap_stream(), values, 1, (tenon_advice)4, TENON_ON_HOST), TENON_ERR_INVALID);
  EXPECT_OK(tenon_prefetch(tap_stream(), NULL, 0, TENON_ON_DEVICE));
}

/* Kernels touch all of it; the host touches samples. */
static void check_large(tenon_memory kind, bool attached, size_t count) {
  int *values = NULL;
  EXPECT_OK(tenon_alloc(tap_device(), kind, count * sizeof *values, (void **)&values));
  const size_t step = (count - 1) / SAMPLE_COUNT;
  if (attached) EXPECT_OK(tenon_attach(tap_stream(), values));
  EXPECT_OK(tenon_sync(tap_stream()));
  for (size_t i = 0; i < count; i += step) values[i] = (int)(i / step);
  EXPECT_OK(tenon_prefetch(tap_stream(), values, count * sizeof *values, TENON_ON_DEVICE));
  add_and_sync(tap_stream(), count, values);
  for (size_t i = 0; i < count; i += step) EXPECT_EQUAL(values[i], i / step + 2);
  EXPECT_OK(tenon_free(values));
}

static void half_of_the_free_memory_works_under_each_attachment(void) {
  tap_need("concurrent-managed");
  if (getenv("TAP_SMALL")) SKIP("TAP_SMALL is set");
  if (tn_starts_with(tap_spec(), "cpu"))
    SKIP("the CPU's managed memory is ordinary memory, half of which the machine needs");
  size_t free_bytes = 0;
  EXPECT_OK(tenon_device_free_bytes(tap_device(), &free_bytes));
  check_large(TENON_MEM_MANAGED, false, free_bytes / 2 / sizeof(int));
  check_large(TENON_MEM_MANAGED_HOST, true, free_bytes / 2 / sizeof(int));
}

TAP_MAIN_ON_DEVICES(TAP_CASE(global_memory_is_shared_by_the_host_and_every_stream),
                    TAP_CASE(the_host_uses_its_own_while_a_kernel_runs), TAP_CASE(attaching_gives_it_to_a_stream),
                    TAP_CASE(hints_change_no_result), TAP_CASE(only_managed_memory_is_attached_or_advised),
                    TAP_CASE(half_of_the_free_memory_works_under_each_attachment))
