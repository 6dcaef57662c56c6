/* tenon bench: times the trials on the configured device, and prints the figures. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/clock.h"
#include "support/sorting.h"
#include "tools/bench/trials.h"
#include "tools/command.h"
#include "tools/output.h"
#include "tools/print.h"

enum { LEAST_ARRAY_BYTES = 1 << 20, MOST_ARRAY_BYTES = 1 << 30, FREE_BYTES_PER_ARRAY_BYTE = 8, MOST_ROUNDS = 101 };

typedef struct {
  size_t most_array_bytes;
  double pass_seconds;  /* the arrays grow until a pass over them takes this long, which bounds a slow device's run */
  double trial_seconds; /* no round starts after this */
} effort;

static const effort FULL = {MOST_ARRAY_BYTES, 0.02, 0.5};
static const effort QUICK = {LEAST_ARRAY_BYTES, 0, 0.01};

typedef struct {
  double seconds; /* the median, of a round or of one call */
  size_t bytes, rounds;
} figure;

static void show_progress(size_t step, const char *what) {
  if (!isatty(STDERR_FILENO)) return;
  fputs("\r\033[K", stderr);
  if (what) fprintf(stderr, "[%zu/%d] %s", step, TRIAL_COUNT, what);
}

static tenon_status time_round(rig *bench, const trial *work, double *seconds) {
  const double start_seconds = tn_now_seconds();
  tenon_status status = work->run(bench);
  if (status == TENON_OK) status = tenon_sync(bench->stream);
  *seconds = tn_now_seconds() - start_seconds;
  return status;
}

static tenon_status measure(rig *bench, const trial *work, double budget_seconds, figure *result) {
  double seconds[MOST_ROUNDS];
  tenon_status status = time_round(bench, work, &seconds[0]); /* a warm-up */
  const double deadline_seconds = tn_now_seconds() + budget_seconds;
  size_t rounds = 0;
  while (status == TENON_OK && rounds < MOST_ROUNDS && (!rounds || tn_now_seconds() < deadline_seconds)) {
    status = time_round(bench, work, &seconds[rounds++]);
  }
  tn_sort_doubles(seconds, rounds);
  const size_t bytes = work->array_passes * bench->array_bytes + work->host_passes * bench->host_bytes;
  *result = (figure){seconds[rounds / 2] / (bytes ? 1 : TRIAL_CALLS), bytes, rounds};
  return status;
}

static tenon_status size_arrays(rig *bench, const effort *plan) {
  size_t free_bytes = 0;
  tenon_status status = tenon_device_free_bytes(bench->device, &free_bytes);
  if (status == TENON_OK) status = rig_allocate(bench, LEAST_ARRAY_BYTES);
  for (size_t bytes = 2 * (size_t)LEAST_ARRAY_BYTES; status == TENON_OK; bytes *= 2) {
    if (bytes > plan->most_array_bytes || bytes > free_bytes / FREE_BYTES_PER_ARRAY_BYTE) break;
    figure pass;
    status = measure(bench, &TRIALS[0], 3 * plan->pass_seconds, &pass);
    if (status != TENON_OK || pass.seconds > plan->pass_seconds) break;
    status = rig_allocate(bench, bytes);
    if (status == TENON_ERR_NO_MEMORY) return rig_allocate(bench, bytes / 2);
  }
  return status;
}

static double value_of(figure result) {
  const double bytes_per_gigabyte = 1e9;
  const double microseconds_per_second = 1e6;
  return result.bytes ? (double)result.bytes / result.seconds / bytes_per_gigabyte
                      : result.seconds * microseconds_per_second;
}

static const char *unit_of(figure result) { return result.bytes ? "GB/s" : "us"; }

static void print_table(const rig *bench, const figure *results) {
  const tenon_device_info *info = tenon_device_describe(bench->device);
  printf("selected: %s:%d\nname: %s\n", info->backend, info->index, info->name);
  printf("arrays: %s on the device, %s on the host\n\n", spell_size(bench->array_bytes).text,
         spell_size(bench->host_bytes).text);
  for (size_t i = 0; i < TRIAL_COUNT; i++) {
    printf("%-30s %10.2f %s\n", TRIALS[i].description, value_of(results[i]), unit_of(results[i]));
  }
}

static void print_json(const rig *bench, const figure *results) {
  const tenon_device_info *info = tenon_device_describe(bench->device);
  printf("{\n  \"version\": \"%s\",\n  \"selected\": \"%s:%d\",\n  \"name\": ", tenon_version(), info->backend,
         info->index);
  print_json_string(info->name);
  puts(",\n  \"results\": {");
  for (size_t i = 0; i < TRIAL_COUNT; i++) {
    const figure result = results[i];
    printf("    \"%s\": {\"value\": %.6g, \"unit\": \"%s\", \"seconds\": %.6g, \"bytes\": %zu, \"rounds\": %zu}%s\n",
           TRIALS[i].name, value_of(result), unit_of(result), result.seconds, result.bytes, result.rounds,
           i + 1 < TRIAL_COUNT ? "," : "");
  }
  puts("  }\n}");
}

int command_bench(const char *spec, char **words) {
  const bool as_json = take_flag(words, "--json");
  const effort *plan = take_flag(words, "--quick") ? &QUICK : &FULL;
  if (words[0]) return fail_usage("bench does not take \"%s\"", words[0]);
  if (!trace_spares_files(spec)) return EXIT_FAILURE;

  rig bench = {0};
  figure results[TRIAL_COUNT];
  show_progress(0, "compiling");
  tenon_status status = rig_open(spec, &bench);
  show_progress(0, "sizing the arrays");
  if (status == TENON_OK) status = size_arrays(&bench, plan);
  for (size_t i = 0; i < TRIAL_COUNT && status == TENON_OK; i++) {
    show_progress(i + 1, TRIALS[i].description);
    status = measure(&bench, &TRIALS[i], plan->trial_seconds, &results[i]);
  }
  show_progress(0, NULL);
  if (status == TENON_OK) (as_json ? print_json : print_table)(&bench, results);
  const int exit_status = status == TENON_OK ? EXIT_SUCCESS : fail_in_library();
  rig_close(&bench);
  return exit_status;
}
