/* Objects are released in any order, from any thread, at exit, and not across fork. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "t/conformance/common.h"

enum { COUNT = 1 << 16, LAUNCHES = 8, THREADS = 4, ROUNDS = 50 };

typedef struct {
  tenon_device *device;
  tenon_stream *stream;
  tenon_event *event;
  tenon_module *module;
  tenon_graph *graph;
  int *values;
} objects;

enum { DEVICE, STREAM, EVENT, MODULE, GRAPH, MEMORY, OBJECT_COUNT };

static tenon_status release(objects *all, int which) {
  switch (which) {
    case DEVICE: tenon_device_close(all->device); break;
    case STREAM: tenon_stream_destroy(all->stream); break;
    case EVENT: tenon_event_destroy(all->event); break;
    case MODULE: tenon_module_destroy(all->module); break;
    case GRAPH: tenon_graph_destroy(all->graph); break;
    default: return tenon_free(all->values);
  }
  return TENON_OK;
}

/* Leaves work queued that uses every object, and that ends by writing LAUNCHES to each of `results`. */
static objects make_busy_objects(int *results) {
  objects all = {0};
  EXPECT_OK(tenon_device_open(tap_spec(), &all.device));
  EXPECT_OK(tenon_stream_create(all.device, &all.stream));
  EXPECT_OK(tenon_event_create(all.device, &all.event));
  EXPECT_OK(tenon_module_load(all.device, tap_source_path("t/conformance/kernels.cu"), NULL, &all.module));
  EXPECT_OK(tenon_alloc(all.device, TENON_MEM_DEVICE, COUNT * sizeof(int), (void **)&all.values));

  EXPECT_OK(tenon_graph_begin(all.stream));
  EXPECT_OK(tenon_launch(all.stream, tap_kernel(all.module, "add"), tenon_cover(COUNT, BLOCK_THREADS),
                         TENON_ARGS(COUNT, 1, all.values)));
  EXPECT_OK(tenon_graph_end(all.stream, &all.graph));

  tenon_stream *own = tenon_device_stream(all.device);
  EXPECT_OK(tenon_fill(own, all.values, &(int){0}, sizeof(int), COUNT));
  EXPECT_OK(tenon_event_record(own, all.event));
  EXPECT_OK(tenon_stream_wait(all.stream, all.event));
  for (int i = 0; i < LAUNCHES; i++) EXPECT_OK(tenon_graph_launch(all.stream, all.graph));
  if (results) EXPECT_OK(tenon_copy(all.stream, results, all.values, COUNT * sizeof(int)));
  return all;
}

static void objects_are_released_in_any_order_with_work_queued(void) {
  uint64_t seed = 1;
  for (int round = 0; round < 32; round++) {
    int *results = pinned_ints(COUNT, 0);
    objects all = make_busy_objects(results);
    int order[OBJECT_COUNT] = {0};
    for (int i = 0; i < OBJECT_COUNT; i++) {
      size_t place = tap_random(&seed) % (size_t)(i + 1);
      order[i] = order[place];
      order[place] = i;
    }
    for (int i = 0; i < OBJECT_COUNT; i++) EXPECT_OK(release(&all, order[i]));
    expect_all(results, COUNT, LAUNCHES);
  }
}

static void *release_all(void *all) {
  bool failed = false;
  for (int which = 0; which < OBJECT_COUNT; which++) failed |= release(all, which) != TENON_OK;
  return failed ? all : NULL;
}

static void another_thread_frees_after_the_device_is_closed(void) {
  objects all = make_busy_objects(NULL);
  pthread_t thread;
  void *failed = NULL;
  EXPECT_EQUAL(pthread_create(&thread, NULL, release_all, &all), 0);
  pthread_join(thread, &failed);
  EXPECT(!failed);
}

static objects left_for_exit;

static void release_at_exit(void) {
  if (release_all(&left_for_exit)) _exit(EXIT_FAILURE);
}

static void a_handler_frees_at_exit_after_the_driver_has_shut_down(void) {
  EXPECT_EQUAL(atexit(release_at_exit), 0); /* before the driver's own, so that it runs after that */
  left_for_exit = make_busy_objects(NULL);
}

static void exiting_with_work_queued_is_clean(void) { left_for_exit = make_busy_objects(NULL); }

static int use_inherited(objects *all) {
  if (tenon_sync(all->stream) != TENON_ERR_UNSUPPORTED || !strstr(tenon_last_error(), "fork")) return 1;
  if (tenon_free(all->values) != TENON_ERR_INVALID || !strstr(tenon_last_error(), "fork")) return 2;
  for (int which = 0; which < MEMORY; which++) release(all, which);
  return 0;
}

static void a_child_of_fork_is_told_and_does_not_hang(void) {
  int *results = pinned_ints(COUNT, 0);
  objects all = make_busy_objects(results);
  EXPECT_OK(tenon_sync(all.stream));
  pid_t child = fork();
  if (child == 0) _exit(use_inherited(&all));
  int status = 0;
  EXPECT_EQUAL(waitpid(child, &status, 0), child);
  EXPECT_EQUAL(status, 0);
  EXPECT_OK(tenon_graph_launch(all.stream, all.graph));
  EXPECT(!release_all(&all));
}

typedef struct {
  tenon_device *device;
  tenon_kernel *add;
  tenon_stream *shared_stream;
  int *shared_total;
  atomic_int failure_count;
} crowd;

static bool work_once(crowd *all, int round) {
  tenon_stream *stream = NULL;
  int *value = NULL;
  int result = 0;
  bool right = !tenon_stream_create(all->device, &stream) &&
               !tenon_alloc(all->device, TENON_MEM_DEVICE, sizeof *value, (void **)&value) &&
               !tenon_copy(stream, value, &round, sizeof round) &&
               !tenon_launch(stream, all->add, tenon_blocks(1, 1), TENON_ARGS(1, 2, value)) &&
               !tenon_launch(all->shared_stream, all->add, tenon_blocks(1, 1), TENON_ARGS(1, 1, all->shared_total)) &&
               !tenon_copy(stream, &result, value, sizeof result) && result == round + 2;
  tenon_stream_destroy(stream);
  return !tenon_free(value) && right;
}

static void *work(void *argument) {
  crowd *all = argument;
  for (int round = 0; round < ROUNDS; round++) all->failure_count += !work_once(all, round);
  return NULL;
}

static void threads_share_a_device_a_kernel_and_a_stream(void) {
  crowd all = {tap_device(), tap_kernel(common_module(), "add"), tap_stream(), pinned_ints(1, 0), 0};
  pthread_t threads[THREADS];
  for (int i = 0; i < THREADS; i++) EXPECT_EQUAL(pthread_create(&threads[i], NULL, work, &all), 0);
  for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
  EXPECT_OK(tenon_sync(tap_stream()));
  EXPECT_EQUAL(all.failure_count, 0);
  EXPECT_EQUAL(*all.shared_total, THREADS * ROUNDS);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(objects_are_released_in_any_order_with_work_queued),
                    TAP_CASE(another_thread_frees_after_the_device_is_closed),
                    TAP_ISOLATED(a_handler_frees_at_exit_after_the_driver_has_shut_down),
                    TAP_ISOLATED(exiting_with_work_queued_is_clean),
                    TAP_ISOLATED(a_child_of_fork_is_told_and_does_not_hang),
                    TAP_CASE(threads_share_a_device_a_kernel_and_a_stream))
