/* Runs a test program's cases, and prints TAP. */
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "t/harness/case.h"

static const char CHILD_FLAG[] = "--isolated";
static const char SKIP_MARK[] = "# skipped: ";

static const char *current_spec;

static void relay_output(int descriptor) {
  FILE *output = fdopen(descriptor, "r");
  char line[TAP_LINE_BYTES];
  while (fgets(line, sizeof line, output)) {
    line[strcspn(line, "\n")] = '\0';
    if (tn_starts_with(line, SKIP_MARK)) {
      (void)snprintf(tap_skip_reason, sizeof tap_skip_reason, "%s", line + strlen(SKIP_MARK));
    } else {
      printf("%s%s\n", line[0] == '#' ? "" : "# ", line);
    }
  }
  (void)fclose(output);
}

static tap_outcome run_in_child(const tap_case *test) {
  char program[TAP_LINE_BYTES] = "";
  int ends[2];
  if (readlink("/proc/self/exe", program, sizeof program - 1) < 0 || pipe(ends) != 0) return TAP_FAILED;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_addclose(&actions, ends[0]);
  posix_spawn_file_actions_addclose(&actions, ends[1]);
  const char *arguments[] = {program, CHILD_FLAG, test->name, current_spec, NULL};
  pid_t child = 0;
  int error = posix_spawn(&child, program, &actions, NULL, (char *const *)arguments, environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  relay_output(ends[0]);

  int status = 0;
  if (error || waitpid(child, &status, 0) != child) return TAP_FAILED;
  if (WIFSIGNALED(status)) tap_note("the case's process died of signal %d", WTERMSIG(status));
  if (WIFEXITED(status) && WEXITSTATUS(status) == TAP_SKIPPED) return TAP_SKIPPED;
  return status == 0 ? TAP_PASSED : TAP_FAILED;
}

static int run_as_child(const tap_case *cases, size_t count, const char *name, const char *spec) {
  for (size_t i = 0; i < count; i++) {
    if (strcmp(cases[i].name, name) != 0) continue;
    tap_outcome result = tap_run_case(&cases[i], spec);
    if (result == TAP_SKIPPED) printf("%s%s\n", SKIP_MARK, tap_skip_reason);
    return (int)result;
  }
  return TAP_FAILED;
}

typedef struct {
  char **wanted; /* NULL-terminated names; none means all */
  size_t run_count, failed_count;
} tally;

static void report(tally *totals, const char *name, tap_outcome result) {
  tap_report(++totals->run_count, current_spec, name, result);
  totals->failed_count += result == TAP_FAILED;
}

static void run_cases(const tap_case *cases, size_t count, tally *totals) {
  for (size_t i = 0; i < count; i++) {
    char name[TAP_LINE_BYTES];
    tap_spell(cases[i].name, name);
    bool wanted = !totals->wanted[0];
    for (char **word = totals->wanted; *word; word++) wanted |= strcmp(*word, name) == 0;
    if (wanted)
      report(totals, name, cases[i].isolated ? run_in_child(&cases[i]) : tap_run_case(&cases[i], current_spec));
  }
}

/* A spec that the user named must be there; of the default ones, a GPU may be absent. */
static void run_on_devices(const tap_case *cases, size_t count, tally *totals) {
  const char *named = getenv("TAP_SPECS");
  char *specs = strdup(named ? named : "cpu;cuda;hip");
  char *rest = specs;
  while ((current_spec = strsep(&rest, ";"))) {
    int device_count = 0;
    if (!named && strcmp(current_spec, "cpu") != 0 &&
        tenon_device_count(current_spec, &device_count) == TENON_ERR_NO_DEVICE) {
      const char *reason = tenon_last_error();
      (void)snprintf(tap_skip_reason, sizeof tap_skip_reason, "%.*s", (int)strcspn(reason, "\n"), reason);
      report(totals, "every-case", TAP_SKIPPED);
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
  current_spec = "";
  (on_devices ? run_on_devices : run_cases)(cases, count, &totals);
  printf("1..%zu\n", totals.run_count);
  return totals.failed_count || !totals.run_count ? EXIT_FAILURE : EXIT_SUCCESS;
}
