/* What a program that runs cases needs of the harness. */
#ifndef TN_T_HARNESS_CASE_H
#define TN_T_HARNESS_CASE_H

#include "t/harness/tap.h"

typedef enum { TAP_PASSED = 0, TAP_FAILED = 1, TAP_SKIPPED = 77 } tap_outcome;
enum { TAP_LINE_BYTES = 4096, TAP_DEFAULT_LIMIT_SECONDS = 900 };

/* The suite of each TAP_MAIN_ON_DEVICES in the program, which the linker gathers. */
extern const tap_suite *const tap_first_suite[] __asm__("__start_tap_suites");
extern const tap_suite *const tap_end_of_suites[] __asm__("__stop_tap_suites");

extern char tap_skip_reason[TAP_LINE_BYTES]; /* of the latest case that was skipped */
extern unsigned tap_limit_seconds;           /* past it, a case's process dies of SIGALRM */
extern bool tap_accepts_unsupported;         /* see EXPECT_OFFERED */
extern bool tap_accepts_no_cpu_compiler;     /* a case that fails for want of one is skipped */

/* In this process. */
tap_outcome tap_run_case(const tap_case *test, const char *spec);

/* With dashes for underscores. */
void tap_spell(const char *name, char spelled[TAP_LINE_BYTES]);

/* Prints a case's line. `group` may be "". */
void tap_report(size_t number, const char *group, const char *name, tap_outcome result);

#endif
