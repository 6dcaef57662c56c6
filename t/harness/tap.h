/* The test harness: named cases that print TAP.
 *
 * A test program takes the names of the cases to run, or runs all. A failed expectation ends its case, so
 * expectations belong on the case's own thread. A case that expects nothing fails. */
#ifndef TN_T_HARNESS_TAP_H
#define TN_T_HARNESS_TAP_H

#include <stdbool.h>
#include <tenon.h>

#include "support/text.h"

typedef struct {
  const char *name; /* printed with dashes for underscores */
  void (*run)(void);
  bool isolated;
} tap_case;

#define TAP_CASE(function) \
  { #function, function, false }
/* Runs in a process of its own, which must also exit cleanly: for faults, the environment, fork and atexit. */
#define TAP_ISOLATED(function) \
  { #function, function, true }

int tap_run(const tap_case *cases, size_t count, bool on_devices, int argc, char **argv);

/* Runs each case once. */
#define TAP_MAIN(...)                                          \
  int main(int argc, char **argv) {                            \
    static const tap_case cases[] = {__VA_ARGS__};             \
    return tap_run(cases, TN_COUNT(cases), false, argc, argv); \
  }

typedef struct {
  const char *file;
  const tap_case *cases;
  size_t count;
} tap_suite;

/* Runs each case on each backend that is present, or on each spec of TAP_SPECS ("cpu threads=1;cuda"). */
#define TAP_MAIN_ON_DEVICES(...)                                                    \
  static const tap_case tap_cases_[] = {__VA_ARGS__};                               \
  static const tap_suite tap_suite_ = {__FILE__, tap_cases_, TN_COUNT(tap_cases_)}; \
  __attribute__((used, section("tap_suites"))) static const tap_suite *const tap_listed_ = &tap_suite_;

/* Under TAP_MAIN_ON_DEVICES: the case's spec, and a device that is opened on first use and closed after the case. */
const char *tap_spec(void);
tenon_device *tap_device(void);
tenon_stream *tap_stream(void);

/* What follows the backend and the device in a spec. */
const char *tap_settings(const char *spec);

/* Calls `function` when the case ends, however it ends; the latest first. */
void tap_defer(void (*function)(void *), void *argument);

/* Prints a diagnostic. */
void tap_note(const char *format, ...) TN_PRINTF(1);

void tap_count_expectation(void);
_Noreturn void tap_fail(const char *file, int line, const char *format, ...) TN_PRINTF(3);
_Noreturn void tap_skip_(const char *format, ...) TN_PRINTF(1);
void tap_expect_status(const char *file, int line, const char *call, tenon_status got, tenon_status wanted);
void tap_expect_offered(const char *file, int line, const char *call, tenon_status got);
void tap_expect_equal(const char *file, int line, const char *expression, long long got, long long wanted);
void tap_expect_contains(const char *file, int line, const char *text, const char *part);

#define TAP_FIRST_(first, ...) first

/* Ends the case as skipped. The reason is a printf format; an empty one does not compile. */
#define SKIP(...)                                                                             \
  do {                                                                                        \
    _Static_assert(sizeof("" TAP_FIRST_(__VA_ARGS__, 0)) > 1, "a skip must give its reason"); \
    tap_skip_(__VA_ARGS__);                                                                   \
  } while (0)

/* The values after the condition are a printf format and its values, which say what was found. */
#define EXPECT_THAT(condition, ...) \
  (tap_count_expectation(), (condition) ? (void)0 : tap_fail(__FILE__, __LINE__, __VA_ARGS__))
#define EXPECT(condition) EXPECT_THAT(condition, "%s is false", #condition)
#define EXPECT_EQUAL(got, wanted) tap_expect_equal(__FILE__, __LINE__, #got, (long long)(got), (long long)(wanted))
#define EXPECT_STATUS(call, wanted) tap_expect_status(__FILE__, __LINE__, #call, (call), (wanted))
#define EXPECT_OK(call) tap_expect_status(__FILE__, __LINE__, #call, (call), TENON_OK)
/* For a call that needs an optional entry. Under `tenon selftest`, a backend that lacks it skips the case. */
#define EXPECT_OFFERED(call) tap_expect_offered(__FILE__, __LINE__, #call, (call))
#define EXPECT_CONTAINS(text, part) tap_expect_contains(__FILE__, __LINE__, (text), (part))
#define EXPECT_MESSAGE(part) EXPECT_CONTAINS(tenon_last_error(), part)

#endif
