/* Tenon lives in any host process. */
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "t/harness/fixture.h"

enum { COUNT = 1 << 12, SMALL_STACK_BYTES = 64 << 10, PATIENCE_SECONDS = 60, EXIT_MICROSECONDS = 100000 };

/* The harness's expectations belong to its own thread, so this takes none. It uses a little of everything. */
static tenon_status work_on(tenon_device *device) {
  const tenon_recipe recipe = {
      .params = "const int *x", .body = "x[i]", .type = "int", .combine = "a + b", .neutral = "0"};
  tenon_stream *stream = tenon_device_stream(device);
  tenon_reduction *sum = NULL;
  tenon_graph *graph = NULL;
  tenon_share share;
  int *values = NULL;
  void *imported = NULL;
  int total = 0;
  tenon_status status = tenon_reduction_create(device, &recipe, &sum);
  if (status == TENON_OK) status = tenon_alloc(device, TENON_MEM_SHAREABLE, COUNT * sizeof *values, (void **)&values);
  if (status == TENON_OK) status = tenon_export(values, &share);
  if (status == TENON_OK) status = tenon_import(device, &share, &imported);
  if (status == TENON_OK) status = tenon_graph_begin(stream);
  if (status == TENON_OK) status = tenon_fill(stream, values, &(int){1}, sizeof *values, COUNT);
  if (status == TENON_OK) status = tenon_graph_end(stream, &graph);
  if (status == TENON_OK) status = tenon_graph_launch(stream, graph);
  if (status == TENON_OK)
    status = tenon_reduction_run(stream, sum, tenon_upto(COUNT), &total, sizeof total, TENON_ARGS(values));
  if (status == TENON_OK && total != COUNT) status = TENON_ERR_FAULT;
  tenon_graph_destroy(graph);
  tenon_reduction_destroy(sum);
  (void)tenon_free(imported);
  (void)tenon_free(values);
  return status;
}

static tenon_status work(const char *spec) {
  tenon_device *device = NULL;
  tenon_status status = tenon_device_open(spec, &device);
  if (status == TENON_OK) status = work_on(device);
  if (status != TENON_OK) tap_note("%s", tenon_last_error());
  tenon_device_close(device);
  return status;
}

static const char *uncached_spec(void) { return tap_format("%s cache_dir=%s", tap_spec(), tap_directory()); }

typedef struct {
  const char *spec;
  tenon_status status;
} errand;

static void *run_errand(void *argument) {
  errand *own = argument;
  own->status = work(own->spec);
  return NULL;
}

static void compiling_and_running_fit_a_small_stack(void) {
#ifdef __SANITIZE_ADDRESS__
  SKIP("AddressSanitizer makes every frame larger");
#endif
  errand first = {uncached_spec(), TENON_ERR_INVALID};
  pthread_attr_t attributes;
  pthread_t thread;
  EXPECT_EQUAL(setrlimit(RLIMIT_STACK, &(struct rlimit){SMALL_STACK_BYTES, RLIM_INFINITY}), 0);
  pthread_attr_init(&attributes);
  if (pthread_attr_setstacksize(&attributes, SMALL_STACK_BYTES) != 0) SKIP("no thread here has so small a stack");
  EXPECT_EQUAL(pthread_create(&thread, &attributes, run_errand, &first), 0);
  pthread_join(thread, NULL);
  EXPECT_OK(first.status);
}

static int outcome_of(pid_t child) {
  int outcome = 0;
  EXPECT(child > 0 && waitpid(child, &outcome, 0) == child);
  return outcome;
}

static pthread_t main_thread;

static void *outlive_main_thread(void *spec) {
  pthread_join(main_thread, NULL);
  usleep(EXIT_MICROSECONDS); /* for the kernel to finish with it too */
  const tenon_status status = work(spec);
  (void)fflush(stdout);
  _exit((int)status);
}

static void a_thread_may_outlive_the_main_one(void) {
  const char *spec = uncached_spec();
  (void)fflush(stdout);
  const pid_t child = fork();
  if (child == 0) {
    pthread_t thread;
    main_thread = pthread_self();
    if (pthread_create(&thread, NULL, outlive_main_thread, (void *)spec) != 0) _exit(EXIT_FAILURE);
    pthread_exit(NULL);
  }
  EXPECT_EQUAL(outcome_of(child), 0);
}

static void a_limit_on_file_size_is_an_error_that_names_it(void) {
  const char *specs[] = {uncached_spec(), tap_spec()};
  EXPECT_OK(work(tap_spec()));
  tenon_status statuses[TN_COUNT(specs)];
  struct rlimit limit;
  EXPECT_EQUAL(getrlimit(RLIMIT_FSIZE, &limit), 0);
  for (size_t i = 0; i < TN_COUNT(specs); i++) {
    tenon_device *device = tap_open(specs[i]);
    EXPECT_EQUAL(setrlimit(RLIMIT_FSIZE, &(struct rlimit){1, limit.rlim_max}), 0);
    statuses[i] = work_on(device);
    EXPECT_EQUAL(setrlimit(RLIMIT_FSIZE, &limit), 0);
    EXPECT_STATUS(statuses[i], TENON_ERR_IO);
    EXPECT_MESSAGE("File too large");
  }
}

static void closed_standard_streams_stay_closed(void) {
  if (!tn_starts_with(tap_spec(), "cpu")) SKIP("a GPU's driver opens files of its own");
  const char *spec = tap_format("%s trace=%s/trace.json", uncached_spec(), tap_directory());
  (void)fflush(stdout);
  const pid_t child = fork();
  if (child == 0) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) close(stream);
    tenon_device *device = NULL;
    void *memory = NULL;
    tenon_share share;
    bool is_right = tenon_device_open(spec, &device) == TENON_OK && work_on(device) == TENON_OK &&
                    tenon_alloc(device, TENON_MEM_SHAREABLE, 1, &memory) == TENON_OK &&
                    tenon_export(memory, &share) == TENON_OK;
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) is_right &= fcntl(stream, F_GETFD) < 0;
    _exit(!is_right);
  }
  EXPECT_EQUAL(outcome_of(child), 0);
}

static atomic_bool stops;

static bool load(const char *spec) {
  tenon_device *device = NULL;
  tenon_module *module = NULL;
  const bool is_loaded = tenon_device_open(spec, &device) == TENON_OK &&
                         tenon_module_compile(device, "__global__ void nothing() {}", NULL, &module) == TENON_OK;
  tenon_module_destroy(module);
  tenon_device_close(device);
  return is_loaded;
}

static void *keep_loading(void *spec) {
  while (!stops) load(spec);
  return NULL;
}

static void a_child_forked_during_a_load_can_load(void) {
  enum { FORK_COUNT = 400 };
#ifdef __SANITIZE_ADDRESS__
  SKIP("AddressSanitizer's allocator does not survive a fork among threads");
#endif
  if (!tn_starts_with(tap_spec(), "cpu")) SKIP("a child of fork cannot use a GPU's driver that its parent has started");
  const char *spec = tap_spec();
  EXPECT(load(spec));
  pthread_t thread;
  EXPECT_EQUAL(pthread_create(&thread, NULL, keep_loading, (void *)spec), 0);
  int outcome = 0;
  for (int i = 0; i < FORK_COUNT && outcome == 0; i++) {
    const pid_t child = fork();
    if (child == 0) {
      alarm(PATIENCE_SECONDS);
      _exit(!load(spec));
    }
    outcome = outcome_of(child);
  }
  stops = true;
  pthread_join(thread, NULL);
  EXPECT_EQUAL(outcome, 0);
}

TAP_MAIN_ON_DEVICES(TAP_ISOLATED(compiling_and_running_fit_a_small_stack),
                    TAP_ISOLATED(a_thread_may_outlive_the_main_one),
                    TAP_ISOLATED(a_limit_on_file_size_is_an_error_that_names_it),
                    TAP_ISOLATED(closed_standard_streams_stay_closed),
                    TAP_ISOLATED(a_child_forked_during_a_load_can_load))
