/* A user's program, with a scenario for each thing that a trace must show: job SCENARIO KERNELS.cu */
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <tenon.h>
#include <unistd.h>

enum { COUNT = 1 << 16, THREADS = 4, ROUNDS = 200, LONG_NAME_BYTES = 70000, DEEP = 100, MANY = 100000, MINUTE = 60 };
static const double LINGER_SECONDS = 0.05;

static const char *kernels;
static tenon_device *device;
static tenon_stream *stream;
static tenon_module *module;
static tenon_kernel *nothing, *linger;
static uint64_t *never_raised;

static void check(tenon_status status) {
  if (status == TENON_OK) return;
  fprintf(stderr, "%s: %s\n", tenon_status_name(status), tenon_last_error());
  exit(EXIT_FAILURE);
}

static void start(void) {
  check(tenon_device_open(NULL, &device));
  stream = tenon_device_stream(device);
  check(tenon_module_load(device, kernels, NULL, &module));
  check(tenon_module_kernel(module, "nothing", &nothing));
  check(tenon_module_kernel(module, "linger", &linger));
  check(tenon_alloc(device, TENON_MEM_PINNED, sizeof *never_raised, (void **)&never_raised));
  *never_raised = 0;
}

static void stop(void) {
  check(tenon_free(never_raised));
  tenon_module_destroy(module);
  tenon_device_close(device);
}

static void launch(tenon_stream *on) { check(tenon_launch(on, nothing, tenon_blocks(3, 2), TENON_NO_ARGS)); }

static void launch_linger(double seconds) {
  check(tenon_launch(stream, linger, tenon_blocks(1, 1), TENON_ARGS(never_raised, seconds)));
}

static void range(const char *name) {
  check(tenon_trace_begin(name));
  check(tenon_trace_end());
}

static void do_nothing(void *unused) { (void)unused; }

/* A second stream waits for a slow kernel on the first. Prints what events say of that kernel. */
static void cross_streams(void) {
  tenon_stream *other = NULL;
  tenon_event *before = NULL;
  tenon_event *after = NULL;
  double seconds = 0;
  check(tenon_stream_create(device, &other));
  check(tenon_event_create(device, &before));
  check(tenon_event_create(device, &after));
  check(tenon_trace_begin("slow part"));
  check(tenon_event_record(stream, before));
  launch_linger(LINGER_SECONDS);
  check(tenon_event_record(stream, after));
  check(tenon_stream_wait(other, after));
  launch(other);
  check(tenon_sync(other));
  check(tenon_trace_end());
  check(tenon_event_elapsed(before, after, &seconds));
  printf("%.9f\n", seconds);
  tenon_event_destroy(before);
  tenon_event_destroy(after);
  tenon_stream_destroy(other);
}

static void replay_a_graph(void) {
  tenon_graph *graph = NULL;
  check(tenon_graph_begin(stream));
  launch(stream);
  check(tenon_graph_end(stream, &graph));
  check(tenon_graph_launch(stream, graph));
  check(tenon_graph_launch(stream, graph));
  tenon_graph_destroy(graph);
}

static void use_memory(void) {
  static int host[COUNT];
  const int pattern[] = {1, 2, 3, 4};
  const tenon_recipe recipe = {"const int *x", "x[i]\n  + 1", "int", "a + b", "0", NULL, NULL, {0}};
  tenon_reduction *sum = NULL;
  int *x = NULL;
  check(tenon_reduction_create(device, &recipe, &sum));
  check(tenon_alloc(device, TENON_MEM_DEVICE, sizeof host, (void **)&x));
  check(tenon_copy(stream, x, host, sizeof host));
  check(tenon_fill(stream, x, pattern, sizeof pattern, COUNT / 4));
  check(tenon_copy2d(stream, x + 1, sizeof pattern, x, sizeof pattern, sizeof *x, COUNT / 4));
  check(tenon_reduction_run(stream, sum, tenon_upto(COUNT), x, sizeof *x, TENON_ARGS(x)));
  check(tenon_copy(stream, host, x, sizeof host));
  check(tenon_free(x));
  tenon_reduction_destroy(sum);
  printf("%d\n", host[0]);
}

static void everything(void) {
  check(tenon_trace_begin("setup"));
  start();
  check(tenon_trace_end());
  cross_streams();
  replay_a_graph();
  use_memory();
  check(tenon_stream_call(stream, do_nothing, NULL));
  stop();
}

static void memory(void) {
  start();
  use_memory();
  stop();
}

static void names(void) {
  static char long_name[LONG_NAME_BYTES + 1];
  range("");
  range("\"},{\\ %s%n </script>");
  range("line\nbreak\t\033[2J\x7f\xc2\x9b");
  range("\xc3\xa9 \xe2\x82\xac \xf0\x9f\x98\x80");
  range("\xff \xc0\x80 \xed\xa0\x80 \xe2\x82");
  range(memset(long_name, 'x', LONG_NAME_BYTES));
  for (int i = 0; i < DEEP; i++) check(tenon_trace_begin("deep"));
  for (int i = 0; i < DEEP; i++) check(tenon_trace_end());
}

static void ends_at_exit(void) {
  start();
  launch(stream);
}

static void ends_after_close(void) {
  ends_at_exit();
  tenon_device_close(device); /* the module and the memory live on */
  _exit(EXIT_SUCCESS);
}

static void ends_after_write(void) {
  ends_at_exit();
  check(tenon_sync(stream));
  check(tenon_trace_write());
  _exit(EXIT_SUCCESS);
}

static void reopens(void) {
  for (int i = 0; i < 2; i++) {
    ends_at_exit();
    stop();
  }
}

static void exits_with_a_stuck_kernel(void) {
  start();
  launch_linger(MINUTE);
}

static void hangs(void) {
  ends_at_exit();
  check(tenon_trace_begin("stuck here"));
  sleep(MINUTE);
}

static void *share_the_device(void *unused) {
  tenon_stream *own = NULL;
  check(tenon_stream_create(device, &own));
  for (int i = 0; i < ROUNDS; i++) {
    check(tenon_trace_begin("round"));
    launch(own);
    launch(stream);
    check(tenon_trace_end());
  }
  tenon_stream_destroy(own);
  return unused;
}

static void threads(void) {
  pthread_t others[THREADS];
  start();
  for (int i = 0; i < THREADS; i++) pthread_create(&others[i], NULL, share_the_device, NULL);
  for (int i = 0; i < THREADS; i++) pthread_join(others[i], NULL);
  stop();
}

static void forks(void) {
  ends_at_exit();
  check(tenon_sync(stream));
  if (fork() == 0) {
    range("in the child");
    check(tenon_trace_write());
    ends_at_exit();
    stop();
    _exit(EXIT_SUCCESS);
  }
  wait(NULL);
  stop();
}

/* Every range has a name of its own. Returns the most memory that the process has had, in KiB. */
static long run_steps(int first, int count) {
  for (int step = first; step < first + count; step++) {
    char name[sizeof "step -2147483648"];
    snprintf(name, sizeof name, "step %d", step);
    range(name);
    launch(stream);
  }
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

static void goes_on_and_on(void) {
  start();
  const long early = run_steps(0, MANY / 10);
  printf("%ld\n", run_steps(MANY / 10, MANY) - early);
  stop();
}

static void fills_the_disk(void) {
  start();
  signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){MANY, MANY});
  run_steps(0, MANY / 100);
  stop();
  check(tenon_trace_write());
}

static void exit_on(int number) {
  exit(number == SIGIO ? EXIT_SUCCESS : EXIT_FAILURE); /* NOLINT(bugprone-signal-handler,cert-*): programs do */
}

/* The signal comes while the trace is being written. */
static void exits_in_a_signal_handler(void) {
  range("first");
  signal(SIGIO, exit_on);
  fcntl(open(".", O_RDONLY | O_DIRECTORY), F_NOTIFY, DN_MODIFY);
  alarm(MINUTE);
  for (;;) range("again");
}

static void ends_too_often(void) {
  range("only one");
  check(tenon_trace_end());
}

static void has_no_name(void) { check(tenon_trace_begin(NULL)); }

static void wants_two_traces(void) {
  tenon_device *other = NULL;
  start();
  check(tenon_device_open("trace=other.json", &other));
}

int main(int argc, char **argv) {
#define SCENARIO(function) \
  { #function, function }
  static const struct {
    const char *name;
    void (*run)(void);
  } scenarios[] = {SCENARIO(everything),
                   SCENARIO(memory),
                   SCENARIO(names),
                   SCENARIO(ends_at_exit),
                   SCENARIO(ends_after_close),
                   SCENARIO(ends_after_write),
                   SCENARIO(reopens),
                   SCENARIO(exits_with_a_stuck_kernel),
                   SCENARIO(hangs),
                   SCENARIO(threads),
                   SCENARIO(forks),
                   SCENARIO(goes_on_and_on),
                   SCENARIO(fills_the_disk),
                   SCENARIO(exits_in_a_signal_handler),
                   SCENARIO(ends_too_often),
                   SCENARIO(has_no_name),
                   SCENARIO(wants_two_traces)};
  for (size_t i = 0; argc == 3 && i < sizeof scenarios / sizeof *scenarios; i++) {
    if (strcmp(argv[1], scenarios[i].name) != 0) continue;
    kernels = argv[2];
    scenarios[i].run();
    return EXIT_SUCCESS;
  }
  fputs("usage: job SCENARIO KERNELS.cu\n", stderr);
  return 2;
}
