/* Checks that the contenders agree on one problem, and times them in turns. */
#include "bench/cpu/measure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench/cpu/pocl.h"

enum {
  LEAST_ROUNDS = 2,
  MOST_ROUNDS = 7,
  REST_MICROSECONDS = 20000 /* for the last contender's threads to stop spinning */
};
static const double turn_seconds = 0.03;
static const double budget_seconds = 1.5; /* for a row; past it, only LEAST_ROUNDS are run */
static const double batch_seconds = 2e-3; /* short launches are queued in batches this long, with one wait for each */

typedef struct {
  const testbed *bed;
  const benchmark *row;
  problem problem;
  tenon_kernel *kernel, *serial_kernel;
} contest;

static int scaled_size(const benchmark *row, int threads) {
  if (row->growth == FIXED) return row->n;
  return TILE * (int)lround(row->n * pow(threads, 1.0 / row->growth) / TILE);
}

static tenon_kernel *find_kernel(tenon_module *module, const contest *all) {
  const problem *p = &all->problem;
  if (p->constant.name) {
    void *variable = NULL;
    size_t bytes = 0;
    bench_check(tenon_module_symbol(module, p->constant.name, &variable, &bytes));
    memcpy(variable, p->constant.value, bytes);
  }
  return bench_kernel(module, all->row->kernel);
}

static bool takes_part(const contest *all, contender who) {
  if (who == POCL) return all->bed->twins && all->row->twin;
  return who == TENON || who == PEER || all->problem.threads > 1;
}

static void run_tenon(tenon_device *device, tenon_kernel *kernel, const problem *p, int times) {
  tenon_stream *stream = tenon_device_stream(device);
  for (int i = 0; i < times; i++)
    bench_check(tenon_launch(stream, kernel, p->shape, (tenon_args){p->args, p->arg_count}));
  bench_check(tenon_sync(stream));
}

/* Returns the seconds for each of the launches. */
static double run(const contest *all, contender who, int times) {
  problem p = all->problem;
  if (who == SERIAL_PEER) p.threads = 1;
  const double start = tn_now_seconds();
  switch (who) {
    case TENON: run_tenon(all->bed->device, all->kernel, &p, times); break;
    case SERIAL_TENON: run_tenon(all->bed->serial_device, all->serial_kernel, &p, times); break;
    case POCL: pocl_run(times); break;
    default:
      for (int i = 0; i < times; i++) all->row->peer(&p);
  }
  return (tn_now_seconds() - start) / times;
}

static bool contenders_agree(const contest *all) {
  static const char *const names[CONTENDER_COUNT] = {
      [TENON] = "Tenon", [POCL] = "PoCL", [SERIAL_TENON] = "serial Tenon", [SERIAL_PEER] = "the serial peer"};
  const problem *p = &all->problem;
  void *expected = malloc(p->out_bytes);
  if (!expected) bench_die("out of memory");
  memset(p->out, 0, p->out_bytes);
  run(all, PEER, 1);
  memcpy(expected, p->out, p->out_bytes);

  bool agree = true;
  for (contender who = 0; who < CONTENDER_COUNT; who++) {
    if (who == PEER || !takes_part(all, who)) continue;
    memset(p->out, 0, p->out_bytes);
    run(all, who, 1);
    agree &= problem_agrees(p, expected, names[who]);
  }
  free(expected);
  return agree;
}

/* Improves on `best`, which may be NAN, by as many batches as fit in a turn: short ones are the least interrupted. */
static double take_turn(const contest *all, contender who, double best) {
  if (all->bed->threads > 1) usleep(REST_MICROSECONDS);
  const double end = tn_now_seconds() + turn_seconds;
  do {
    best = fmin(best, run(all, who, isnan(best) ? 1 : (int)ceil(batch_seconds / best)));
  } while (tn_now_seconds() < end);
  return best;
}

static void take_turns(const contest *all, double seconds[CONTENDER_COUNT]) {
  const double end = tn_now_seconds() + budget_seconds;
  for (int round = 0; round < LEAST_ROUNDS || (round < MOST_ROUNDS && tn_now_seconds() < end); round++) {
    for (contender who = 0; who < CONTENDER_COUNT; who++) {
      if (takes_part(all, who)) seconds[who] = take_turn(all, who, seconds[who]);
    }
  }
}

bool measure_kernel(const testbed *bed, const benchmark *row, double seconds[CONTENDER_COUNT]) {
  contest all = {.bed = bed, .row = row, .problem = {.device = bed->device, .n = scaled_size(row, bed->threads)}};
  problem *p = &all.problem;
  row->prepare(p);
  /* A block runs on one thread, so the peer of a small grid gets no more threads than that has blocks. */
  const size_t blocks = p->shape.grid.x * p->shape.grid.y * p->shape.grid.z;
  p->threads = blocks < (size_t)bed->threads ? (int)blocks : bed->threads;
  all.kernel = find_kernel(bed->module, &all);
  if (takes_part(&all, SERIAL_TENON)) all.serial_kernel = find_kernel(bed->serial_module, &all);
  if (takes_part(&all, POCL)) pocl_prepare(bed->twins, row->twin, p);

  for (contender who = 0; who < CONTENDER_COUNT; who++) seconds[who] = NAN;
  const bool agree = contenders_agree(&all);
  if (agree) take_turns(&all, seconds);

  if (takes_part(&all, POCL)) pocl_release();
  problem_free(p);
  return agree;
}
