/* Decides which of a block's suspended threads run next. */
#include "backends/cpu/execute/scheduler.h"

#include <sched.h>

#include "backends/cpu/check/barriers.h"
#include "backends/cpu/check/crew.h"

enum { LANES = __TENON_WARP_LANES, YIELDING_ROUNDS_PER_TURN = 16, PASSES_PER_BREATH = 4 };

static unsigned first_lane(unsigned lanes) { return (unsigned)__builtin_ctz(lanes); }

/* Chains these lanes of the warp that has its turn, and returns the first. */
static __tenon_thread *start_round(tn_cpu_runner *runner, unsigned lanes) {
  __tenon_warp *warp = &runner->warps[runner->turn];
  __tenon_thread *threads = &runner->threads[(size_t)runner->turn * LANES];
  warp->ready = 0;
  if (warp->linked != lanes) {
    warp->linked = lanes;
    for (unsigned rest = lanes; rest;) {
      __tenon_thread *thread = &threads[first_lane(rest)];
      rest &= rest - 1;
      thread->next = rest ? &threads[first_lane(rest)] : NULL;
    }
  }
  return &threads[first_lane(lanes)];
}

static void deliver(__tenon_warp *warp, unsigned group) {
  unsigned ballot = 0;
  for (unsigned rest = group; rest; rest &= rest - 1) {
    unsigned lane = first_lane(rest);
    warp->delivered[lane] = warp->offered[lane];
    ballot |= (unsigned)(warp->offered[lane] != 0) << lane;
  }
  for (unsigned rest = group; rest; rest &= rest - 1) {
    warp->groups[first_lane(rest)] = group;
    warp->ballots[first_lane(rest)] = ballot;
  }
}

/* An exchange is complete once every live lane of its mask has come with that mask. */
static unsigned complete_exchanges(const tn_cpu_runner *runner, __tenon_warp *warp) {
  unsigned released = 0;
  for (unsigned rest = warp->exchanging; rest;) {
    unsigned mask = warp->masks[first_lane(rest)];
    unsigned group = 0;
    for (unsigned lane = 0; lane < LANES; lane++) group |= (unsigned)(warp->masks[lane] == mask) << lane;
    group &= rest;
    rest &= ~group;
    if (mask & warp->live & ~group) continue;
    if (runner->is_checked) tn_check_exchange(runner->turn, mask, group);
    deliver(warp, group);
    released |= group;
  }
  warp->exchanging &= ~released;
  return released;
}

/* Releases the lanes in __activemask that are least far on in the source, so that they can catch up with the others. */
static unsigned complete_gathering(__tenon_warp *warp) {
  unsigned group = 0;
  unsigned long long earliest = 0;
  for (unsigned rest = warp->gathering; rest; rest &= rest - 1) {
    unsigned lane = first_lane(rest);
    if (!group || warp->offered[lane] < earliest) {
      earliest = warp->offered[lane];
      group = 0;
    }
    if (warp->offered[lane] == earliest) group |= 1U << lane;
  }
  deliver(warp, group);
  warp->gathering &= ~group;
  return group;
}

/* Sets warp->ready. True if the warp's turn goes on. */
static bool continue_turn(tn_cpu_runner *runner, __tenon_warp *warp) {
  if (runner->is_checked && warp->yielding) tn_check_note_yield();
  bool is_over = warp->yielding && ++runner->rounds >= YIELDING_ROUNDS_PER_TURN;
  warp->ready = warp->yielding | complete_exchanges(runner, warp);
  warp->yielding = 0;
  if (!warp->ready || is_over) warp->ready |= complete_gathering(warp);
  return warp->ready && !is_over;
}

static __tenon_thread *report_stuck_warp(tn_cpu_runner *runner, const __tenon_warp *warp) {
  if (runner->is_checked) tn_check_stuck_warp(runner->turn);
  unsigned lane = first_lane(warp->exchanging);
  unsigned mask = warp->masks[lane];
  tn_cpu_runner_fault(runner,
                      "deadlock: a warp operation or barrier can never complete: lane %u of warp %u waits with mask "
                      "0x%08x, but of those lanes 0x%08x wait at __syncthreads and the rest have another mask",
                      lane, runner->turn, mask, mask & warp->live & ~warp->exchanging);
  return &runner->block.home;
}

typedef struct {
  const tn_cpu_grid *grid;
  uint64_t arrivals;
} grid_sync;

static bool grid_sync_is_over(const void *context) {
  const grid_sync *sync = context;
  return atomic_load(&sync->grid->arrivals) >= sync->arrivals || atomic_load(&sync->grid->has_ended_block) ||
         atomic_load(&sync->grid->device->faulted);
}

static bool sync_grid(tn_cpu_runner *runner) {
  tn_cpu_grid *grid = runner->grid;
  uint64_t blocks = runner->job->item_count;
  uint64_t earlier = atomic_fetch_add(&grid->arrivals, 1);
  grid_sync sync = {grid, (earlier / blocks + 1) * blocks};
  if (earlier + 1 == sync.arrivals) tn_cpu_bell_ring(&grid->device->grid_changed);
  if (runner->is_checked) tn_check_wait_for_grid(grid_sync_is_over, &sync);
  tn_cpu_bell_wait(&grid->device->grid_changed, grid_sync_is_over, &sync);
  if (atomic_load(&grid->arrivals) >= sync.arrivals) return true;
  tn_cpu_runner_fault(runner, "deadlock: a grid-wide barrier can never complete, as another block has returned");
  return false;
}

static void start_block(tn_cpu_runner *runner) {
  for (unsigned i = 0; i < runner->warp_count; i++) {
    unsigned threads_left = runner->thread_count - i * LANES;
    runner->warps[i].live = runner->warps[i].ready = threads_left >= LANES ? ~0U : (1U << threads_left) - 1;
  }
}

static bool start_next_block(tn_cpu_runner *runner) {
  if (runner->grid->cooperative) {
    atomic_store(&runner->grid->has_ended_block, true);
    tn_cpu_bell_ring(&runner->grid->device->grid_changed);
  }
  if (!runner->block.claim(&runner->block)) return false;
  start_block(runner);
  return true;
}

static bool pass_barrier(tn_cpu_runner *runner) {
  __tenon_block *block = &runner->block;
  if (runner->is_checked && !tn_check_barrier()) return false;
  block->tally = block->votes;
  block->votes = 0;
  for (unsigned i = 0; i < runner->warp_count; i++) runner->warps[i].ready = runner->warps[i].live;
  if (!block->syncs_grid) return true;
  block->syncs_grid = false;
  return sync_grid(runner);
}

/* Every warp has had a turn. Makes some lanes ready, or returns false to send the worker home. */
static bool start_pass(tn_cpu_runner *runner) {
  if (atomic_load_explicit(&runner->grid->device->faulted, memory_order_relaxed)) return false;
  unsigned live = 0;
  unsigned ready = 0;
  for (unsigned i = 0; i < runner->warp_count; i++) {
    live |= runner->warps[i].live;
    ready |= runner->warps[i].ready;
  }
  if (!live) return start_next_block(runner);
  if (!ready) return pass_barrier(runner);
  /* Whoever these threads spin for may need this core. */
  if (++runner->passes % PASSES_PER_BREATH == 0) sched_yield();
  return true;
}

void tn_cpu_schedule_first_block(tn_cpu_runner *runner) {
  runner->warp_count = (runner->thread_count + LANES - 1) / LANES;
  for (unsigned i = 0; i < runner->warp_count; i++) {
    __tenon_warp *warp = &runner->warps[i];
    warp->exchanging = warp->gathering = warp->yielding = warp->linked = 0;
  }
  runner->turn = runner->rounds = runner->passes = 0;
  start_block(runner);
  start_round(runner, runner->warps[0].ready);
}

__tenon_thread *tn_cpu_schedule(__tenon_block *block) {
  tn_cpu_runner *runner = (tn_cpu_runner *)block;
  __tenon_warp *warp = &runner->warps[runner->turn];
  if (warp->exchanging | warp->gathering | warp->yielding) {
    if (continue_turn(runner, warp)) return start_round(runner, warp->ready);
    if (!warp->ready) return report_stuck_warp(runner, warp);
  }
  runner->rounds = 0;
  do {
    if (++runner->turn < runner->warp_count) continue;
    runner->turn = 0;
    if (!start_pass(runner)) return &block->home;
  } while (!runner->warps[runner->turn].ready);
  return start_round(runner, runner->warps[runner->turn].ready);
}
