/* What benchmarks share: timing contenders in turns, and printing a table of ratios. Any failure ends the program. */
#ifndef TN_BENCH_COMMON_BENCH_H
#define TN_BENCH_COMMON_BENCH_H

#include <tenon.h>

#include "support/clock.h"
#include "support/text.h"

_Noreturn void bench_die(const char *format, ...) TN_PRINTF(1);
void bench_check(tenon_status status);

/* Opens the device and prints a heading that names it. If it is absent, says so and ends the program with success. */
tenon_device *bench_open(const char *spec, const char *title);

/* Loads a file under the top of the source tree. */
tenon_module *bench_module(tenon_device *device, const char *relative, const char *const *options);
tenon_kernel *bench_kernel(tenon_module *module, const char *name);
void *bench_alloc(tenon_device *device, tenon_memory kind, size_t bytes);

size_t bench_resident_bytes(void);

/* Waits for the other side's threads, which spin for a while after their work. */
void bench_settle(void);

/* Does the work once, and returns the seconds that count. */
typedef double bench_trial(void *context);

typedef struct {
  double tenon_seconds, peer_seconds; /* medians */
} bench_times;

/* After a warm-up, runs the two in turns, `rounds` times each, changing which goes first. */
bench_times bench_compare(bench_trial *tenon, bench_trial *peer, void *context, size_t rounds);

typedef struct {
  double must, goal;
} bench_target;

/* A row of Tenon's speed over the peer's, with both in GB/s. With `bytes` 0, it shows both times instead. */
void bench_print_speed(const char *what, bench_times times, double bytes, bench_target target);

/* A row of Tenon's time over the peer's. */
void bench_print_time(const char *what, bench_times times, bench_target target);

#endif
