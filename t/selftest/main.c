/* tenon-selftest SPEC ONLY SECONDS [--list] [--large]: the conformance suite, for `tenon selftest`.
 *
 * This process opens no device. Its children run the cases, so a backend that crashes or hangs fails one case, and the
 * next child goes on from there. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "t/selftest/plan.h"

enum { EXIT_USAGE = 2, DECIMAL = 10, FIXED_ARGUMENTS = 4 };

/* What the children tell their parent. */
typedef struct {
  char spec[TAP_LINE_BYTES]; /* with the backend and the device that were chosen */
  char skip_reason[TAP_LINE_BYTES];
  size_t next, failed_count, skipped_count;
  tap_outcome last; /* of a child's last case, which the parent reports once the child has exited */
} progress;

static progress *shared;
static selftest_plan plan;
static volatile sig_atomic_t interruption;

static void note_interruption(int signal_number) { interruption = signal_number; }

static void report(tap_outcome result) {
  const selftest_step *step = &plan.steps[shared->next];
  char name[TAP_LINE_BYTES];
  tap_spell(step->test->name, name);
  if (strstr(tap_skip_reason, "TAP_SMALL"))
    (void)snprintf(tap_skip_reason, sizeof tap_skip_reason, "it runs with --large");
  tap_report(++shared->next, step->suite, name, result);
  shared->failed_count += result == TAP_FAILED;
  shared->skipped_count += result == TAP_SKIPPED;
}

/* An isolated case has a child to itself, and one that fails may have left the device unusable. */
static void run_cases(void) {
  for (;;) {
    const selftest_step *step = &plan.steps[shared->next];
    tap_outcome result = tap_run_case(step->test, shared->spec);
    if (result == TAP_FAILED || shared->next + 1 == plan.count || step[0].test->isolated || step[1].test->isolated) {
      memcpy(shared->skip_reason, tap_skip_reason, sizeof tap_skip_reason);
      shared->last = result;
      return;
    }
    report(result);
  }
}

static void choose_device(void) {
  tenon_device *device = NULL;
  alarm(tap_limit_seconds);
  if (tenon_device_open(shared->spec, &device) != TENON_OK) {
    tap_note("%s", tenon_last_error());
    return;
  }
  const tenon_device_info *info = tenon_device_describe(device);
  const char *caveat = NULL;
  tap_note("Tenon %s on %s:%d, %s", tenon_version(), info->backend, info->index, info->name);
  if (info->passed_over[0]) tap_note("passed over: %s", info->passed_over);
  if (tenon_device_supports(device, "kernels", &caveat) != TENON_SUPPORT_FULL) tap_note("experimental: %s", caveat);

  const char *settings = tap_settings(shared->spec);
  char spec[sizeof shared->spec];
  const int bytes = snprintf(spec, sizeof spec, "%s:%d %s", info->backend, info->index, settings);
  memcpy(shared->spec, spec, sizeof spec);
  tenon_device_close(device);
  if (bytes < (int)sizeof spec) shared->last = TAP_PASSED;
}

static tap_outcome in_child(void (*work)(void)) {
  shared->last = TAP_FAILED;
  const pid_t child = fork();
  if (child == 0) {
    (void)signal(SIGINT, SIG_DFL), (void)signal(SIGTERM, SIG_DFL), (void)signal(SIGPIPE, SIG_DFL);
    work();
    exit(EXIT_SUCCESS);
  }
  int status = -1;
  while (child > 0 && waitpid(child, &status, 0) < 0 && interruption) kill(child, SIGKILL);
  if (status == 0) return shared->last;
  if (child < 0) {
    tap_note("cannot start a process");
  } else if (!WIFSIGNALED(status)) {
    tap_note("the process exited with status %d", WEXITSTATUS(status));
  } else if (WTERMSIG(status) == SIGALRM) {
    tap_note("it was stopped after %u seconds; --timeout sets that limit", tap_limit_seconds);
  } else {
    tap_note("the process died of signal %d (%s)", WTERMSIG(status), strsignal(WTERMSIG(status)));
  }
  return TAP_FAILED;
}

static int run(void) {
  if (in_child(choose_device) != TAP_PASSED) {
    puts("Bail out! The device does not open.");
    return EXIT_FAILURE;
  }
  tap_accepts_no_cpu_compiler = !tn_starts_with(shared->spec, "cpu:");
  printf("1..%zu\n", plan.count);
  while (shared->next < plan.count && !interruption) {
    const tap_outcome result = in_child(run_cases);
    memcpy(tap_skip_reason, shared->skip_reason, sizeof tap_skip_reason);
    if (!interruption) report(result);
  }
  if (interruption) puts("Bail out! Interrupted.");
  tap_note("%zu passed, %zu failed, %zu skipped", shared->next - shared->failed_count - shared->skipped_count,
           shared->failed_count, shared->skipped_count);
  return shared->failed_count || interruption ? EXIT_FAILURE : EXIT_SUCCESS;
}

static bool has_flag(char **words, const char *flag) {
  while (*words && strcmp(*words, flag) != 0) words++;
  return *words != NULL;
}

static int list(void) {
  char name[TAP_LINE_BYTES];
  for (size_t i = 0; i < plan.count; i++) {
    tap_spell(plan.steps[i].test->name, name);
    printf("%s: %s\n", plan.steps[i].suite, name);
  }
  return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
  (void)setvbuf(stdout, NULL, _IOLBF, 0);
  if (argc < FIXED_ARGUMENTS) {
    (void)fputs("tenon-selftest is run by `tenon selftest`\n", stderr);
    return EXIT_USAGE;
  }
  if (!selftest_make_plan(argv[2], &plan)) return EXIT_USAGE;
  if (has_flag(argv + FIXED_ARGUMENTS, "--list")) return list();
  has_flag(argv + FIXED_ARGUMENTS, "--large") ? unsetenv("TAP_SMALL") : setenv("TAP_SMALL", "1", 1);
  tap_limit_seconds = (unsigned)strtoul(argv[3], NULL, DECIMAL);
  tap_accepts_unsupported = true;

  /* Without SA_RESTART, so that the wait for a child ends, and the folder is removed. */
  const struct sigaction action = {.sa_handler = note_interruption};
  sigaction(SIGINT, &action, NULL), sigaction(SIGTERM, &action, NULL), sigaction(SIGPIPE, &action, NULL);
  shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  tn_temporary folder = {0};
  if (shared == MAP_FAILED || !selftest_make_folder(&folder)) {
    tn_temporary_remove(&folder);
    puts("Bail out! No temporary folder can be written; set TMPDIR.");
    return EXIT_FAILURE;
  }
  (void)snprintf(shared->spec, sizeof shared->spec, "%s", argv[1]);
  const int status = run();
  tn_temporary_remove(&folder);
  return status;
}
