/* Which cases `tenon selftest` runs, and the folder that it runs them in. */
#include "t/selftest/plan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backends/common/workspace.h"
#include "support/embedded.h"
#include "support/file.h"

extern const tn_embedded tn_conformance_kernels;

static bool is_named(const selftest_step *step, const char *name, size_t bytes) {
  char test[TAP_LINE_BYTES];
  tap_spell(step->test->name, test);
  return (strlen(test) == bytes && strncmp(test, name, bytes) == 0) ||
         (strlen(step->suite) == bytes && strncmp(step->suite, name, bytes) == 0);
}

static void add_step(selftest_plan *plan, const selftest_step *step) {
  selftest_step *steps = realloc(plan->steps, (plan->count + 1) * sizeof *steps);
  if (!steps) abort();
  steps[plan->count++] = *step;
  plan->steps = steps;
}

/* An empty name takes every case. */
static void add_named(selftest_plan *plan, const char *name, size_t bytes) {
  for (const tap_suite *const *suite = tap_first_suite; suite < tap_end_of_suites; suite++) {
    char spelled[TAP_LINE_BYTES];
    selftest_step step;
    tap_spell(tn_base_name((*suite)->file), spelled);
    (void)snprintf(step.suite, sizeof step.suite, "%.*s", (int)strcspn(spelled, "."), spelled);
    for (step.test = (*suite)->cases; step.test < (*suite)->cases + (*suite)->count; step.test++) {
      if (!bytes || is_named(&step, name, bytes)) add_step(plan, &step);
    }
  }
}

bool selftest_make_plan(const char *only, selftest_plan *plan) {
  do {
    const size_t bytes = strcspn(only, ",");
    const size_t count_before = plan->count;
    add_named(plan, only, bytes);
    if (plan->count == count_before) {
      (void)fprintf(stderr, "tenon: there is no suite or case \"%.*s\"; see tenon selftest --list\n", (int)bytes, only);
      return false;
    }
    only += bytes + (only[bytes] == ',');
  } while (*only);
  return true;
}

/* A cache of its own proves that the compiler works, and leaves the user's as it was. */
bool selftest_make_folder(tn_temporary *workspace) {
  if (tn_workspace_create(tn_conformance_kernels.files, tn_conformance_kernels.count, workspace) != 0) return false;
  const char *folder = workspace->path;
  char *cache = tn_format("%s/cache", folder);
  if (!cache || setenv("TENON_CACHE_DIR", cache, 1) || setenv("TAP_SOURCE_DIR", folder, 1) ||
      setenv("TMPDIR", folder, 1))
    abort();
  free(cache);
  return true;
}
