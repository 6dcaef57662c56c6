/* Runs the regions of a block for one thread at a time, each with its own copy of the uniform values. */
#include "backends/cpu/execute/stepping.h"

#include <string.h>

#include "backends/cpu/execute/points.h"
#include "backends/cpu/execute/scheduler.h"

enum { LANES = TN_CPU_WARP_LANES };

static uint64_t *uniforms_of(const tn_cpu_runner *runner, unsigned rank) {
  return runner->uniforms + (size_t)(1 + rank) * runner->code->uniform_count;
}

static void note_wait(tn_cpu_runner *runner, unsigned rank) {
  const int16_t number = runner->block.loops.waiting[rank];
  if (number == TN_CPU_ENDED) {
    tn_cpu_schedule_wait(runner, rank, __TENON_EXIT, 0, 0);
    return;
  }
  const tn_cpu_point *point = &runner->code->points[number];
  const uint64_t value =
      point->operation == __TENON_ACTIVE_MASK ? (uint64_t)number : tn_cpu_point_value(runner, point, rank);
  tn_cpu_schedule_wait(runner, rank, point->operation, tn_cpu_point_mask(runner, point, rank), value);
}

/* The scheduler has copies of what waiting threads offered, so a point's array is free for this thread's use. */
static void deliver(const tn_cpu_runner *runner, const tn_cpu_point *point, unsigned rank) {
  const tn_cpu_warp *warp = &runner->warps[rank / LANES];
  if (!tn_cpu_is_shuffle(point->operation)) {
    tn_cpu_point_set_value(runner, point, rank, warp->delivered[rank % LANES]);
    return;
  }
  for (unsigned lane = 0; lane < LANES; lane++) {
    const bool took_part = warp->groups[rank % LANES] >> lane & 1;
    tn_cpu_point_set_value(runner, point, rank / LANES * LANES + lane, took_part ? warp->delivered[lane] : 0);
  }
}

static void step(tn_cpu_runner *runner, unsigned rank) {
  tn_cpu_loops *loops = &runner->block.loops;
  unsigned point = (unsigned)loops->waiting[rank];
  deliver(runner, &runner->code->points[point], rank);
  loops->first = rank;
  loops->end = rank + 1;
  loops->first_index = tn_cpu_index_of_rank(rank, loops->width, runner->block.size.y);
  loops->uniforms = uniforms_of(runner, rank);
  do {
    loops->waiting[rank] = TN_CPU_ACTIVE;
    loops->has_split = false;
    point = runner->code->run_regions(&runner->thread, point);
    if (loops->has_split) point = (unsigned)loops->waiting[rank];
  } while (point != TN_CPU_ENDED && runner->code->points[point].operation == __TENON_JOIN);
  loops->waiting[rank] = (int16_t)point;
  note_wait(runner, rank);
}

static void run_round(tn_cpu_runner *runner, unsigned warp, unsigned lanes) {
  for (; lanes; lanes &= lanes - 1) step(runner, warp * LANES + tn_cpu_first_lane(lanes));
}

static bool are_together(const tn_cpu_runner *runner, unsigned rank, unsigned other) {
  const int16_t *waiting = runner->block.loops.waiting;
  if (waiting[rank] != waiting[other]) return false;
  const tn_cpu_point *point = &runner->code->points[waiting[rank]];
  for (unsigned i = 0; i < point->uniform_count; i++) {
    if (uniforms_of(runner, rank)[point->uniforms[i]] != uniforms_of(runner, other)[point->uniforms[i]]) return false;
  }
  return true;
}

/* Returns a live thread that all the others are together with, or the thread count. */
static unsigned find_leader(const tn_cpu_runner *runner) {
  const int16_t *waiting = runner->block.loops.waiting;
  unsigned leader = 0;
  while (waiting[leader] == TN_CPU_ENDED) leader++;
  for (unsigned rank = leader + 1; rank < runner->thread_count; rank++) {
    if (waiting[rank] != TN_CPU_ENDED && !are_together(runner, leader, rank)) return runner->thread_count;
  }
  return leader;
}

static void start(tn_cpu_runner *runner) {
  tn_cpu_loops *loops = &runner->block.loops;
  loops->is_dense = true;
  loops->limits[TN_CPU_JOIN_LIMIT] = loops->limits[TN_CPU_WARP_LIMIT] = loops->limits[TN_CPU_BARRIER_LIMIT] = 0;
  tn_cpu_schedule_start(runner);
  for (unsigned rank = 0; rank < runner->thread_count; rank++) {
    memcpy(uniforms_of(runner, rank), runner->uniforms, runner->code->uniform_count * sizeof *runner->uniforms);
    note_wait(runner, rank);
  }
  tn_cpu_schedule_resume(runner);
}

unsigned tn_cpu_step_until_together(tn_cpu_runner *runner) {
  tn_cpu_loops *loops = &runner->block.loops;
  unsigned leader = runner->thread_count;
  start(runner);
  while (leader == runner->thread_count && tn_cpu_schedule_through_barrier(runner, run_round)) {
    leader = find_leader(runner);
  }
  loops->uniforms = runner->uniforms;
  memset(loops->has_waiters, false, runner->code->point_count);
  if (leader == runner->thread_count) return TN_CPU_ENDED;
  memcpy(runner->uniforms, uniforms_of(runner, leader), runner->code->uniform_count * sizeof *runner->uniforms);
  return (unsigned)loops->waiting[leader];
}
