/* The CPU backend joins blocks into rows, and runs grid-stride loops in rounds. Neither may change a result. */
#include "t/language/loops_stencils.h"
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

typedef struct {
  unsigned x, y;
} pair;

typedef void host_thread(unsigned *out, const unsigned *in, int n, int k, pair blockIdx, pair blockDim, pair threadIdx);

static int min(int a, int b) { return a < b ? a : b; }
static int max(int a, int b) { return a > b ? a : b; }

#define ON_HOST(name, ...)                                                                                          \
  static void name(unsigned *out, const unsigned *in, int n, int k, pair blockIdx, pair blockDim, pair threadIdx) { \
    (void)k, (void)blockDim;                                                                                        \
    __VA_ARGS__                                                                                                     \
  }
STENCILS(ON_HOST)

static void expect_stencil(tenon_module *module, const char *name, host_thread *on_host, int n, int k, pair block) {
  enum { ROOM = 16384, SCRAMBLER = 40503 };
  static unsigned in[ROOM];
  static unsigned wanted[ROOM];
  for (unsigned i = 0; i < ROOM; i++) in[i] = i * i * SCRAMBLER + 1, wanted[i] = 0;
  tenon_shape shape = tenon_cover3((tenon_dim){(size_t)n, (size_t)n, 1}, (tenon_dim){block.x, block.y, 1});
  for (unsigned y = 0; y < shape.grid.y * block.y; y++) {
    for (unsigned x = 0; x < shape.grid.x * block.x; x++)
      on_host(wanted, in, n, k, (pair){x / block.x, y / block.y}, block, (pair){x % block.x, y % block.y});
  }
  void *out = zeroed_on_device(sizeof wanted);
  void *source = tap_upload(in, sizeof in);
  EXPECT_OK(tenon_launch(tap_stream(), tap_kernel(module, name), shape, TENON_ARGS(out, source, n, k)));
  const unsigned *words = tap_download(out, sizeof wanted);
  unsigned i = 0;
  while (i < ROOM - 1 && words[i] == wanted[i]) i++;
  EXPECT_THAT(words[i] == wanted[i], "%s with n = %d and k = %d, in blocks of %u x %u: word %u is %u, not %u", name, n,
              k, block.x, block.y, i, words[i], wanted[i]);
}

static void a_stencil_is_right_on_both_sides_of_every_guard(void) {
  static const struct {
    int n, k;
    pair block;
  } trials[] = {{1, 0, {TILE, 1}},   {3, 1, {1, 1}},   {64, 5, {TILE, TILE}},  {77, 0, {TILE, 2}},
                {77, 20, {TILE, 4}}, {77, 60, {7, 3}}, {90, 33, {TILE / 2, 4}}};
  tenon_module *module = kernels();
  for (size_t i = 0; i < TN_COUNT(trials); i++) {
#define CHECK(name, ...) expect_stencil(module, #name, name, trials[i].n, trials[i].k, trials[i].block);
    STENCILS(CHECK)
  }
}

static void a_subscript_wraps_at_32_bits(void) {
  enum { THREADS = 256, BEFORE_WRAP = 100 };
  const size_t bytes = (size_t)UINT32_MAX + 1;
  void *memory = NULL;
  if (tenon_alloc(tap_device(), TENON_MEM_DEVICE, bytes + THREADS, &memory) != TENON_OK)
    SKIP("it needs 4 GiB of addresses");
  unsigned char *marks = memory;
  unsigned char *top = marks + bytes - BEFORE_WRAP;
  const void *zeros = tap_host_memory(THREADS);
  EXPECT_OK(tenon_copy(tap_stream(), marks, zeros, THREADS));
  EXPECT_OK(tenon_copy(tap_stream(), top, zeros, THREADS));
  unsigned start = 0U - BEFORE_WRAP;
  EXPECT_OK(tenon_launch(tap_stream(), tap_kernel(kernels(), "wraps"), tenon_cover(THREADS, LANES),
                         TENON_ARGS(marks, start)));
  const unsigned char *low = tap_download(marks, THREADS);
  const unsigned char *high = tap_download(top, THREADS);
  EXPECT_OK(tenon_free(memory));
  for (unsigned i = 0; i < THREADS; i++) {
    EXPECT_THAT(low[i] == (i < THREADS - BEFORE_WRAP), "byte %u is %u", i, low[i]);
    EXPECT_THAT(high[i] == (i < BEFORE_WRAP), "byte %u of the top is %u", i, high[i]);
  }
}

static void a_guard_and_a_subscript_may_be_of_any_type(void) {
  tenon_module *module = kernels();
  expect_model(module, "other_types", tenon_cover(COUNT, LANES), own_index);
  expect_model(module, "changed_by_reference", tenon_cover(COUNT, LANES), own_index);
}

static void a_size_may_be_a_member_of_a_parameter(void) {
  tenon_module *module = kernels();
  size_t bytes = (COUNT + SPARE) * sizeof(unsigned);
  for (const char *const *name = OPTIONS("sized_by_member", "changes_its_member", "changes_it_by_method"); *name;
       name++) {
    struct {
      unsigned *out;
      unsigned n, base;
    } grid = {zeroed_on_device(bytes), COUNT, BASE};
    EXPECT_OK(tenon_launch(tap_stream(), tap_kernel(module, *name), tenon_cover(COUNT, LANES),
                           TENON_ARGS(TENON_BYTES(grid))));
    const unsigned *words = tap_download(grid.out, bytes);
    for (unsigned i = 0; i < COUNT + SPARE; i++) EXPECT_WORD(words, i, i < COUNT ? i + BASE : 0);
  }
}

TAP_MAIN_ON_DEVICES(TAP_CASE(a_size_may_be_a_member_of_a_parameter),
                    TAP_CASE(a_stencil_is_right_on_both_sides_of_every_guard), TAP_CASE(a_subscript_wraps_at_32_bits),
                    TAP_CASE(a_guard_and_a_subscript_may_be_of_any_type), TAP_CASE(a_guard_holds_at_any_block_size),
                    TAP_CASE(a_grid_stride_loop_takes_each_step_once),
                    TAP_CASE(a_step_sees_what_its_threads_last_step_left), TAP_CASE(a_step_knows_its_thread),
                    TAP_CASE(precedence_is_respected_around_the_global_index))
