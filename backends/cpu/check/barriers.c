/* Checks that threads meet where they should, and notes the order that their meeting gives. */
#include "backends/cpu/check/barriers.h"

#include "backends/cpu/check/lines.h"
#include "backends/cpu/check/releases.h"
#include "backends/cpu/check/report.h"

enum { LANES = TN_CPU_WARP_LANES };

void tn_check_note_meeting(unsigned rank, tn_check_place place, uint64_t path) {
  tn_check_thread *thread = &tn_check_running_block->threads[rank];
  thread->wait_place = place;
  thread->wait_path = path;
  thread->volatile_line = 0;
  tn_check_running_block->returned[rank] = false;
}

static unsigned waiting_line(unsigned rank) {
  return tn_check_line_at(tn_check_running->image, tn_check_running_block->threads[rank].wait_place);
}

static const tn_cpu_warp *warp_of(unsigned rank) { return &tn_check_running_block->runner->warps[rank / LANES]; }
static bool is_live(unsigned rank) { return warp_of(rank)->live >> rank % LANES & 1; }
static unsigned first_rank(unsigned warp, unsigned lanes) { return warp * LANES + (unsigned)__builtin_ctz(lanes); }

/* A thread that leaves by `return` no longer counts. One that runs to the kernel's end has gone past the others. */
static bool has_gone_past(unsigned rank) { return !is_live(rank) && !tn_check_running_block->returned[rank]; }

static tn_text start_finding(unsigned rank) {
  const tn_check_record line = waiting_line(rank);
  return tn_check_finding_start((tn_check_record)rank << TN_CHECK_THREAD_SHIFT | line << TN_CHECK_LINE_SHIFT);
}

static bool end_finding(unsigned absent, tn_text *finding) {
  tn_check_print_thread(absent, tn_check_running->grid->threads, finding);
  const tn_cpu_warp *warp = warp_of(absent);
  if (!is_live(absent)) {
    tn_text_add(finding, " went past it to the end of the kernel");
  } else {
    const bool is_exchanging = warp->exchanging >> absent % LANES & 1;
    tn_text_printf(finding, " waits in the %s at ", is_exchanging ? "warp operation" : "barrier");
    tn_check_line_print(waiting_line(absent), finding);
    if (is_exchanging) tn_text_printf(finding, " with mask 0x%08x", warp->masks[absent % LANES]);
  }
  return tn_check_finding_end(TN_CHECK_BARRIERS, finding);
}

bool tn_check_barrier(void) {
  tn_check_block *block = tn_check_running_block;
  unsigned first = 0;
  while (!is_live(first)) first++;
  for (unsigned rank = 0; rank < block->thread_count && tn_check_finds(TN_CHECK_BARRIERS); rank++) {
    if (is_live(rank) ? block->threads[rank].wait_path == block->threads[first].wait_path : !has_gone_past(rank))
      continue;
    tn_text finding = start_finding(first);
    tn_text_add(&finding, "divergent barrier: only some threads reach it; ");
    return end_finding(rank, &finding);
  }
  tn_check_state.barrier = block->barrier = tn_check_tick();
  tn_check_share_in_block();
  return true;
}

static void report_mask(unsigned rank, unsigned absent) {
  tn_text finding = start_finding(rank);
  tn_text_printf(&finding, "wrong mask in a warp operation: 0x%08x ", warp_of(rank)->masks[rank % LANES]);
  if (rank == absent) {
    tn_text_printf(&finding, "leaves out lane %u, which calls it", rank % LANES);
    tn_check_finding_end(TN_CHECK_BARRIERS, &finding);
  } else {
    tn_text_printf(&finding, "names lane %u, but ", absent % LANES);
    end_finding(absent, &finding);
  }
}

static unsigned lanes_of(unsigned warp) {
  const unsigned count = tn_check_running_block->thread_count - warp * LANES;
  return count >= LANES ? ~0U : (1U << count) - 1;
}

static void check_mask(unsigned warp, unsigned mask, unsigned lanes) {
  if (lanes & ~mask) report_mask(first_rank(warp, lanes & ~mask), first_rank(warp, lanes & ~mask));
  for (unsigned rest = mask & lanes_of(warp) & ~lanes; rest; rest &= rest - 1) {
    if (has_gone_past(first_rank(warp, rest))) report_mask(first_rank(warp, lanes), first_rank(warp, rest));
  }
}

void tn_check_exchange(unsigned warp, unsigned mask, unsigned lanes) {
  tn_check_block *block = tn_check_running_block;
  if (tn_check_finds(TN_CHECK_BARRIERS)) check_mask(warp, mask, lanes);
  const tn_check_time now = tn_check_tick();
  const unsigned named = (mask | lanes) & lanes_of(warp);
  const bool is_whole = named == lanes_of(warp);
  if (is_whole) block->warps[warp].barrier = now;
  /* Each lane learns of the others, and of whatever they had learnt. */
  tn_check_time known[LANES] = {0};
  for (unsigned rest = is_whole ? 0 : named; rest; rest &= rest - 1) {
    const tn_check_time *met = block->warps[warp].met[__builtin_ctz(rest)];
    for (unsigned lane = 0; lane < LANES; lane++)
      known[lane] = named >> lane & 1 ? now : tn_check_later(known[lane], met[lane]);
  }
  for (unsigned rest = lanes; rest; rest &= rest - 1) {
    block->threads[first_rank(warp, rest)].met = now;
    for (unsigned lane = 0; !is_whole && lane < LANES; lane++)
      block->warps[warp].met[__builtin_ctz(rest)][lane] = known[lane];
  }
  tn_check_share_in_warp(warp, lanes);
}

void tn_check_stuck_warp(unsigned warp) {
  const tn_cpu_warp *lanes = warp_of(warp * LANES);
  const unsigned rank = first_rank(warp, lanes->exchanging);
  const unsigned mask = lanes->masks[rank % LANES];
  for (unsigned rest = mask & lanes->live; rest && tn_check_finds(TN_CHECK_BARRIERS); rest &= rest - 1) {
    const unsigned lane = (unsigned)__builtin_ctz(rest);
    if (!(lanes->exchanging >> lane & 1) || lanes->masks[lane] != mask) report_mask(rank, warp * LANES + lane);
  }
}
