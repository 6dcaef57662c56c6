/* How the CPU backend runs kernels: deadlocks, faults, its threads, and its memory. */
#include <fenv.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "t/harness/fixture.h"

enum { LANES = 32, THREADS = 2 * LANES, MOST_THREADS = 1024, WORDS = 64, TENTH_OF_A_SECOND = 100000 };

typedef struct {
  tenon_device *device;
  tenon_stream *stream;
  tenon_module *module;
  unsigned *words; /* zeroed */
} rig;

static rig open_rig_with(const char *spec, const char *source) {
  rig on = {.device = tap_open(spec)};
  on.stream = tenon_device_stream(on.device);
  EXPECT_OK(tenon_module_load(on.device, tap_source_path(source), NULL, &on.module));
  tap_defer(tap_destroy_module, on.module);
  EXPECT_OK(tenon_alloc(on.device, TENON_MEM_PINNED, WORDS * sizeof *on.words, (void **)&on.words));
  tap_defer(tap_free_memory, on.words);
  memset(on.words, 0, WORDS * sizeof *on.words);
  return on;
}

static rig open_rig(const char *spec) { return open_rig_with(spec, "t/cpu/executor.cu"); }

static tenon_status run(rig on, const char *name, tenon_shape shape, tenon_args args) {
  EXPECT_OK(tenon_launch(on.stream, tap_kernel(on.module, name), shape, args));
  return tenon_sync(on.stream);
}

static tenon_shape cooperative(size_t blocks) {
  tenon_shape shape = tenon_blocks(blocks, THREADS);
  shape.flags = TENON_COOPERATIVE;
  return shape;
}

static void a_barrier_that_cannot_complete_is_a_fault(void) {
  rig on = open_rig("cpu");
  EXPECT_STATUS(run(on, "barrier_against_shuffle", tenon_blocks(1, THREADS), TENON_ARGS(on.words)), TENON_ERR_FAULT);
  EXPECT_MESSAGE("kernel barrier_against_shuffle, block (0, 0, 0): deadlock");
  EXPECT_MESSAGE("0xaaaaaaaa wait at __syncthreads");
}

static void masks_that_disagree_are_a_fault(void) {
  rig on = open_rig("cpu");
  EXPECT_STATUS(run(on, "masks_disagree", tenon_blocks(1, LANES), TENON_ARGS(on.words)), TENON_ERR_FAULT);
  EXPECT_MESSAGE("deadlock");
}

static void activemask_keeps_branches_apart_inside_a_call(void) {
  const unsigned even_lanes = 0x55555555;
  rig on = open_rig("cpu");
  EXPECT_OK(run(on, "one_function_in_two_branches", tenon_blocks(1, LANES), TENON_ARGS(on.words)));
  for (unsigned i = 0; i < LANES; i++) EXPECT_EQUAL(on.words[i], even_lanes);
}

static void expect_warp_in_step(const char *spec) {
  enum { SUM = LANES * (LANES - 1) / 2 };
  static const struct {
    const char *kernel;
    int first, step;
  } results[] = {{"sum_without_waits", SUM, 0},       {"scan_without_waits", 1, 1},
                 {"reverse_in_place", LANES - 1, -1}, {"all_write_and_one_reads", SUM, 0},
                 {"all_write_and_one_unlocks", 0, 1}, {"count_earlier_lanes", 0, 1}};
  rig on = open_rig_with(spec, "t/cpu/lockstep.cu");
  for (size_t i = 0; i < TN_COUNT(results); i++) {
    memset(on.words, 0, WORDS * sizeof *on.words);
    EXPECT_OK(run(on, results[i].kernel, tenon_blocks(1, LANES), TENON_ARGS(on.words)));
    for (int lane = 0; lane < LANES; lane++) {
      EXPECT_THAT((int)on.words[lane] == results[i].first + lane * results[i].step, "%s gave lane %d %u",
                  results[i].kernel, lane, on.words[lane]);
    }
  }
}

static void old_code_finds_its_warp_in_step(void) { expect_warp_in_step("cpu check=off"); }
static void old_code_finds_its_warp_in_step_on_fibers(void) { expect_warp_in_step("cpu check=off fibers=on"); }

static void expect_grid_to_sync(const char *spec) {
  enum { BLOCKS = 7, STEPS = 3 };
  rig on = open_rig(spec);
  EXPECT_OK(run(on, "pass_around", cooperative(BLOCKS), TENON_ARGS(on.words, BLOCKS)));
  for (unsigned i = 0; i < BLOCKS; i++) EXPECT_EQUAL(on.words[i], (i + STEPS) % BLOCKS);
}

static void a_grid_syncs_even_on_one_thread(void) { expect_grid_to_sync("cpu threads=1"); }

/* The compiler then finds thread-local storage in another way. */
static void threads_switch_without_optimisation(void) { expect_grid_to_sync("cpu compiler_flags=-O0"); }

static void a_grid_sync_that_a_block_has_left_is_a_fault(void) {
  rig on = open_rig("cpu");
  EXPECT_STATUS(run(on, "pass_around", cooperative(4), TENON_ARGS(on.words, 2)), TENON_ERR_FAULT);
  EXPECT_MESSAGE("another block has returned");
}

static void a_grid_sync_in_a_plain_launch_is_a_fault(void) {
  rig on = open_rig("cpu");
  EXPECT_STATUS(run(on, "pass_around", tenon_blocks(2, THREADS), TENON_ARGS(on.words, 2)), TENON_ERR_FAULT);
  EXPECT_MESSAGE("TENON_COOPERATIVE");
}

static void a_fault_stops_spinning_threads_and_spares_other_handles(void) {
  rig on = open_rig("cpu threads=3");
  rig other = open_rig("cpu");
  EXPECT_STATUS(run(on, "trap_while_others_spin", tenon_blocks(100, THREADS), TENON_ARGS(on.words)), TENON_ERR_FAULT);
  EXPECT_STATUS(tenon_sync(on.stream), TENON_ERR_FAULT);
  EXPECT_OK(run(other, "nothing", tenon_blocks(1, 1), TENON_NO_ARGS));
}

static void a_fault_in_a_row_of_blocks_names_its_own_block(void) {
  rig on = open_rig("cpu");
  EXPECT_STATUS(run(on, "trap_at", tenon_blocks(100, 100), TENON_ARGS(4321)), TENON_ERR_FAULT);
  EXPECT_MESSAGE("block (43, 0, 0): thread (21, 0, 0)");
  EXPECT_MESSAGE("executor.cu:");
}

static void a_fill_goes_ahead_while_every_worker_waits(void) {
  const unsigned one = 1;
  rig on = open_rig("cpu threads=2");
  tenon_stream *second = NULL;
  EXPECT_OK(tenon_stream_create(on.device, &second));
  tap_defer(tap_destroy_stream, second);
  EXPECT_OK(tenon_launch(on.stream, tap_kernel(on.module, "wait_for"), tenon_blocks(4, LANES), TENON_ARGS(on.words)));
  EXPECT_OK(tenon_fill(second, on.words, &one, sizeof one, 1));
  EXPECT_OK(tenon_sync(on.stream));
}

static void idle_workers_use_no_processor_time(void) {
  const double allowed_seconds = 0.005;
  rig on = open_rig("cpu threads=4");
  EXPECT_OK(run(on, "nothing", tenon_blocks(100, 1), TENON_NO_ARGS));
  usleep(TENTH_OF_A_SECOND);
  clock_t start = clock();
  usleep(TENTH_OF_A_SECOND);
  double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
  EXPECT_THAT(seconds < allowed_seconds, "they used %g s", seconds);
}

static long peak_kib(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

static void memory_does_not_follow_the_grid(void) {
  enum { ALLOWED_KIB = 2048 };
  const size_t few = (size_t)1 << 20;
  const size_t many = ((size_t)1 << 32) + 5;
  if (getenv("TAP_SMALL")) SKIP("TAP_SMALL leaves out slow and large tests");
  rig on = open_rig("cpu");
  size_t last = 0;
  EXPECT_OK(run(on, "note_last", tenon_cover(few, MOST_THREADS), TENON_ARGS((void *)on.words, few)));
  long before_kib = peak_kib();
  EXPECT_OK(run(on, "note_last", tenon_cover(many, MOST_THREADS), TENON_ARGS((void *)on.words, many)));
  memcpy(&last, on.words, sizeof last);
  EXPECT_EQUAL(last, many - 1);
  EXPECT_THAT(peak_kib() - before_kib < ALLOWED_KIB, "it grew by %ld KiB", peak_kib() - before_kib);
}

static void the_programs_signals_do_not_reach_workers(void) {
  rig on = open_rig("cpu threads=4");
  EXPECT_OK(run(on, "nothing", tenon_blocks(100, 1), TENON_NO_ARGS));
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGUSR1);
  pthread_sigmask(SIG_BLOCK, &signals, NULL);
  kill(getpid(), SIGUSR1); /* it would end the process if any thread took it */
  usleep(TENTH_OF_A_SECOND / 10);
  EXPECT_EQUAL(sigtimedwait(&signals, NULL, &(struct timespec){0}), SIGUSR1);
}

static void the_programs_rounding_mode_does_not_reach_kernels(void) {
  const float nearest_third = 0x1.555556p-2F;
  fesetround(FE_DOWNWARD);
  rig on = open_rig("cpu");
  float *x = (void *)on.words;
  x[0] = 1;
  x[1] = 3;
  EXPECT_OK(run(on, "divide", tenon_blocks(1, 1), TENON_ARGS(x)));
  EXPECT(x[0] == nearest_third);
}

static void the_stack_size_is_a_setting(void) {
  enum { DEPTH = 1500 }; /* of frames of 1 KiB */
  rig on = open_rig("cpu stack_size=4M");
  EXPECT_OK(run(on, "recurse", tenon_blocks(1, 4), TENON_ARGS(on.words, DEPTH)));
  for (unsigned i = 0; i < 4; i++) EXPECT_EQUAL(on.words[i], DEPTH + 4);
}

static void large_and_aligned_arguments_arrive(void) {
  enum { VALUES = 40 };
  rig on = open_rig("cpu");
  struct {
    double values[VALUES];
  } many = {.values[VALUES - 1] = 0.5};
  double *out = (void *)on.words;
  EXPECT_OK(run(on, "mixed_arguments", tenon_blocks(1, 1), TENON_ARGS(1, TENON_BYTES(many), 100, out)));
  EXPECT(*out == 1 + 0.5 + 100);
}

static void settings_choose_threads_and_devices(void) {
  tenon_device *device = NULL;
  EXPECT_EQUAL(tenon_device_describe(tap_open("cpu threads=3"))->compute_units, 3);
  EXPECT_EQUAL(tenon_device_describe(tap_open("cpu:2 devices=3"))->index, 2);
  EXPECT_STATUS(tenon_device_open("cpu:3 devices=3", &device), TENON_ERR_NO_DEVICE);
}

static void the_default_threads_follow_the_affinity_mask(void) {
  cpu_set_t mask;
  CPU_ZERO(&mask);
  CPU_SET((size_t)sched_getcpu(), &mask);
  EXPECT_EQUAL(sched_setaffinity(0, sizeof mask, &mask), 0);
  EXPECT_EQUAL(tenon_device_describe(tap_open("cpu threads=0"))->compute_units, 1);
}

TAP_MAIN(TAP_CASE(a_barrier_that_cannot_complete_is_a_fault), TAP_CASE(masks_that_disagree_are_a_fault),
         TAP_CASE(activemask_keeps_branches_apart_inside_a_call), TAP_CASE(old_code_finds_its_warp_in_step),
         TAP_CASE(old_code_finds_its_warp_in_step_on_fibers), TAP_CASE(a_grid_syncs_even_on_one_thread),
         TAP_CASE(threads_switch_without_optimisation), TAP_CASE(a_grid_sync_that_a_block_has_left_is_a_fault),
         TAP_CASE(a_grid_sync_in_a_plain_launch_is_a_fault),
         TAP_CASE(a_fault_stops_spinning_threads_and_spares_other_handles),
         TAP_CASE(a_fault_in_a_row_of_blocks_names_its_own_block), TAP_CASE(a_fill_goes_ahead_while_every_worker_waits),
         TAP_CASE(idle_workers_use_no_processor_time), TAP_ISOLATED(memory_does_not_follow_the_grid),
         TAP_ISOLATED(the_programs_signals_do_not_reach_workers),
         TAP_ISOLATED(the_programs_rounding_mode_does_not_reach_kernels), TAP_CASE(the_stack_size_is_a_setting),
         TAP_CASE(large_and_aligned_arguments_arrive), TAP_CASE(settings_choose_threads_and_devices),
         TAP_ISOLATED(the_default_threads_follow_the_affinity_mask))
