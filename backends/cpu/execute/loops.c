/* Runs a block as loops over its threads. */
#include "backends/cpu/execute/loops.h"

#include <string.h>

#include "backends/cpu/execute/points.h"
#include "backends/cpu/execute/stepping.h"

enum {
  LANES = TN_CPU_WARP_LANES,
  /* Threads that have spun this often may be waiting for the threads that wait for them. */
  MOST_SPINS_IN_LOCKSTEP = 64
};

typedef struct {
  tn_cpu_runner *runner;
  tn_cpu_loops *loops;
  unsigned point;          /* of the active threads */
  unsigned earliest_other; /* point with waiters, or TN_CPU_ENDED */
  bool has_partial_warp;   /* one with some lanes active, and not all 32 */
  bool has_parted;         /* so that `waiting` is not all TN_CPU_ACTIVE */
  unsigned spin_count;
} lockstep;

static const tn_cpu_point *point_at(const lockstep *state, unsigned number) {
  return &state->runner->code->points[number];
}

/* TN_CPU_ENDED if there is none. */
static unsigned point_with_waiters_from(const lockstep *state, unsigned first) {
  const uint8_t *flags = state->loops->has_waiters;
  const uint8_t *found = memchr(flags + first, true, state->runner->code->point_count - first);
  return found ? (unsigned)(found - flags) : TN_CPU_ENDED;
}

/* Returns how many lanes now wait at `to`. The compiler makes a few vector instructions of it. */
static unsigned move_lanes(int16_t *waiting, int16_t from, int16_t to) {
  int16_t count = 0;
  for (unsigned lane = 0; lane < LANES; lane++) {
    waiting[lane] = (int16_t)(waiting[lane] == from ? to : waiting[lane]);
    count = (int16_t)(count + (waiting[lane] == to));
  }
  return (unsigned)count;
}

static unsigned lanes_at(const lockstep *state, unsigned warp, int16_t point) {
  const int16_t *waiting = &state->loops->waiting[(size_t)warp * LANES];
  unsigned lanes = 0;
  for (unsigned lane = 0; lane < LANES; lane++) lanes |= (unsigned)(waiting[lane] == point) << lane;
  return lanes;
}

static void leave_active_threads(lockstep *state) {
  unsigned count = 0;
  for (unsigned rank = state->loops->first / LANES * LANES; rank < state->loops->end; rank += LANES) {
    count += move_lanes(&state->loops->waiting[rank], TN_CPU_ACTIVE, (int16_t)state->point);
  }
  if (count && state->point != TN_CPU_ENDED) state->loops->has_waiters[state->point] = true;
}

/* Adds the threads that wait at `point` to the active ones. False if there are then none. */
static bool activate(lockstep *state, unsigned point) {
  tn_cpu_loops *loops = state->loops;
  unsigned total = 0;
  state->point = point;
  state->has_partial_warp = false;
  loops->has_waiters[point] = false;
  for (unsigned rank = 0; rank < state->runner->thread_count; rank += LANES) {
    const unsigned count = move_lanes(&loops->waiting[rank], (int16_t)point, TN_CPU_ACTIVE);
    if (!count) continue;
    if (!total) loops->first = rank;
    loops->end = rank + LANES;
    total += count;
    state->has_partial_warp |= count != LANES;
  }
  if (!total) return false;
  while (loops->waiting[loops->first] != TN_CPU_ACTIVE) loops->first++;
  while (loops->waiting[loops->end - 1] != TN_CPU_ACTIVE) loops->end--;
  loops->is_dense = loops->end - loops->first == total;
  loops->first_index = tn_cpu_index_of_rank(loops->first, loops->width, state->runner->block.size.y);
  return true;
}

typedef enum { GOES_ON, HAS_ENDED, IS_STUCK } outcome;

/* Threads at a barrier are passed only by those that are on their way out of the kernel. */
static outcome activate_earliest(lockstep *state) {
  leave_active_threads(state);
  unsigned point = point_with_waiters_from(state, 0);
  if (point == TN_CPU_ENDED) return HAS_ENDED;
  const unsigned later = point_with_waiters_from(state, point + 1);
  if (later != TN_CPU_ENDED && tn_cpu_is_barrier(point_at(state, point)->operation)) {
    if (point_at(state, later)->reaches_barrier) return IS_STUCK;
    point = later;
  }
  activate(state, point);
  return GOES_ON;
}

/* Chooses the threads to run, once the module has brought the active ones to `state->point`. */
static outcome choose(lockstep *state) {
  if (state->loops->has_split) {
    state->has_parted = true;
    state->earliest_other = point_with_waiters_from(state, 0);
  }
  if (state->point == TN_CPU_ENDED && state->earliest_other == TN_CPU_ENDED) return HAS_ENDED;
  const bool is_earliest =
      state->point < state->earliest_other &&
      (state->earliest_other == TN_CPU_ENDED || !tn_cpu_is_barrier(point_at(state, state->point)->operation));
  if (is_earliest && (!state->loops->has_split || activate(state, state->point))) return GOES_ON;
  const outcome next = activate_earliest(state);
  state->earliest_other = point_with_waiters_from(state, 0);
  return next;
}

static bool joins_unnamed_lanes(const tn_cpu_warp *warp, unsigned active, unsigned live) {
  return tn_cpu_warp_unnamed(warp, active) && !(tn_cpu_warp_named(warp, active) & live & ~active);
}

/* Fills in the warp's masks. False if one names a lane that is elsewhere, or has another mask. */
static bool has_whole_groups(const lockstep *state, unsigned number, unsigned active) {
  tn_cpu_warp *warp = &state->runner->warps[number];
  const tn_cpu_point *point = point_at(state, state->point);
  const unsigned live = active == ~0U ? active : ~lanes_at(state, number, TN_CPU_ENDED);
  for (unsigned lane = 0; lane < LANES; lane++) {
    warp->masks[lane] = tn_cpu_point_mask(state->runner, point, number * LANES + lane);
  }
  for (unsigned rest = active; rest;) {
    const unsigned group = tn_cpu_warp_group(warp, rest);
    if (warp->masks[tn_cpu_first_lane(group)] & live & ~group) return joins_unnamed_lanes(warp, active, live);
    rest &= ~group;
  }
  return true;
}

/* The module reads a shuffle's values by itself. */
static void exchange(const lockstep *state, unsigned number, unsigned active) {
  tn_cpu_runner *runner = state->runner;
  tn_cpu_warp *warp = &runner->warps[number];
  const tn_cpu_point *point = point_at(state, state->point);
  const unsigned first_rank = number * LANES;
  if (tn_cpu_is_shuffle(point->operation)) {
    for (unsigned rest = ~active; rest; rest &= rest - 1) {
      tn_cpu_point_set_value(runner, point, first_rank + tn_cpu_first_lane(rest), 0);
    }
    return;
  }
  for (unsigned lane = 0; lane < LANES; lane++)
    warp->offered[lane] = tn_cpu_point_value(runner, point, first_rank + lane);
  for (unsigned rest = active, group = 0; rest; rest &= ~group) {
    group = tn_cpu_warp_unnamed(warp, rest) ? rest : tn_cpu_warp_group(warp, rest);
    tn_cpu_warp_combine(warp, point->operation, group);
  }
  for (unsigned lane = 0; lane < LANES; lane++)
    tn_cpu_point_set_value(runner, point, first_rank + lane, warp->delivered[lane]);
}

static bool complete_warp_operation(const lockstep *state) {
  const tn_cpu_loops *loops = state->loops;
  const tn_cpu_point *point = point_at(state, state->point);
  const bool has_no_work = point->operation == __TENON_SYNC_WARP || tn_cpu_is_shuffle(point->operation);
  if (has_no_work && !state->has_partial_warp && point->masks_offset == TN_CPU_NO_OFFSET) return true;

  unsigned active[TN_CPU_MAX_BLOCK_WARPS];
  const unsigned first = loops->first / LANES;
  const unsigned last = (loops->end - 1) / LANES;
  for (unsigned i = first; i <= last; i++) {
    active[i] = loops->is_dense && !state->has_partial_warp ? ~0U : lanes_at(state, i, TN_CPU_ACTIVE);
    if (active[i] && !has_whole_groups(state, i, active[i])) return false;
  }
  for (unsigned i = first; i <= last && point->value_bytes; i++) {
    if (active[i]) exchange(state, i, active[i]);
  }
  return true;
}

static void count_votes(const lockstep *state) {
  tn_cpu_loops *loops = state->loops;
  const uint32_t *votes = tn_cpu_point_array(state->runner, point_at(state, state->point)->values_offset);
  uint32_t tally = 0;
  for (unsigned rank = loops->first; rank < loops->end; rank++) {
    tally += loops->waiting[rank] == TN_CPU_ACTIVE ? votes[rank] : 0;
  }
  loops->tally = tally;
}

static bool spin(lockstep *state) {
  tn_cpu_runner_spin(state->runner);
  if (state->earliest_other == TN_CPU_ENDED) state->spin_count = 0;
  return ++state->spin_count < MOST_SPINS_IN_LOCKSTEP;
}

/* Does what the active threads have come to their point for. False if it needs threads that are elsewhere. */
static bool complete_operation(lockstep *state) {
  switch (point_at(state, state->point)->operation) {
    case __TENON_JOIN:
    case __TENON_STEP:
    case __TENON_BARRIER: return true;
    case __TENON_SPIN: return spin(state);
    case __TENON_COUNTING_BARRIER: count_votes(state); return true;
    case __TENON_GRID_BARRIER: tn_cpu_runner_sync_grid(state->runner); return true;
    default: return complete_warp_operation(state);
  }
}

static void run_regions(lockstep *state) {
  tn_cpu_runner *runner = state->runner;
  tn_cpu_loops *loops = state->loops;
  const bool is_alone = state->earliest_other == TN_CPU_ENDED;
  const unsigned limit =
      state->earliest_other > state->point ? state->earliest_other : point_with_waiters_from(state, state->point);
  loops->limits[TN_CPU_JOIN_LIMIT] = limit;
  loops->limits[TN_CPU_WARP_LIMIT] = state->has_partial_warp ? 0 : limit;
  loops->limits[TN_CPU_BARRIER_LIMIT] = is_alone ? TN_CPU_ENDED : 0;
  loops->has_split = false;
  state->point = runner->code->run_regions(&runner->thread, state->point);
}

/* Returns false if the block has ended meanwhile. */
static bool step_until_together(lockstep *state) {
  leave_active_threads(state);
  state->has_parted = true;
  state->earliest_other = TN_CPU_ENDED;
  state->spin_count = 0;
  const unsigned point = tn_cpu_step_until_together(state->runner);
  return point != TN_CPU_ENDED && activate(state, point);
}

static void run_to_end(lockstep *state) {
  for (;;) {
    run_regions(state);
    const outcome next = choose(state);
    if (next == HAS_ENDED) return;
    if ((next == IS_STUCK || !complete_operation(state)) && !step_until_together(state)) return;
  }
}

/* Between blocks, `waiting` is TN_CPU_ACTIVE throughout, and no point has waiters. */
void tn_cpu_loops_prepare(tn_cpu_runner *runner) {
  tn_cpu_loops *loops = &runner->block.loops;
  const char *stack_top = __builtin_frame_address(0);
  const size_t depth_bytes = runner->grid->device->stack_bytes + runner->grid->kernel->frame_bytes;
  runner->thread = (tn_cpu_thread){.block = &runner->block, .stack_limit = stack_top - depth_bytes};
  loops->uniforms = runner->uniforms;
  if (!runner->is_midway) return;
  memset(loops->waiting, TN_CPU_ACTIVE, sizeof loops->waiting);
  memset(loops->has_waiters, false, sizeof loops->has_waiters);
}

void tn_cpu_loops_run_block(tn_cpu_runner *runner) {
  tn_cpu_loops *loops = &runner->block.loops;
  loops->first = 0;
  loops->end = runner->thread_count;
  loops->is_dense = true;
  loops->first_index = (tn_cpu_xyz){0};
  if (runner->code->point_count == 1) {
    runner->code->run_regions(&runner->thread, 0);
    return;
  }

  const unsigned padded_count = runner->warp_count * LANES;
  lockstep state = {runner, loops, .earliest_other = TN_CPU_ENDED};
  state.has_parted = state.has_partial_warp = runner->thread_count != padded_count;
  runner->is_midway = true;
  for (unsigned rank = runner->thread_count; rank < padded_count; rank++) loops->waiting[rank] = TN_CPU_ENDED;
  run_to_end(&state);
  if (state.has_parted) memset(loops->waiting, TN_CPU_ACTIVE, padded_count * sizeof *loops->waiting);
  runner->is_midway = false;
}
