/* What benchmarks share: timing contenders in turns, and printing a table of ratios. */
#include "bench/common/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/file.h"
#include "support/sorting.h"

#define ROW_FORMAT "%-52s %13s %13s %12s %6s %6s  %s\n"

enum { CELL_BYTES = 32, DECIMAL = 10, STATM_BYTES = 4096 };

typedef struct {
  char text[CELL_BYTES];
} cell;

void bench_die(const char *format, ...) {
  tn_text message = {0};
  va_list values;
  va_start(values, format);
  tn_text_vprintf(&message, format, values);
  va_end(values);
  (void)fprintf(stderr, "%s\n", tn_text_string(&message));
  tn_text_free(&message);
  exit(EXIT_FAILURE);
}

void bench_check(tenon_status status) {
  if (status != TENON_OK) bench_die("%s", tenon_last_error());
}

tenon_device *bench_open(const char *spec, const char *title) {
  (void)setvbuf(stdout, NULL, _IOLBF, 0);
  tenon_device *device = NULL;
  tenon_status status = tenon_device_open(spec, &device);
  if (status == TENON_ERR_NO_DEVICE) {
    printf("\n%s: skipped (%s)\n", title, tenon_last_error());
    exit(EXIT_SUCCESS);
  }
  bench_check(status);
  const tenon_device_info *info = tenon_device_describe(device);
  printf("\n%s, on %s:%d (%s)\n", title, info->backend, info->index, info->name);
  printf(ROW_FORMAT, "", "Tenon", "peer", "ratio", "must", "goal", "meets");
  return device;
}

tenon_module *bench_module(tenon_device *device, const char *relative, const char *const *options) {
  char *path = tn_format("%s/%s", BENCH_SOURCE_DIR, relative);
  tenon_module *module = NULL;
  bench_check(tenon_module_load(device, path, options, &module));
  free(path);
  return module;
}

tenon_kernel *bench_kernel(tenon_module *module, const char *name) {
  tenon_kernel *kernel = NULL;
  bench_check(tenon_module_kernel(module, name, &kernel));
  return kernel;
}

void *bench_alloc(tenon_device *device, tenon_memory kind, size_t bytes) {
  void *pointer = NULL;
  bench_check(tenon_alloc(device, kind, bytes, &pointer));
  return pointer;
}

void bench_settle(void) {
  enum { MICROSECONDS = 30000 };
  usleep(MICROSECONDS);
}

size_t bench_resident_bytes(void) {
  tn_text sizes = {0};
  const char *second_field =
      tn_file_read("/proc/self/statm", STATM_BYTES, &sizes) ? NULL : strchr(tn_text_string(&sizes), ' ');
  if (!second_field) bench_die("cannot read /proc/self/statm");
  size_t pages = strtoul(second_field, NULL, DECIMAL);
  tn_text_free(&sizes);
  return pages * (size_t)sysconf(_SC_PAGESIZE);
}

static double median(double *values, size_t count) {
  tn_sort_doubles(values, count);
  return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

bench_times bench_compare(bench_trial *tenon, bench_trial *peer, void *context, size_t rounds) {
  double *ours = calloc(2 * rounds, sizeof *ours);
  if (!ours) bench_die("out of memory");
  double *theirs = ours + rounds;
  tenon(context);
  peer(context);
  for (size_t round = 0; round < rounds; round++) {
    if (round % 2) theirs[round] = peer(context);
    ours[round] = tenon(context);
    if (round % 2 == 0) theirs[round] = peer(context);
  }
  bench_times times = {median(ours, rounds), median(theirs, rounds)};
  free(ours);
  return times;
}

TN_PRINTF(1) static cell format_cell(const char *format, ...) {
  cell result;
  va_list values;
  va_start(values, format);
  (void)vsnprintf(result.text, sizeof result.text, format, values);
  va_end(values);
  return result;
}

static cell measure_cell(double seconds, double bytes) {
  const double giga = 1e9;
  const double milli = 1e-3;
  const double micro = 1e-6;
  if (bytes > 0) return format_cell("%.1f GB/s", bytes / seconds / giga);
  return seconds >= milli ? format_cell("%.3f ms", seconds / milli) : format_cell("%.3f us", seconds / micro);
}

static void print_row(const char *what, bench_times times, double bytes, cell ratio, bench_target target,
                      const char *verdict) {
  printf(ROW_FORMAT, what, measure_cell(times.tenon_seconds, bytes).text, measure_cell(times.peer_seconds, bytes).text,
         ratio.text, format_cell("%g", target.must).text, format_cell("%g", target.goal).text, verdict);
}

static const char *verdict(bool meets_must, bool meets_goal) {
  if (meets_goal) return "goal";
  return meets_must ? "must" : "NEITHER";
}

void bench_print_speed(const char *what, bench_times times, double bytes, bench_target target) {
  double ratio = times.peer_seconds / times.tenon_seconds;
  print_row(what, times, bytes, format_cell("speed %.3f", ratio), target,
            verdict(ratio >= target.must, ratio >= target.goal));
}

void bench_print_time(const char *what, bench_times times, bench_target target) {
  double ratio = times.tenon_seconds / times.peer_seconds;
  print_row(what, times, 0, format_cell("time %.3f", ratio), target,
            verdict(ratio <= target.must, ratio <= target.goal));
}
