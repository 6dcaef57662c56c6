/* <cuda/barrier>, <cuda/pipeline>, cuda_pipeline.h and the __nv_atomic functions. */
#include "t/libraries/checks.h"

enum { THREADS = 64 };

static void run(const char *kernel) { expect_checks_hold("asynchronous.cu", kernel, two_blocks_of(THREADS, 1, 1)); }

static void a_barrier_stops_counting_threads_that_drop(void) { run("split_barrier"); }
static void a_pipeline_reuses_its_stages(void) { run("block_pipeline"); }
static void consumers_wait_for_producers(void) { run("pipeline_roles"); }
static void a_thread_has_a_pipeline_of_its_own(void) { run("thread_pipeline"); }
static void built_in_atomics_take_an_order_and_a_scope(void) { run("ordered_atomics"); }

TAP_MAIN_ON_DEVICES(TAP_CASE(a_barrier_stops_counting_threads_that_drop), TAP_CASE(a_pipeline_reuses_its_stages),
                    TAP_CASE(consumers_wait_for_producers), TAP_CASE(a_thread_has_a_pipeline_of_its_own),
                    TAP_CASE(built_in_atomics_take_an_order_and_a_scope))
