/* Shapes, and the limits on them. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/file.h"
#include "t/conformance/common.h"

enum { MOST_GRID_Y = 65535, MOST_BLOCK_THREADS = 1024, MOST_BLOCK_Z = 64, BOUNDED_THREADS = 128 };

static void saxpy_gives_what_a_loop_gives(void) {
  const size_t n = 100003;
  float *x = tap_host_memory(n * sizeof *x);
  for (size_t i = 0; i < n; i++) x[i] = (float)i;
  float *y = tap_upload(x, n * sizeof *x);
  EXPECT_OK(tenon_launch(tap_stream(), tap_kernel(common_module(), "saxpy"), tenon_cover(n, BLOCK_THREADS),
                         TENON_ARGS(n, 2.0, tap_upload(x, n * sizeof *x), y)));
  y = tap_download(y, n * sizeof *y);
  for (size_t i = 0; i < n; i++) EXPECT_THAT(y[i] == 3 * x[i], "y[%zu] is %g", i, y[i]);
}

static void a_grid_in_three_dimensions_runs_each_thread_once(void) {
  const tenon_dim size = {37, 11, 5};
  const size_t bytes = size.x * size.y * size.z * sizeof(unsigned);
  unsigned *cells = tap_upload(tap_host_memory(bytes), bytes);
  EXPECT_OK(tenon_launch(tap_stream(), tap_kernel(common_module(), "number_cells"),
                         tenon_cover3(size, (tenon_dim){8, 3, 2}), TENON_ARGS(size.x, size.y, size.z, cells)));
  cells = tap_download(cells, bytes);
  for (size_t i = 0; i < bytes / sizeof *cells; i++) EXPECT_EQUAL(cells[i], i + 1);
}

static void blocks_share_memory_across_barriers(void) {
  const size_t blocks = 9;
  int *values = pinned_ints(blocks * BOUNDED_THREADS, 0);
  int wanted = 0;
  for (size_t i = 0; i < blocks * BOUNDED_THREADS; i++) wanted += values[i] = (int)(i * i);
  int *total = tap_upload(&(int){0}, sizeof *total);
  EXPECT_OK(tenon_launch(tap_stream(), tap_kernel(common_module(), "sum_blocks"), tenon_blocks(blocks, BOUNDED_THREADS),
                         TENON_ARGS(values, total)));
  EXPECT_EQUAL(*(int *)tap_download(total, sizeof *total), wanted);
}

static void all_of_the_dynamic_shared_memory_can_be_used(void) {
  tenon_shape shape = tenon_blocks(1, BLOCK_THREADS);
  shape.shared_bytes = tenon_device_describe(tap_device())->max_shared_bytes;
  const size_t n = shape.shared_bytes / sizeof(int);
  int *values = pinned_ints(n, 0);
  for (size_t i = 0; i < n; i++) values[i] = (int)i;
  tenon_kernel *reverse = tap_kernel(common_module(), "reverse_through_shared");
  EXPECT_OK(tenon_launch(tap_stream(), reverse, shape, TENON_ARGS(n, values)));
  EXPECT_OK(tenon_sync(tap_stream()));
  for (size_t i = 0; i < n; i++) EXPECT_EQUAL(values[i], n - 1 - i);
}

static void an_empty_grid_runs_nothing_but_checks_arguments(void) {
  tenon_kernel *trap = tap_kernel(common_module(), "trap");
  EXPECT_OK(tenon_launch(tap_stream(), trap, tenon_cover(0, BLOCK_THREADS), TENON_NO_ARGS));
  EXPECT_OK(tenon_launch(tap_stream(), trap, tenon_cover3((tenon_dim){4, 0, 4}, (tenon_dim){2, 2, 2}), TENON_NO_ARGS));
  EXPECT_STATUS(tenon_launch(tap_stream(), trap, tenon_blocks(0, 1), TENON_ARGS(1)), TENON_ERR_INVALID);
  EXPECT_OK(tenon_sync(tap_stream()));
}

static void a_shape_past_the_limits_is_refused_and_the_device_lives(void) {
  tenon_module *module = common_module();
  const tenon_dim one = {1, 1, 1};
  const tenon_shape shapes[] = {
      {.grid = {1, 0, 1}, .block = one},
      {.grid = {1, 1, 0}, .block = one},
      {.grid = one, .block = {1, 0, 0}},
      tenon_cover(1, 0),
      tenon_blocks(1, MOST_BLOCK_THREADS + 1),
      {.grid = one, .block = {MOST_BLOCK_THREADS, 2, 1}},
      {.grid = one, .block = {1, 1, MOST_BLOCK_Z + 1}},
      {.grid = {1, MOST_GRID_Y + 1, 1}, .block = one},
      {.grid = {1, 1, MOST_GRID_Y + 1}, .block = one},
      tenon_blocks((size_t)INT32_MAX + 1, 1),
      tenon_blocks((size_t)UINT32_MAX + 2, 1),
      tenon_blocks(1, (size_t)UINT32_MAX + 2),
      tenon_cover(SIZE_MAX, BLOCK_THREADS),
      {.grid = one, .block = one, .shared_bytes = tenon_device_describe(tap_device())->max_shared_bytes + 1},
      {.grid = one, .block = one, .shared_bytes = (size_t)UINT32_MAX + 1},
      {.grid = {INT32_MAX, 1, 1}, .block = one, .flags = TENON_COOPERATIVE},
  };
  const bool cooperates = tenon_device_supports(tap_device(), "cooperative", NULL) != TENON_SUPPORT_NONE;
  for (size_t i = 0; i < TN_COUNT(shapes) && (cooperates || !shapes[i].flags); i++) {
    tenon_status status = tenon_launch(tap_stream(), tap_kernel(module, "trap"), shapes[i], TENON_NO_ARGS);
    EXPECT_THAT(status == TENON_ERR_LAUNCH, "shape %zu gave %s", i, tenon_status_name(status));
    EXPECT_MESSAGE("trap");
  }
  EXPECT_STATUS(tenon_launch(tap_stream(), tap_kernel(module, "sum_blocks"), tenon_blocks(1, BOUNDED_THREADS + 1),
                             TENON_ARGS(NULL, NULL)),
                TENON_ERR_LAUNCH);

  const tenon_shape tallest = {.grid = {1, MOST_GRID_Y, 1}, .block = one};
  EXPECT_OK(tenon_launch(tap_stream(), tap_kernel(module, "nothing"), tallest, TENON_NO_ARGS));
  EXPECT_OK(tenon_sync(tap_stream()));
}

static void reserved_fields_and_unknown_flags_are_invalid(void) {
  tenon_kernel *nothing = tap_kernel(common_module(), "nothing");
  for (size_t i = 0; i <= 3; i++) {
    tenon_shape shape = tenon_blocks(1, 1);
    *(i < 3 ? &shape.reserved[i] : &shape.flags) = 2;
    EXPECT_STATUS(tenon_launch(tap_stream(), nothing, shape, TENON_NO_ARGS), TENON_ERR_INVALID);
  }
}

static void the_queries_give_shapes_that_launch(void) {
  tap_need("cooperative");
  tenon_module *module = common_module();
  size_t threads = 0;
  EXPECT_OK(tenon_kernel_good_block_threads(tap_kernel(module, "sum_blocks"), 0, &threads));
  EXPECT(threads > 0 && threads <= BOUNDED_THREADS);

  tenon_kernel *nothing = tap_kernel(module, "nothing");
  tenon_shape shape = tenon_blocks(0, threads);
  shape.flags = TENON_COOPERATIVE;
  EXPECT_OFFERED(tenon_kernel_max_cooperative_blocks(nothing, threads, 0, &shape.grid.x));
  EXPECT(shape.grid.x > 0);
  EXPECT_OK(tenon_launch(tap_stream(), nothing, shape, TENON_NO_ARGS));
  shape.grid.x++;
  EXPECT_STATUS(tenon_launch(tap_stream(), nothing, shape, TENON_NO_ARGS), TENON_ERR_LAUNCH);
  EXPECT_OK(tenon_sync(tap_stream()));
}

static size_t resident_bytes(void) {
  tn_text pages = {0};
  EXPECT_EQUAL(tn_file_read("/proc/self/statm", KIB, &pages), 0);
  size_t bytes = strtoul(strchr(pages.data, ' '), NULL, 0) * (size_t)sysconf(_SC_PAGESIZE);
  tn_text_free(&pages);
  return bytes;
}

static void a_million_queued_launches_leave_memory_flat(void) {
  if (getenv("TAP_SMALL")) SKIP("TAP_SMALL is set");
  const int warm_up_count = 10000;
  const int launch_count = 1000000;
  tenon_kernel *add = tap_kernel(common_module(), "add");
  int *total = tap_upload(&(int){0}, sizeof *total);
  size_t bytes_before = 0;
  for (int i = 0; i < warm_up_count + launch_count; i++) {
    if (i == warm_up_count) bytes_before = resident_bytes();
    EXPECT_OK(tenon_launch(tap_stream(), add, tenon_blocks(1, 1), TENON_ARGS(1, 1, total)));
  }
  EXPECT_THAT(resident_bytes() < bytes_before + (size_t)2 * MIB, "it grew by %zu bytes",
              resident_bytes() - bytes_before);
  EXPECT_EQUAL(*(int *)tap_download(total, sizeof *total), warm_up_count + launch_count);
}

static void a_fault_is_reported_and_releases_still_work(void) {
  tenon_module *module = common_module();
  tenon_stream *stream = tap_new_stream();
  void *memory = NULL;
  EXPECT_OK(tenon_alloc(tap_device(), TENON_MEM_DEVICE, 1, &memory));
  tenon_status status = tenon_launch(stream, tap_kernel(module, "trap"), tenon_blocks(1, 1), TENON_NO_ARGS);
  EXPECT(status == TENON_OK || status == TENON_ERR_FAULT);

  /* A release that waits for the work must not swallow its fault. */
  EXPECT_OK(tenon_free(memory));
  EXPECT_STATUS(tenon_sync(stream), TENON_ERR_FAULT);
  EXPECT_MESSAGE("tenon_sync: ");
  EXPECT_STATUS(tenon_sync(stream), TENON_ERR_FAULT);
}

static void values_of_the_described_sizes_launch(void) {
  tenon_kernel *add = tap_kernel(common_module(), "add");
  tenon_kernel_info info;
  EXPECT_OK(tenon_kernel_describe(add, &info));
  EXPECT(info.parameter_count == 3 && info.static_shared_bytes == 0 && info.max_block_threads >= BLOCK_THREADS);
  EXPECT(tenon_kernel_parameter_bytes(add, 1) == sizeof(int) && tenon_kernel_parameter_bytes(add, 3) == 0);

  size_t count = 4;
  int amount = 2;
  int *values = pinned_ints(count, 1);
  const tenon_shape shape = tenon_blocks(1, count);
  EXPECT_STATUS(tenon_launch_values(tap_stream(), add, &shape, NULL), TENON_ERR_INVALID);
  EXPECT_OK(tenon_launch_values(tap_stream(), add, &shape, (void *[]){&count, &amount, (void *)&values}));
  EXPECT_OK(tenon_sync(tap_stream()));
  expect_all(values, count, 3);
}

TAP_MAIN_ON_DEVICES(
    TAP_CASE(values_of_the_described_sizes_launch), TAP_CASE(saxpy_gives_what_a_loop_gives),
    TAP_CASE(a_grid_in_three_dimensions_runs_each_thread_once), TAP_CASE(blocks_share_memory_across_barriers),
    TAP_CASE(all_of_the_dynamic_shared_memory_can_be_used), TAP_CASE(an_empty_grid_runs_nothing_but_checks_arguments),
    TAP_CASE(a_shape_past_the_limits_is_refused_and_the_device_lives),
    TAP_CASE(reserved_fields_and_unknown_flags_are_invalid), TAP_CASE(the_queries_give_shapes_that_launch),
    TAP_CASE(a_million_queued_launches_leave_memory_flat), TAP_ISOLATED(a_fault_is_reported_and_releases_still_work))
