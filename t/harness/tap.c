/* Runs cases and prints TAP. */
#include "t/harness/tap.h"

#include <setjmp.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef enum { PASSED = 0, FAILED = 1, SKIPPED = 77 } outcome;
enum { LINE_BYTES = 4096, CASE_LIMIT_SECONDS = 900 };

typedef struct deferred {
  void (*function)(void *);
  void *argument;
  struct deferred *next;
} deferred;

static const char CHILD_FLAG[] = "--isolated";
static const char SKIP_MARK[] = "# skipped: ";

static struct {
  jmp_buf end;
  const char *spec;
  tenon_device *device;
  deferred *deferred;
  size_t expectation_count;
  char skip_reason[LINE_BYTES];
} current;

static void print_diagnostic(const char *text) {
  for (const char *line = text; *line;) {
    size_t bytes = strcspn(line, "\n");
    printf("# %.*s\n", (int)bytes, line);
    line += bytes + (line[bytes] == '\n');
  }
}

__attribute__((format(printf, 1, 0))) static void print_note(const char *format, va_list values) {
  tn_text text = {0};
  tn_text_vprintf(&text, format, values);
  print_diagnostic(tn_text_string(&text));
  tn_text_free(&text);
}

void tap_note(const char *format, ...) {
  va_list values;
  va_start(values, format);
  print_note(format, values);
  va_end(values);
}

void tap_count_expectation(void) { current.expectation_count++; }

void tap_fail(const char *file, int line, const char *format, ...) {
  tap_note("%s:%d:", file, line);
  va_list values;
  va_start(values, format);
  print_note(format, values);
  va_end(values);
  longjmp(current.end, FAILED);
}

void tap_skip_(const char *format, ...) {
  va_list values;
  va_start(values, format);
  (void)vsnprintf(current.skip_reason, sizeof current.skip_reason, format, values);
  va_end(values);
  current.skip_reason[strcspn(current.skip_reason, "\n")] = '\0';
  if (!current.skip_reason[0]) tap_fail(__FILE__, __LINE__, "a skip must give its reason");
  longjmp(current.end, SKIPPED);
}

void tap_expect_status(const char *file, int line, const char *call, tenon_status got, tenon_status wanted) {
  tap_count_expectation();
  if (got == wanted) return;
  tap_fail(file, line, "%s gave %s, not %s\n%s", call, tenon_status_name(got), tenon_status_name(wanted),
           got == TENON_OK ? "" : tenon_last_error());
}

void tap_expect_equal(const char *file, int line, const char *expression, long long got, long long wanted) {
  tap_count_expectation();
  if (got != wanted) tap_fail(file, line, "%s is %lld, not %lld", expression, got, wanted);
}

void tap_expect_contains(const char *file, int line, const char *text, const char *part) {
  tap_count_expectation();
  if (!text || !strstr(text, part)) tap_fail(file, line, "\"%s\" is not in: %s", part, text ? text : "NULL");
}

void tap_defer(void (*function)(void *), void *argument) {
  deferred *entry = malloc(sizeof *entry);
  if (!entry) abort();
  *entry = (deferred){function, argument, current.deferred};
  current.deferred = entry;
}

const char *tap_spec(void) { return current.spec; }

tenon_device *tap_device(void) {
  if (!current.device && tenon_device_open(current.spec, &current.device) != TENON_OK) {
    tap_fail(__FILE__, __LINE__, "%s", tenon_last_error());
  }
  return current.device;
}

tenon_stream *tap_stream(void) { return tenon_device_stream(tap_device()); }

static outcome run_body(const tap_case *test) {
  switch (setjmp(current.end)) {
    case 0: break;
    case SKIPPED: return SKIPPED;
    default: return FAILED;
  }
  test->run();
  if (!current.expectation_count) tap_fail(__FILE__, __LINE__, "the case expects nothing");
  return PASSED;
}

static outcome run_here(const tap_case *test) {
  current.expectation_count = 0;
  alarm(CASE_LIMIT_SECONDS);
  outcome result = run_body(test);
  while (current.deferred) {
    deferred entry = *current.deferred;
    free(current.deferred);
    current.deferred = entry.next;
    entry.function(entry.argument);
  }
  tenon_device_close(current.device);
  current.device = NULL;
  return result;
}

static void relay_output(int descriptor) {
  FILE *output = fdopen(descriptor, "r");
  char line[LINE_BYTES];
  while (fgets(line, sizeof line, output)) {
    line[strcspn(line, "\n")] = '\0';
    if (tn_starts_with(line, SKIP_MARK)) {
      (void)snprintf(current.skip_reason, sizeof current.skip_reason, "%s", line + strlen(SKIP_MARK));
    } else {
      printf("%s%s\n", line[0] == '#' ? "" : "# ", line);
    }
  }
  (void)fclose(output);
}

static outcome run_in_child(const tap_case *test) {
  char program[LINE_BYTES] = "";
  int ends[2];
  if (readlink("/proc/self/exe", program, sizeof program - 1) < 0 || pipe(ends) != 0) return FAILED;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_addclose(&actions, ends[0]);
  posix_spawn_file_actions_addclose(&actions, ends[1]);
  const char *arguments[] = {program, CHILD_FLAG, test->name, current.spec, NULL};
  pid_t child = 0;
  int error = posix_spawn(&child, program, &actions, NULL, (char *const *)arguments, environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  relay_output(ends[0]);

  int status = 0;
  if (error || waitpid(child, &status, 0) != child) return FAILED;
  if (WIFSIGNALED(status)) tap_note("the case's process died of signal %d", WTERMSIG(status));
  if (WIFEXITED(status) && WEXITSTATUS(status) == SKIPPED) return SKIPPED;
  return status == 0 ? PASSED : FAILED;
}

static int run_as_child(const tap_case *cases, size_t count, const char *name, const char *spec) {
  current.spec = spec;
  for (size_t i = 0; i < count; i++) {
    if (strcmp(cases[i].name, name) != 0) continue;
    outcome result = run_here(&cases[i]);
    if (result == SKIPPED) printf("%s%s\n", SKIP_MARK, current.skip_reason);
    return (int)result;
  }
  return FAILED;
}

typedef struct {
  char **wanted; /* NULL-terminated names; none means all */
  size_t run_count, failed_count;
} tally;

static void report(tally *totals, const char *name, outcome result) {
  printf("%s %zu - %s%s%s", result == FAILED ? "not ok" : "ok", ++totals->run_count, current.spec,
         current.spec[0] ? ": " : "", name);
  if (result == SKIPPED) printf(" # SKIP %s", current.skip_reason);
  putchar('\n');
  totals->failed_count += result == FAILED;
}

static void run_cases(const tap_case *cases, size_t count, tally *totals) {
  for (size_t i = 0; i < count; i++) {
    char name[LINE_BYTES];
    (void)snprintf(name, sizeof name, "%s", cases[i].name);
    for (char *underscore = name; (underscore = strchr(underscore, '_'));) *underscore = '-';
    bool wanted = !totals->wanted[0];
    for (char **word = totals->wanted; *word; word++) wanted |= strcmp(*word, name) == 0;
    if (wanted) report(totals, name, cases[i].isolated ? run_in_child(&cases[i]) : run_here(&cases[i]));
  }
}

/* A spec that the user named must be there; of the default ones, a GPU may be absent. */
static void run_on_devices(const tap_case *cases, size_t count, tally *totals) {
  const char *named = getenv("TAP_SPECS");
  char *specs = strdup(named ? named : "cpu;cuda");
  char *rest = specs;
  while ((current.spec = strsep(&rest, ";"))) {
    int device_count = 0;
    if (!named && strcmp(current.spec, "cpu") != 0 &&
        tenon_device_count(current.spec, &device_count) == TENON_ERR_NO_DEVICE) {
      const char *reason = tenon_last_error();
      (void)snprintf(current.skip_reason, sizeof current.skip_reason, "%.*s", (int)strcspn(reason, "\n"), reason);
      report(totals, "every-case", SKIPPED);
    } else {
      run_cases(cases, count, totals);
    }
  }
  free(specs);
}

int tap_run(const tap_case *cases, size_t count, bool on_devices, int argc, char **argv) {
  (void)setvbuf(stdout, NULL, _IOLBF, 0);
  if (argc == 4 && strcmp(argv[1], CHILD_FLAG) == 0) return run_as_child(cases, count, argv[2], argv[3]);

  /* The user's own configuration and cache stay out of the tests. */
  setenv("TAP_SOURCE_DIR", TAP_SOURCE_DIR, 0);
  setenv("TAP_BUILD_DIR", TAP_BUILD_DIR, 0);
  setenv("TENON_CACHE_DIR", TAP_BUILD_DIR "/t/cache", 1);
  setenv("XDG_CONFIG_HOME", TAP_BUILD_DIR "/t/no-config", 1);
  setenv("TENON_CONFIG", "/dev/null", 1);
  unsetenv("TENON_BACKEND");
  unsetenv("TENON_DEVICE");

  tally totals = {.wanted = argv + 1};
  current.spec = "";
  (on_devices ? run_on_devices : run_cases)(cases, count, &totals);
  printf("1..%zu\n", totals.run_count);
  return totals.failed_count || !totals.run_count ? EXIT_FAILURE : EXIT_SUCCESS;
}
