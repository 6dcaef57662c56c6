/* Which cases `tenon selftest` runs, and the folder that it runs them in. */
#ifndef TN_T_SELFTEST_PLAN_H
#define TN_T_SELFTEST_PLAN_H

#include "support/temporary.h"
#include "t/harness/case.h"

enum { SELFTEST_NAME_BYTES = 64 };

typedef struct {
  char suite[SELFTEST_NAME_BYTES];
  const tap_case *test;
} selftest_step;

typedef struct {
  selftest_step *steps;
  size_t count;
} selftest_plan;

/* `only` names suites and cases, with commas between; "" is all of them. False, after a message, for an unknown name.
 */
bool selftest_make_plan(const char *only, selftest_plan *plan);

/* Holds the suite's kernels, its cache and its temporary files, and is named in the environment. NULL on failure. */
bool selftest_make_folder(tn_temporary *workspace);

#endif
