/* Barriers, shared memory, indices, and a kernel's run-time library. */
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "support/file.h"
#include "t/language/run.h"

enum { THREADS = 64, MOST_THREADS = 1024 };

static tenon_module *kernels(void) {
  return tap_module("t/language/block.cu", OPTIONS("--kernel=bounded_instance<32>"));
}

static void barrier_votes_leave_out_returned_threads(void) {
  enum { STAYING = 70, NOT_MULTIPLES_OF_3 = 46 };
  const unsigned wanted[] = {STAYING * NOT_MULTIPLES_OF_3, STAYING, 0, STAYING, 0};
  const unsigned *words = run_for_words(kernels(), "barrier_votes", tenon_blocks(1, 100), TN_COUNT(wanted));
  for (unsigned i = 0; i < TN_COUNT(wanted); i++) EXPECT_WORD(words, i, wanted[i]);
}

static void returned_threads_do_not_hold_up_a_barrier(void) {
  const unsigned *words = run_for_words(kernels(), "shrinking_sum", tenon_blocks(10, MOST_THREADS), 10);
  for (unsigned i = 0; i < 10; i++) EXPECT_WORD(words, i, MOST_THREADS * (MOST_THREADS - 1) / 2 + MOST_THREADS * i);
}

static void dynamic_arrays_start_at_one_address(void) {
  enum { FLOAT_ONE = 0x3f800000, FIXED = 7 };
  const unsigned wanted[] = {FLOAT_ONE, FLOAT_ONE, FLOAT_ONE, FIXED, 2};
  tenon_shape shape = tenon_blocks(1, 1);
  shape.shared_bytes = 100;
  const unsigned *words = run_for_words(kernels(), "dynamic_aliases", shape, TN_COUNT(wanted));
  for (unsigned i = 0; i < TN_COUNT(wanted); i++) EXPECT_WORD(words, i, wanted[i]);
}

static void shared_variables_may_be_spelled_in_any_order(void) {
  enum { VARIABLES = 8 };
  const unsigned *words = run_for_words(kernels(), "shared_spellings", tenon_blocks(100, THREADS), 100);
  for (unsigned i = 0; i < 100; i++) EXPECT_WORD(words, i, VARIABLES * i);
}

static void barriers_work_in_recursion(void) {
  enum { ROTATIONS = 5 };
  const unsigned *words = run_for_words(kernels(), "barrier_in_recursion", tenon_blocks(1, THREADS), THREADS);
  for (unsigned i = 0; i < THREADS; i++) EXPECT_WORD(words, i, (i + ROTATIONS) % THREADS);
}

static void barriers_work_behind_function_pointers(void) {
  tenon_module *module = tap_module("t/language/pointers.cu", NULL);
  tenon_shape shape = tenon_blocks(1, THREADS);
  shape.shared_bytes = THREADS * sizeof(unsigned);
  EXPECT_OK(tenon_launch(tap_stream(), tap_kernel(module, "choose"), tenon_blocks(1, 1), TENON_NO_ARGS));
  const unsigned *words = run_for_words(module, "call_chosen", shape, THREADS);
  for (unsigned i = 0; i < THREADS; i++) EXPECT_WORD(words, i, THREADS - 1 - i);
}

static void large_local_arrays_survive_a_barrier(void) {
  enum { LAST = 49999 };
  if (strncmp(tap_spec(), "cpu", 3) != 0) SKIP("a GPU would set aside 200 kB for every thread that it can hold");
  const unsigned *words = run_for_words(kernels(), "large_locals", tenon_blocks(1, THREADS), THREADS);
  for (unsigned i = 0; i < THREADS; i++) EXPECT_WORD(words, i, LAST + 2 * i);
}

static void launch_bounds_limit_the_block(void) {
  const struct {
    const char *name;
    size_t threads;
  } bounds[] = {{"bounded", THREADS}, {"bounded_instance<32>", LANES}};
  tenon_module *module = kernels();
  for (size_t i = 0; i < TN_COUNT(bounds); i++) {
    EXPECT_STATUS(tenon_launch(tap_stream(), tap_kernel(module, bounds[i].name), tenon_blocks(1, bounds[i].threads + 1),
                               TENON_ARGS(0)),
                  TENON_ERR_LAUNCH);
    EXPECT_EQUAL(*run_for_words(module, bounds[i].name, tenon_blocks(1, bounds[i].threads), 1), bounds[i].threads);
  }
}

static void expect_places(tenon_module *module, const char *name, tenon_shape shape) {
  enum { ROW_WEIGHT = 1000 };
  size_t width = shape.grid.x * shape.block.x;
  size_t height = shape.grid.y * shape.block.y;
  size_t count = width * height * shape.grid.z * shape.block.z;
  const unsigned *words = run_for_words(module, name, shape, count);
  for (size_t i = 0; i < count; i++) {
    size_t x = i % width;
    EXPECT_WORD(words, i, 1 + x % shape.block.x + 10 * (x / shape.block.x) + ROW_WEIGHT * (i / width % shape.block.y));
  }
}

static void each_thread_of_a_grid_runs_once(void) {
  static const tenon_shape shapes[] = {
      {.grid = {1, 1, 1}, .block = {1, 1, 1}},   {.grid = {301, 1, 1}, .block = {37, 1, 1}},
      {.grid = {7, 5, 3}, .block = {3, 5, 7}},   {.grid = {40, 3, 1}, .block = {16, 16, 1}},
      {.grid = {1, 70, 2}, .block = {1, 1, 64}}, {.grid = {9, 2, 1}, .block = {1024, 1, 1}}};
  tenon_module *module = kernels();
  for (size_t i = 0; i < TN_COUNT(shapes); i++) {
    expect_places(module, "places", shapes[i]);
    expect_places(module, "places_after_barrier", shapes[i]);
  }
}

static void kernels_have_a_heap(void) {
  const unsigned *words = run_for_words(kernels(), "heap", tenon_blocks(1, THREADS), THREADS);
  for (unsigned i = 0; i < THREADS; i++) EXPECT_WORD(words, i, 4 * (THREADS - 1 - i));
}

static void the_clock_advances(void) {
  const unsigned *words = run_for_words(kernels(), "clocks", tenon_blocks(1, THREADS), THREADS);
  for (unsigned i = 0; i < THREADS; i++) EXPECT_WORD(words, i, 1);
}

static void macros_tell_the_backends_apart(void) {
  const unsigned *words = run_for_words(kernels(), "macros", tenon_blocks(1, 1), 2);
  EXPECT_WORD(words, 0, 1);
  EXPECT_WORD(words, 1, strcmp(tenon_device_describe(tap_device())->backend, "cpu") == 0);
}

static void printf_reaches_standard_output(void) {
  tenon_kernel *greet = tap_kernel(kernels(), "greet");
  const char *path = tap_write_file(tap_directory(), "output", "");
  int file = open(path, O_WRONLY);
  fflush(stdout);
  int saved = dup(STDOUT_FILENO);
  EXPECT(file >= 0 && saved >= 0);
  dup2(file, STDOUT_FILENO);
  tenon_status status = tenon_launch(tap_stream(), greet, tenon_blocks(1, 2), TENON_ARGS(-3, 0.5));
  if (status == TENON_OK) status = tenon_sync(tap_stream());
  fflush(stdout);
  dup2(saved, STDOUT_FILENO);
  close(saved);
  close(file);
  EXPECT_OK(status);

  tn_text output = {0};
  EXPECT_EQUAL(tn_file_read(path, SIZE_MAX, &output), 0);
  const char *text = tap_format("%s", tn_text_string(&output));
  tn_text_free(&output);
  EXPECT_CONTAINS(text, "thread 0 of greet: -3 0.50 1099511627776\n");
  EXPECT_CONTAINS(text, "thread 1 of greet: -3 0.50 1099511627776\n");
  EXPECT_CONTAINS(text, "that took 5 arguments\n");
}

/* The kernel passes with `harmless`, and faults with one less. */
static void expect_fault_below(const char *name, unsigned harmless) {
  tenon_kernel *kernel = tap_kernel(kernels(), name);
  EXPECT_OK(tenon_launch(tap_stream(), kernel, tenon_blocks(2, THREADS), TENON_ARGS(harmless)));
  EXPECT_OK(tenon_sync(tap_stream()));
  EXPECT_OK(tenon_launch(tap_stream(), kernel, tenon_blocks(2, THREADS), TENON_ARGS(harmless - 1)));
  EXPECT_STATUS(tenon_sync(tap_stream()), TENON_ERR_FAULT);
}

static void a_failed_assert_is_a_fault(void) {
  expect_fault_below("asserts", THREADS + 1);
  if (strncmp(tap_spec(), "cpu", 3) != 0) return;
  EXPECT_MESSAGE("kernel asserts, block (1, 0, 0): thread (63, 0, 0)");
  EXPECT_MESSAGE("block.cu:500: assertion `threadIdx.x + blockIdx.x < limit` failed");
}

static void a_trap_is_a_fault(void) { expect_fault_below("traps", 2 * THREADS); }

TAP_MAIN_ON_DEVICES(TAP_CASE(barrier_votes_leave_out_returned_threads),
                    TAP_CASE(returned_threads_do_not_hold_up_a_barrier), TAP_CASE(dynamic_arrays_start_at_one_address),
                    TAP_CASE(shared_variables_may_be_spelled_in_any_order), TAP_CASE(barriers_work_in_recursion),
                    TAP_CASE(barriers_work_behind_function_pointers), TAP_CASE(large_local_arrays_survive_a_barrier),
                    TAP_CASE(launch_bounds_limit_the_block), TAP_CASE(each_thread_of_a_grid_runs_once),
                    TAP_CASE(kernels_have_a_heap), TAP_CASE(the_clock_advances),
                    TAP_CASE(macros_tell_the_backends_apart), TAP_CASE(printf_reaches_standard_output),
                    TAP_ISOLATED(a_failed_assert_is_a_fault), TAP_ISOLATED(a_trap_is_a_fault))
