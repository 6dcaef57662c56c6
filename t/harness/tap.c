/* Runs one case: its expectations, its device, and what it defers. */
#include "t/harness/case.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct deferred {
  void (*function)(void *);
  void *argument;
  struct deferred *next;
} deferred;

static struct {
  jmp_buf end;
  const char *spec;
  tenon_device *device;
  deferred *deferred;
  size_t expectation_count;
} current;

char tap_skip_reason[TAP_LINE_BYTES];
unsigned tap_limit_seconds = TAP_DEFAULT_LIMIT_SECONDS;
bool tap_accepts_unsupported;
bool tap_accepts_no_cpu_compiler = !TN_LLVM_VERSION;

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
  const char *no_compiler = strstr(tenon_last_error(), "the CPU backend can run only kernels that are in the cache");
  if (no_compiler && tap_accepts_no_cpu_compiler) tap_skip_("%s", no_compiler);
  const char *no_cccl = strstr(tenon_last_error(), "Thrust, CUB and libcu++ need NVIDIA's CCCL 3, and Tenon was built");
  if (no_cccl) tap_skip_("%s", no_cccl);
  tap_note("%s:%d:", file, line);
  va_list values;
  va_start(values, format);
  print_note(format, values);
  va_end(values);
  longjmp(current.end, TAP_FAILED);
}

void tap_skip_(const char *format, ...) {
  va_list values;
  va_start(values, format);
  (void)vsnprintf(tap_skip_reason, sizeof tap_skip_reason, format, values);
  va_end(values);
  tap_skip_reason[strcspn(tap_skip_reason, "\n")] = '\0';
  if (!tap_skip_reason[0]) tap_fail(__FILE__, __LINE__, "a skip must give its reason");
  longjmp(current.end, TAP_SKIPPED);
}

void tap_expect_status(const char *file, int line, const char *call, tenon_status got, tenon_status wanted) {
  tap_count_expectation();
  if (got == wanted) return;
  tap_fail(file, line, "%s gave %s, not %s\n%s", call, tenon_status_name(got), tenon_status_name(wanted),
           got == TENON_OK ? "" : tenon_last_error());
}

void tap_expect_offered(const char *file, int line, const char *call, tenon_status got) {
  if (got == TENON_ERR_UNSUPPORTED && tap_accepts_unsupported) tap_skip_("%s", tenon_last_error());
  tap_expect_status(file, line, call, got, TENON_OK);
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

const char *tap_settings(const char *spec) {
  const size_t first_word_bytes = strcspn(spec, " \t");
  return memchr(spec, '=', first_word_bytes) ? spec : spec + first_word_bytes;
}

tenon_device *tap_device(void) {
  if (!current.device && tenon_device_open(current.spec, &current.device) != TENON_OK) {
    tap_fail(__FILE__, __LINE__, "%s", tenon_last_error());
  }
  return current.device;
}

tenon_stream *tap_stream(void) { return tenon_device_stream(tap_device()); }

static tap_outcome run_body(const tap_case *test) {
  switch (setjmp(current.end)) {
    case 0: break;
    case TAP_SKIPPED: return TAP_SKIPPED;
    default: return TAP_FAILED;
  }
  test->run();
  if (!current.expectation_count) tap_fail(__FILE__, __LINE__, "the case expects nothing");
  return TAP_PASSED;
}

tap_outcome tap_run_case(const tap_case *test, const char *spec) {
  current.spec = spec;
  current.expectation_count = 0;
  alarm(tap_limit_seconds);
  tap_outcome result = run_body(test);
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

void tap_spell(const char *name, char spelled[TAP_LINE_BYTES]) {
  (void)snprintf(spelled, TAP_LINE_BYTES, "%s", name);
  for (char *underscore = spelled; (underscore = strchr(underscore, '_'));) *underscore = '-';
}

void tap_report(size_t number, const char *group, const char *name, tap_outcome result) {
  printf("%s %zu - %s%s%s", result == TAP_FAILED ? "not ok" : "ok", number, group, group[0] ? ": " : "", name);
  if (result == TAP_SKIPPED) printf(" # SKIP %s", tap_skip_reason);
  putchar('\n');
}
