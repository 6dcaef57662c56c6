/* The CPU backend joins blocks into rows, and runs grid-stride loops in rounds. Neither may change a result. */
#include "t/language/run.h"

enum { BASE = 7, COUNT = 5003, SPARE = 64, HALF_WORD_BITS = 16 };

typedef unsigned model(unsigned i, unsigned block_threads, unsigned stride);

static void expect_model(tenon_module *module, const char *name, tenon_shape shape, model *wanted) {
  size_t bytes = (COUNT + SPARE) * sizeof(unsigned);
  void *out = zeroed_on_device(bytes);
  EXPECT_OK(tenon_launch(tap_stream(), tap_kernel(module, name), shape, TENON_ARGS(out, COUNT, BASE)));
  const unsigned *words = tap_download(out, bytes);
  for (unsigned i = 0; i < COUNT + SPARE; i++) {
    unsigned word = i < COUNT ? wanted(i, (unsigned)shape.block.x, (unsigned)(shape.block.x * shape.grid.x)) : 0;
    EXPECT_THAT(words[i] == word, "%s in %zu blocks: word %u is %u, not %u", name, shape.grid.x, i, words[i], word);
  }
}

static tenon_module *kernels(void) { return tap_module("t/language/loops.cu", NULL); }

static void expect_in_any_grid(const char *const *names, model *wanted) {
  static const size_t grids[][2] = {{1, 1}, {1, 3}, {3, 5}, {7, 96}, {40, 256}};
  tenon_module *module = kernels();
  for (; *names; names++) {
    for (size_t i = 0; i < TN_COUNT(grids); i++)
      expect_model(module, *names, tenon_blocks(grids[i][0], grids[i][1]), wanted);
  }
}

static unsigned own_index(unsigned i, unsigned block_threads, unsigned stride) {
  (void)block_threads, (void)stride;
  return i + BASE;
}

static unsigned step_number(unsigned i, unsigned block_threads, unsigned stride) {
  (void)block_threads;
  return i / stride + BASE;
}

static unsigned thread_number(unsigned i, unsigned block_threads, unsigned stride) {
  (void)block_threads;
  return i % stride + BASE;
}

static unsigned near_miss(unsigned i, unsigned block_threads, unsigned stride) {
  (void)stride;
  unsigned thread = i % block_threads;
  return (2 * (i - thread) + thread) ^ (i - thread + thread * 3) << HALF_WORD_BITS;
}

static void a_guard_holds_at_any_block_size(void) {
  tenon_module *module = kernels();
  for (size_t threads = 1; threads < COUNT / 10; threads *= 3) {
    expect_model(module, "guarded", tenon_cover(COUNT, threads), own_index);
    expect_model(module, "guarded_from_one", tenon_cover(COUNT, threads), own_index);
  }
}

static void a_grid_stride_loop_takes_each_step_once(void) {
  expect_in_any_grid(OPTIONS("strided", "strided_by_name", "strided_without_start"), own_index);
}

static void a_step_sees_what_its_threads_last_step_left(void) {
  expect_in_any_grid(OPTIONS("counts_in_parameter", "counts_before_use", "counts_by_reference", "counts_by_address",
                             "counts_by_subscript", "counts_in_memory"),
                     step_number);
}

static void a_step_knows_its_thread(void) {
  expect_in_any_grid(OPTIONS("names_its_start", "asks_a_function"), thread_number);
}

static void precedence_is_respected_around_the_global_index(void) {
  expect_model(kernels(), "near_misses", tenon_cover(COUNT, LANES), near_miss);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(a_guard_holds_at_any_block_size), TAP_CASE(a_grid_stride_loop_takes_each_step_once),
                    TAP_CASE(a_step_sees_what_its_threads_last_step_left), TAP_CASE(a_step_knows_its_thread),
                    TAP_CASE(precedence_is_respected_around_the_global_index))
