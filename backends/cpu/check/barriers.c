/* Checks that threads meet where they should, and notes the order that their meeting gives. */
#include "backends/cpu/check/barriers.h"

#include <string.h>

#include "backends/cpu/check/conflicts.h"
#include "backends/cpu/check/origins.h"
#include "backends/cpu/check/releases.h"

enum { LANES = TN_CPU_WARP_LANES };

static const tn_check_meeting *meeting_of(unsigned rank) { return &tn_check_running_block->threads[rank].meeting; }
static const tn_check_frame *waiting_frame(unsigned rank) { return tn_check_frame_at(meeting_of(rank)->place); }
static const tn_cpu_warp *warp_of(unsigned rank) { return &tn_check_running_block->runner->warps[rank / LANES]; }
static bool is_live(unsigned rank) { return warp_of(rank)->live >> rank % LANES & 1; }
static unsigned first_rank(unsigned warp, unsigned lanes) { return warp * LANES + (unsigned)__builtin_ctz(lanes); }

/* A thread that leaves by `return` no longer counts. One that runs to the kernel's end has gone past the others. */
static bool has_gone_past(unsigned rank, unsigned waiter) {
  if (is_live(rank)) return false;
  if (tn_check_running->image->tables->marks_returns) return !meeting_of(rank)->has_returned;
  return meeting_of(rank)->passed & meeting_of(waiter)->bit;
}

/* Two threads are at the same barrier if the same calls of the user's have led them there. */
static bool is_at_same_barrier(unsigned rank, unsigned other) {
  if (meeting_of(rank)->place == meeting_of(other)->place) return true;
  const tn_check_frame *one = waiting_frame(rank);
  const tn_check_frame *two = waiting_frame(other);
  return one == two || !one || !two || !one->is_users || !two->is_users;
}

static tn_check_finding *start_finding(const char *title, unsigned rank) {
  return tn_check_finding_start(&(tn_check_subject){TN_CHECK_BARRIERS, title, .frame = waiting_frame(rank)}, rank);
}

static void end_finding(tn_check_finding *finding, unsigned absent) {
  tn_text *out = &finding->message;
  tn_check_print_position("thread", absent, tn_check_running->grid->threads, out);
  const tn_cpu_warp *warp = warp_of(absent);
  if (!is_live(absent)) {
    tn_text_add(out, " went past it to the end of the kernel");
  } else {
    const bool is_exchanging = warp->exchanging >> absent % LANES & 1;
    tn_text_printf(out, " waits in the %s at ", is_exchanging ? "warp operation" : "barrier");
    tn_check_print_line(waiting_frame(absent), out);
    if (is_exchanging) tn_text_printf(out, " with mask 0x%08x", warp->masks[absent % LANES]);
    tn_check_finding_add_frames(finding, "where that thread waits", waiting_frame(absent));
  }
  tn_check_finding_end(finding);
}

static void check_barrier(void) {
  unsigned first = 0;
  while (!is_live(first)) first++;
  for (unsigned rank = 0; rank < tn_check_running_block->thread_count; rank++) {
    if (is_live(rank) ? is_at_same_barrier(rank, first) : !has_gone_past(rank, first)) continue;
    tn_check_finding *finding = start_finding("barrier", first);
    if (!finding) return;
    tn_text_add(&finding->message, "divergent barrier: only some threads reach it; ");
    end_finding(finding, rank);
    return;
  }
}

static void pass_barrier(bool may_diverge) {
  tn_check_block *block = tn_check_running_block;
  tn_check_pending_write();
  if (may_diverge && tn_check_finds(TN_CHECK_BARRIERS)) check_barrier();
  for (unsigned rank = 0; block->has_synced && rank < block->thread_count; rank++)
    tn_check_note_sync(&block->threads[rank]);
  block->barrier = tn_check_tick();
  tn_check_share_in_block();
}

void tn_check_barrier(void) { pass_barrier(true); }

bool tn_check_end_round(const uint32_t *states, const tn_check_barrier_site *barriers) {
  tn_check_block *block = tn_check_running_block;
  const bool are_together = memcmp(states, states + 1, (block->thread_count - 1) * sizeof *states) == 0;
  if (are_together && *states == TN_CHECK_ENDED) return false;
  const bool needs_meetings = !are_together || block->has_meetings;
  block->has_meetings = needs_meetings;
  for (unsigned rank = 0; needs_meetings && rank < block->thread_count; rank++) {
    if (states[rank] == TN_CHECK_ENDED) {
      block->runner->warps[rank / LANES].live &= ~(1U << rank % LANES);
    } else {
      block->threads[rank].meeting =
          (tn_check_meeting){barriers[states[rank] - 1].place, .bit = barriers[states[rank] - 1].bit};
    }
  }
  pass_barrier(!are_together);
  tn_check_state.common.self = tn_check_state.now;
  return true;
}

static void report_mask(unsigned rank, unsigned absent) {
  tn_check_finding *finding = start_finding("mask", rank);
  if (!finding) return;
  tn_text_printf(&finding->message, "wrong mask in a warp operation: 0x%08x ", warp_of(rank)->masks[rank % LANES]);
  if (rank == absent) {
    tn_text_printf(&finding->message, "leaves out lane %u, which calls it", rank % LANES);
    tn_check_finding_end(finding);
  } else {
    tn_text_printf(&finding->message, "names lane %u, but ", absent % LANES);
    end_finding(finding, absent);
  }
}

static unsigned lanes_of(unsigned warp) {
  const unsigned count = tn_check_running_block->thread_count - warp * LANES;
  return count >= LANES ? ~0U : (1U << count) - 1;
}

static void check_mask(unsigned warp, unsigned mask, unsigned lanes) {
  const unsigned waiter = first_rank(warp, lanes);
  if (lanes & ~mask) report_mask(first_rank(warp, lanes & ~mask), first_rank(warp, lanes & ~mask));
  for (unsigned rest = mask & lanes_of(warp) & ~lanes; rest; rest &= rest - 1) {
    if (!has_gone_past(first_rank(warp, rest), waiter)) continue;
    report_mask(waiter, first_rank(warp, rest));
    return;
  }
}

static void note_lane(tn_check_warp *warp, unsigned rank, tn_check_time now) {
  tn_check_thread *thread = &tn_check_running_block->threads[rank];
  thread->met = now;
  tn_check_note_sync(thread);
  if (!thread->meeting.origin) return;
  warp->undefined_lanes |= 1U << rank % LANES;
  warp->shadows[rank % LANES] = thread->meeting.shadow;
  warp->origins[rank % LANES] = thread->meeting.origin;
}

void tn_check_exchange(unsigned warp, unsigned mask, unsigned lanes) {
  tn_check_warp *state = &tn_check_running_block->warps[warp];
  if (tn_check_finds(TN_CHECK_BARRIERS)) check_mask(warp, mask, lanes);
  const tn_check_time now = tn_check_tick();
  const unsigned named = (mask | lanes) & lanes_of(warp);
  const bool is_whole = named == lanes_of(warp);
  if (is_whole) state->barrier = now;
  /* Each lane learns of the others, and of whatever they had learnt. */
  tn_check_time known[LANES] = {0};
  for (unsigned rest = is_whole ? 0 : named; rest; rest &= rest - 1) {
    const tn_check_time *met = state->met[__builtin_ctz(rest)];
    for (unsigned lane = 0; lane < LANES; lane++)
      known[lane] = named >> lane & 1 ? now : tn_check_later(known[lane], met[lane]);
  }
  state->undefined_lanes &= ~lanes;
  for (unsigned rest = lanes; rest; rest &= rest - 1) {
    note_lane(state, first_rank(warp, rest), now);
    for (unsigned lane = 0; !is_whole && lane < LANES; lane++) state->met[__builtin_ctz(rest)][lane] = known[lane];
  }
  tn_check_share_in_warp(warp, lanes);
}

bool tn_check_stuck_warp(unsigned warp) {
  const tn_cpu_warp *lanes = warp_of(warp * LANES);
  const unsigned rank = first_rank(warp, lanes->exchanging);
  const unsigned mask = lanes->masks[rank % LANES];
  for (unsigned rest = mask & lanes->live; rest && tn_check_finds(TN_CHECK_BARRIERS); rest &= rest - 1) {
    const unsigned lane = (unsigned)__builtin_ctz(rest);
    if (lanes->exchanging >> lane & 1 && lanes->masks[lane] == mask) continue;
    report_mask(rank, warp * LANES + lane);
    return true;
  }
  return false;
}

static void check_width(tn_check_place place, unsigned width) {
  if (width - 1 < LANES && !(width & (width - 1))) return;
  tn_check_finding *finding = tn_check_finding_start(
      &(tn_check_subject){TN_CHECK_BARRIERS, "width", .frame = tn_check_frame_at(place)}, tn_check_rank());
  if (!finding) return;
  tn_text_printf(&finding->message, "wrong width in a shuffle: %d is not a power of two from 1 to 32", (int)width);
  tn_check_finding_end(finding);
}

static uint32_t receive_shuffled(tn_check_place place, unsigned operand, unsigned width) {
  const unsigned lane = tn_check_rank() % LANES;
  const unsigned number = tn_check_rank() / LANES;
  const tn_cpu_warp *warp = warp_of(tn_check_rank());
  const tn_check_warp *state = &tn_check_running_block->warps[number];
  const unsigned source = tn_cpu_warp_source(warp->operations[lane], lane, operand, width);
  check_width(place, width);
  if (warp->groups[lane] >> source & 1) {
    if (!(state->undefined_lanes >> source & 1)) return 0;
    tn_check_state.common.received_shadow = state->shadows[source];
    return state->origins[source];
  }
  const char *why = warp->masks[lane] >> source & 1 ? "has exited" : "is outside the mask";
  if (warp->live >> source & 1 && warp->masks[lane] >> source & 1) return 0; /* the mask has had its finding */
  tn_check_state.common.received_shadow = UINT64_MAX;
  return tn_check_origin_of_shuffle(tn_check_frame_at(place), source,
                                    lanes_of(number) >> source & 1 ? why : "the block does not have");
}

uint32_t tn_check_receive(tn_check_place place, unsigned operand, unsigned width) {
  const unsigned lane = tn_check_rank() % LANES;
  const tn_cpu_warp *warp = warp_of(tn_check_rank());
  const tn_check_warp *state = &tn_check_running_block->warps[tn_check_rank() / LANES];
  tn_check_state.common.received_shadow = 0;
  if (tn_cpu_is_shuffle(warp->operations[lane])) return receive_shuffled(place, operand, width);
  const unsigned undefined = state->undefined_lanes & warp->groups[lane];
  if (!undefined) return 0;
  tn_check_state.common.received_shadow = warp->operations[lane] == __TENON_BALLOT ? undefined : UINT64_MAX;
  return state->origins[__builtin_ctz(undefined)];
}
