/* Inline PTX: its syntax, and the instructions on threads and memory. The expected values follow the PTX ISA, and the
 * cases run on a GPU too. ptx_values.c has the instructions that compute a value. */
#include "t/language/ptx.h"

static const u32 all = 0xffffffff;

static tenon_kernel *kernel(const char *name) { return tap_kernel(module_with_ptx("t/language/ptx.cu"), name); }

typedef struct {
  const char *what;
  u64 value;
} result;

/* Compares one thread's row. Reports the first few failures of each place in it, and counts them in `failures`. */
static void compare(const u64 *rows, u32 rank, const result *wanted, size_t count, unsigned failures[ROW_WORDS]) {
  enum { REPORTS = 3 };
  for (size_t i = 0; i < count; i++) {
    const u64 found = rows[(size_t)rank * ROW_WORDS + i];
    if (found == wanted[i].value || failures[i]++ >= REPORTS) continue;
    tap_note("%s gives %#llx, not %#llx, in thread %u", wanted[i].what, found, wanted[i].value, rank);
  }
}

/* The results are in terms of the thread's rank n. */
#define EXPECT_ROWS(rows, thread_count, ...)                                                     \
  do {                                                                                           \
    unsigned failures[ROW_WORDS] = {0};                                                          \
    for (u32 n = 0; n < (thread_count); n++) {                                                   \
      const result wanted[] = {__VA_ARGS__};                                                     \
      compare(rows, n, wanted, TN_COUNT(wanted), failures);                                      \
    }                                                                                            \
    EXPECT_THAT(!memcmp(failures, (unsigned[ROW_WORDS]){0}, sizeof failures), "results differ"); \
  } while (0)

enum { ROWS_BYTES = sizeof(u64) * ROW_WORDS * THREADS };

static const u64 *run(const char *name, tenon_shape shape) {
  return run_for_bytes(module_with_ptx("t/language/ptx.cu"), name, shape, ROWS_BYTES);
}

static const u64 *run_with_memory(const char *name) {
  tenon_kernel *found = kernel(name);
  void *rows = zeroed_on_device(ROWS_BYTES);
  void *memory = zeroed_on_device(ROWS_BYTES);
  EXPECT_OK(tenon_launch(tap_stream(), found, tenon_blocks(1, THREADS), TENON_ARGS(rows, memory)));
  return tap_download(rows, ROWS_BYTES);
}

static u64 upper_limbs(u32 n) { return (n & 32 ? (u64)all << 32 : 0) | (n & 16 ? all : 7); }

static void statements_scopes_labels_and_constraints_work(void) {
  const u64 *rows = run("syntax", tenon_blocks(1, THREADS));
  EXPECT_ROWS(rows, THREADS, {"a loop", n * (n + 1) / 2 + 6}, {"nested scopes", n + 14},
              {"a label in two scopes", n + 4}, {"predicates", n < 7 ? 1 : 6}, {"constants", (n - 8) * 32 + 22},
              {"n", n + 45}, {"a vector register", 3 * n}, {"h, l, f and d", ((u64)n << 40) + 5 * n + 1},
              {"an empty asm", 2 * n + 1}, {"a register of an earlier asm", n % 2 ? 11 : 22},
              {"the last carry", n >= 56}, {"carries between functions", upper_limbs(n) + (n % 16 >= 8)});
}

static void special_registers_describe_the_thread(void) {
  enum { X = 5, Y = 4, Z = 3, SHARED_BYTES = 256 };
  const u64 *rows =
      run("special_registers", (tenon_shape){.grid = {2, 6, 7}, .block = {X, Y, Z}, .shared_bytes = SHARED_BYTES});
  EXPECT_ROWS(rows, X * Y * Z, {"tid.x", n % X}, {"tid.y", n / X % Y}, {"tid.z", n / X / Y}, {"ntid.x", X},
              {"ntid.y", Y}, {"ntid.z", Z}, {"ctaid.x", 1}, {"ctaid.y", 2}, {"ctaid.z", 0}, {"nctaid.x", 2},
              {"nctaid.y", 6}, {"nctaid.z", 7}, {"laneid", n % LANES}, {"lanemask_eq", 1U << n % LANES},
              {"lanemask_lt", (u32) ~(all << n % LANES)}, {"lanemask_le", all >> (31 - n % LANES)},
              {"lanemask_gt", all << n % LANES << 1}, {"lanemask_ge", all << n % LANES},
              {"dynamic_smem_size", SHARED_BYTES}, {"smid < nsmid", all}, {"warpid < nwarpid", all},
              {"clock64 over nanosleep", all}, {"globaltimer", all});
}

/* The source lane, plus 256 if it is in bounds. */
static u64 source(char mode, u32 rank, u32 operand, u32 width, u32 bound) {
  const int lane = (int)(rank % LANES);
  const int distance = (int)(operand % LANES);
  const int first = lane / (int)width * (int)width;
  const int limit = first + (int)(bound % width);
  int from = first + distance % (int)width;
  if (mode == 'u') from = lane - distance;
  if (mode == 'd') from = lane + distance;
  if (mode == 'b') from = lane ^ distance;
  return (u64)((mode == 'u' ? from >= limit : from <= limit) ? from + 256 : lane);
}

static void shuffles_keep_to_their_segment_and_bound(void) {
  tenon_kernel *shuffles = kernel("shuffles");
  void *out = zeroed_on_device(ROWS_BYTES);
  uint64_t seed = 1;
  for (u32 trial = 0; trial < 60; trial++) {
    const u32 width = LANES >> trial % 5;
    const u32 operand = (u32)(tap_random(&seed) % (width + 1)) + trial / 30 * LANES;
    const u32 bounds[] = {0, LANES - 1, (u32)(tap_random(&seed) % LANES)};
    const u32 bound = bounds[trial % 3];
    const u32 control = (LANES - width) << 8 | bound;
    EXPECT_OK(tenon_launch(tap_stream(), shuffles, tenon_blocks(1, THREADS), TENON_ARGS(out, operand, control)));
    const u64 *rows = tap_download(out, ROWS_BYTES);
    const char *const modes[] = {"idx", "up", "down", "bfly"};
    const char *names[TN_COUNT(modes)];
    for (size_t i = 0; i < TN_COUNT(modes); i++)
      names[i] = tap_format("shfl.%s by %u with %#x", modes[i], operand, control);
    EXPECT_ROWS(rows, THREADS, {names[0], source('i', n, operand + n, width, bound)},
                {names[1], source('u', n, operand, width, bound)}, {names[2], source('d', n, operand, width, bound)},
                {names[3], source('b', n, operand, width, bound)},
                {"shfl.up by 3 with 0x1800", source('u', n, 3, 8, 0)},
                {"shfl.down by 2 with a bound for each lane", source('d', n, 2, LANES, n | 3)});
  }
}

static void votes_matches_and_reductions_see_their_threads(void) {
  const u64 *rows = run("votes", tenon_blocks(1, THREADS));
  EXPECT_ROWS(rows, THREADS, {"vote.ballot", 0x11111111}, {"vote.all", n < LANES}, {"vote.any", n >= LANES},
              {"vote.uni", n < LANES}, {"match.any", 0xffU << n % LANES / 8 * 8}, {"match.all", n < LANES ? all : 5},
              {"redux.add", 496 + n / LANES * 1024}, {"redux.min.s32", n / LANES * LANES - 9},
              {"redux.max.u32", n < LANES ? all : 54}, {"redux.xor", 0xffffU << (n & 16)}, {"elect", 1},
              {"activemask", all}, {"bar.red.popc", 48}, {"bar.red.and", 0}, {"bar.red.or", 1});
}

static void barriers_hold_the_block_but_for_threads_that_exit(void) {
  const u64 *rows = run("barriers", tenon_blocks(1, THREADS));
  EXPECT_ROWS(rows, THREADS, {"bar.sync", THREADS - 1 - (n ^ 33) + 100}, {"exit", n % 3 ? THREADS * 2 / 3 : 0});
}

static u64 bits_of_float(float value) {
  u32 bits = 0;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

static void loads_stores_and_copies_take_every_qualifier(void) {
  const u64 *rows = run_with_memory("loads_and_stores");
  EXPECT_ROWS(rows, THREADS, {"ld.s8", 0xffffff81}, {"ld.u16", 0x8081}, {"ld.relaxed.v2.u16", 0x80810000},
              {"ld.acquire.v2.u64", n}, {"ld.volatile.v4.u32", 3}, {"st.release.u8", 0x103}, {"st.relaxed.b128", 77},
              {"st.shared.v2.f32", bits_of_float((float)(n ^ 1))}, {"ld.shared", bits_of_float(2)},
              {"cvta.shared", bits_of_float((float)(n ^ 2))}, {"cp.async", 77},
              {"cp.async with a size", n % 17 > 8 ? 77 : 0}, {"cp.async with a predicate", n % 2 ? 0 : n});
}

static void a_pointer_tells_its_space(void) {
  const u64 *rows = run("spaces", tenon_blocks(1, THREADS));
  EXPECT_ROWS(rows, THREADS, {"isspacep", 0x11U << n % 4}, {"__isGlobal and __isLocal", 3}, {"ld.local", n},
              {"__cvta_constant_to_generic", 1});
}

static void atomics_count_every_thread(void) {
  enum { BLOCKS = 4, COUNT = BLOCKS * THREADS };
  const u64 *totals = run("atomics", tenon_blocks(BLOCKS, THREADS));
  EXPECT_ROWS(
      totals, 1, {"red.add.u64", (u64)COUNT * (COUNT - 1) / 2 << 24}, {"atom.add.f32", bits_of_float(COUNT * 0.5F)},
      {"red.add.f64", 0x4050000000000000 /* 64 */}, {"atom.min.s32", (u32)(1 - COUNT)}, {"atom.max.u64", ~0ULL},
      {"atom.inc", COUNT % 100}, {"red.dec", 100 - COUNT % 100}, {"atom.or.b64", (1ULL << 50) - 1}, {"red.xor", COUNT},
      {"atom.exch", 7ULL * (COUNT - 1) << 32 | 7}, {"atom.cas", 3 * COUNT},
      {"red.add.f16x2", 0x5c005800 /* 256 and 128 */},
      {"red.add.v2.f32", bits_of_float(2 * COUNT) << 32 | bits_of_float(COUNT)},
      {"atom.shared", COUNT * (THREADS - 1) / 2}, {"atom.cas.b128", COUNT}, {"atom.cas.b128, above", 2 * COUNT});
}

static void a_thread_can_wait_for_another(void) {
  const u64 *rows = run_with_memory("waits");
  EXPECT_ROWS(rows, THREADS, {"ld.acquire", THREADS - 1 - n}, {"ld.cv", 2 * (THREADS - 1 - n)},
              {"mbarrier.test_wait", THREADS - 1 - n}, {"mbarrier.try_wait.parity", n % 2 == 0},
              {"mbarrier.arrive_drop", n % 2 == 0});
}

static void a_trap_is_a_fault(void) {
  tenon_kernel *traps = kernel("traps");
  void *out = zeroed_on_device(ROWS_BYTES);
  EXPECT_OK(tenon_launch(tap_stream(), traps, tenon_blocks(1, 5), TENON_ARGS(out)));
  EXPECT_OK(tenon_sync(tap_stream()));
  EXPECT_OK(tenon_launch(tap_stream(), traps, tenon_blocks(1, 6), TENON_ARGS(out)));
  EXPECT_STATUS(tenon_sync(tap_stream()), TENON_ERR_FAULT);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(statements_scopes_labels_and_constraints_work),
                    TAP_CASE(special_registers_describe_the_thread), TAP_CASE(shuffles_keep_to_their_segment_and_bound),
                    TAP_CASE(votes_matches_and_reductions_see_their_threads),
                    TAP_CASE(barriers_hold_the_block_but_for_threads_that_exit),
                    TAP_CASE(loads_stores_and_copies_take_every_qualifier), TAP_CASE(a_pointer_tells_its_space),
                    TAP_CASE(atomics_count_every_thread), TAP_CASE(a_thread_can_wait_for_another),
                    TAP_ISOLATED(a_trap_is_a_fault))
