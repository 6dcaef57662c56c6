/* Times kernels on the CPU backend beside C loops under OpenMP and beside PoCL, at the same thread count, and holds the
 * ratios against their targets. With several threads it also runs each problem on one, for the speed-up.
 *
 * Usage: speed [SPEC [NAME...]], such as: speed "cpu threads=1" nbody stencils build
 *
 * A NAME is a kernel, a family or `build`. It fails if results differ, but not if a target is missed. Kernels are
 * loaded with no options, so a cache that `tenon compile` has filled from the families' files serves as well. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/cpu/measure.h"
#include "bench/cpu/pocl.h"
#include "support/file.h"

enum { MILLISECONDS_PER_SECOND = 1000 };

static const family *const families[] = {&maps, &strides, &stencils, &sparse, &physics, &matrices, &reductions};

/* The ratios that a line of the summary is made of. */
typedef struct {
  double log_sum, worst;
  const char *worst_name;
  int count;
} tally;

typedef struct {
  char **names;
  int name_count;
  bool has_pocl, has_failed;
  testbed bed;
  tally over_peer, over_pocl, by_category[CACHED_STENCIL + 1];
  tally slow_down; /* OpenMP's speed-up over Tenon's */
  build_seconds builds;
} session;

static bool is_wanted(const session *run, const char *name) {
  for (int i = 0; i < run->name_count; i++) {
    if (strcmp(run->names[i], name) == 0) return true;
  }
  return run->name_count == 0;
}

static void expect_known(const char *name) {
  bool is_known = strcmp(name, "build") == 0;
  tn_text known = {0};
  for (size_t i = 0; i < TN_COUNT(families); i++) {
    is_known |= strcmp(name, families[i]->name) == 0;
    tn_text_printf(&known, "\n  %s:", families[i]->name);
    for (size_t k = 0; k < families[i]->count; k++) {
      is_known |= strcmp(name, families[i]->rows[k].name) == 0;
      tn_text_printf(&known, " %s", families[i]->rows[k].name);
    }
  }
  if (!is_known) bench_die("speed: nothing is named %s; there are build, and%s", name, tn_text_string(&known));
  tn_text_free(&known);
}

/* The device of `spec`, with one setting changed. `key` ends with its "=". A spec may not give a key twice. */
static tenon_device *open_device(const char *spec, const char *key, int value) {
  char *words = strdup(spec);
  if (!words) bench_die("out of memory");
  tn_text changed = {0};
  for (const char *word = strtok(words, " "); word; word = strtok(NULL, " ")) {
    const char *setting = tn_starts_with(word, "cpu.") ? word + strlen("cpu.") : word;
    if (!tn_starts_with(setting, key)) tn_text_printf(&changed, "%s ", word);
  }
  tn_text_printf(&changed, "%s%d", key, value);
  tenon_device *device = NULL;
  bench_check(tenon_device_open(tn_text_string(&changed), &device));
  tn_text_free(&changed);
  free(words);
  return device;
}

static void count_ratio(tally *sum, const char *name, double ratio) {
  if (isnan(ratio)) return;
  sum->count++;
  sum->log_sum += log(ratio);
  if (ratio <= sum->worst) return;
  sum->worst = ratio;
  sum->worst_name = name;
}

static double geometric_mean(tally sum) { return sum.count ? exp(sum.log_sum / sum.count) : NAN; }

static void print_cell(double value, int decimals) {
  if (isnan(value)) {
    printf(" %10s", "-");
  } else {
    printf(" %10.*f", decimals, value);
  }
}

static void print_heading(const session *run) {
  printf("\n%-20s %10s %10s %10s %10s", "Best times", "Tenon, ms", "C, ms", "over C", "over PoCL");
  if (run->bed.serial_device) printf(" %10s %10s", "speed-up", "OpenMP's");
  putchar('\n');
}

static void run_row(session *run, const benchmark *row) {
  double seconds[CONTENDER_COUNT];
  run->has_failed |= !measure_kernel(&run->bed, row, seconds);
  const double over_peer = seconds[TENON] / seconds[PEER];
  const double over_pocl = seconds[TENON] / seconds[POCL];
  const double speed_up = seconds[SERIAL_TENON] / seconds[TENON];
  const double peer_speed_up = seconds[SERIAL_PEER] / seconds[PEER];
  count_ratio(&run->over_peer, row->name, over_peer);
  count_ratio(&run->by_category[row->category], row->name, over_peer);
  count_ratio(&run->over_pocl, row->name, over_pocl);
  count_ratio(&run->slow_down, row->name, peer_speed_up / speed_up);

  printf("%-20s", row->name);
  print_cell(seconds[TENON] * MILLISECONDS_PER_SECOND, 4);
  print_cell(seconds[PEER] * MILLISECONDS_PER_SECOND, 4);
  print_cell(over_peer, 2);
  print_cell(over_pocl, 2);
  if (run->bed.serial_device) {
    print_cell(speed_up, 2);
    print_cell(peer_speed_up, 2);
  }
  putchar('\n');
}

static void load_family(session *run, const char *name, tn_text *twins) {
  testbed *bed = &run->bed;
  char path[BUFSIZ];
  snprintf(path, sizeof path, "%s/%s.cu", BENCH_FOLDER, name);
  bench_check(tenon_module_load(bed->device, path, NULL, &bed->module));
  if (bed->serial_device) bench_check(tenon_module_load(bed->serial_device, path, NULL, &bed->serial_module));
  if (!run->has_pocl) return;
  snprintf(path, sizeof path, "%s/%s.cl", BENCH_FOLDER, name);
  if (tn_file_read(path, SIZE_MAX, twins) != 0) bench_die("speed: cannot read %s", path);
  bed->twins = tn_text_string(twins);
}

static void run_family(session *run, const family *kernels) {
  testbed *bed = &run->bed;
  tn_text twins = {0};
  for (size_t i = 0; i < kernels->count; i++) {
    if (!is_wanted(run, kernels->name) && !is_wanted(run, kernels->rows[i].name)) continue;
    if (!bed->module) load_family(run, kernels->name, &twins);
    run_row(run, &kernels->rows[i]);
  }
  tenon_module_destroy(bed->module);
  tenon_module_destroy(bed->serial_module);
  tn_text_free(&twins);
  bed->module = bed->serial_module = NULL;
  bed->twins = NULL;
}

static void print_build(const char *what, double seconds, double pocl_seconds) {
  printf("%-42s", what);
  print_cell(seconds * MILLISECONDS_PER_SECOND, 1);
  print_cell(seconds / pocl_seconds, 2);
  putchar('\n');
}

static void run_builds(session *run, const char *spec) {
  tenon_device *device = open_device(spec, "cache_size=", 0);
  const build_seconds best = run->builds = measure_builds(device, run->has_pocl);
  tenon_device_close(device);
  if (isnan(best.first)) return;
  printf("\n%-42s %10s %10s\n", "From source to the end of a first launch", "Tenon, ms", "over PoCL");
  print_build("1 kernel, the first build of the process", best.first, best.pocl_first);
  print_build("1 kernel", best.one, best.pocl_one);
  print_build("10 kernels, of which one is launched", best.ten, NAN);
  print_build("100 kernels, of which one is launched", best.hundred, NAN);
}

/* Prints nothing for a ratio that was not measured. `must`, `goal` and `name` may be NAN or NULL. */
static void print_target(const char *what, double ratio, double must, double goal, const char *name) {
  if (isnan(ratio)) return;
  printf("%-64s", what);
  print_cell(ratio, 2);
  print_cell(must, 2);
  print_cell(goal, 2);
  if (name) printf("  %s", name);
  puts(ratio > must ? "  MISSED" : "");
}

static void print_worst(const char *what, tally sum, double must, double goal) {
  if (sum.count) print_target(what, sum.worst, must, goal, sum.worst_name);
}

static void print_summary(const session *run) {
  const double least_share_of_speed_up = 0.8;
  const tally *of = run->by_category;
  printf("\n%-64s %10s %10s %10s\n", "Summary; lower is better", "ratio", "must", "goal");
  print_target("Geometric mean, over C", geometric_mean(run->over_peer), 1.5, 0.9, NULL);
  print_worst("Worst of scan, shuffle sum, tree sum and tiled product, over C", of[BARRIERS], 4, 1.3);
  print_worst("Worst grid-stride loop, over C", of[GRID_STRIDE], 2, 1.1);
  print_worst("Worst histogram, over an OpenMP array reduction", of[HISTOGRAM], NAN, 2);
  print_worst("Worst stencil inside the cache, over OpenMP", of[CACHED_STENCIL], 1.5, 1);
  print_worst("Worst kernel, over PoCL", run->over_pocl, 1.3, 0.9);
  print_target("OpenMP's speed-up over Tenon's, geometric mean", geometric_mean(run->slow_down),
               1 / least_share_of_speed_up, NAN, NULL);
  print_worst("OpenMP's speed-up over Tenon's, worst kernel", run->slow_down, 1 / least_share_of_speed_up, NAN);
  if (!is_wanted(run, "build")) return;
  print_target("Building a small kernel, over PoCL", run->builds.one / run->builds.pocl_one, 1, 0.45, NULL);
  print_target("Building 100 kernels, over 10", run->builds.hundred / run->builds.ten, 10, NAN, NULL);
}

int main(int argc, char **argv) {
  (void)setvbuf(stdout, NULL, _IOLBF, 0);
  const char *spec = argc > 1 ? argv[1] : "cpu";
  session run = {.names = argv + 2, .name_count = argc > 2 ? argc - 2 : 0};
  for (int i = 0; i < run.name_count; i++) expect_known(run.names[i]);

  testbed *bed = &run.bed;
  bench_check(tenon_device_open(spec, &bed->device));
  const tenon_device_info *info = tenon_device_describe(bed->device);
  if (strcmp(info->backend, "cpu") != 0) bench_die("speed: the spec must name the cpu backend, not %s", info->backend);
  bed->threads = (int)info->compute_units;
  if (bed->threads > 1) bed->serial_device = open_device(spec, "threads=", 1);
  printf("%s, threads: %d\n", info->name, bed->threads);
  const char *why_no_pocl = pocl_open(info->compute_units);
  run.has_pocl = !why_no_pocl;
  if (why_no_pocl) printf("PoCL is skipped: %s\n", why_no_pocl);

  if (is_wanted(&run, "build")) run_builds(&run, spec);
  if (run.name_count != 1 || !is_wanted(&run, "build")) print_heading(&run);
  for (size_t i = 0; i < TN_COUNT(families); i++) run_family(&run, families[i]);
  print_summary(&run);

  tenon_device_close(bed->serial_device);
  tenon_device_close(bed->device);
  return run.has_failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
