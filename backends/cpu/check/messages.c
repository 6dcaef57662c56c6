/* Words the findings about accesses. */
#include "backends/cpu/check/messages.h"

#include <inttypes.h>

#include "backends/cpu/check/connection.h"
#include "backends/cpu/check/history.h"
#include "backends/cpu/check/order.h"

static struct {
  tn_check_record self;
  const tn_check_frame *frame;
} excused;

void tn_check_print_label(const tn_check_label *label, tn_text *out) {
  static const char *const spaces[] = {[TENON_MEM_DEVICE] = "device allocation",
                                       [TENON_MEM_PINNED] = "pinned allocation",
                                       [TENON_MEM_MANAGED] = "managed allocation",
                                       [TENON_MEM_MANAGED_HOST] = "managed allocation",
                                       [TENON_MEM_SHAREABLE] = "shareable allocation",
                                       [TN_CHECK_IMPORTED] = "imported allocation",
                                       [TN_CHECK_PINNED_BY_USER] = "pinned allocation",
                                       [TN_CHECK_HEAP] = "the allocation made at",
                                       [TN_CHECK_VARIABLE] = "the variable",
                                       [TN_CHECK_STATIC_SHARED] = "the shared variable",
                                       [TN_CHECK_DYNAMIC_SHARED] = "dynamic shared memory"};
  tn_text_add(out, label->name && !*label->name ? "a literal" : spaces[label->space]);
  if (label->space == TN_CHECK_HEAP) {
    tn_text_add(out, " ");
    tn_check_print_line(label->frame, out);
  } else if (label->name && *label->name) {
    tn_text_printf(out, " %s", label->name);
  } else if (label->space < TN_CHECK_HEAP) {
    tn_text_printf(out, " %" PRIu64, label->number);
  }
  tn_text_printf(out, " (%zu bytes)", label->bytes);
}

static const char *verb_of(tn_check_record record, bool is_of_kernel) {
  if (is_of_kernel && record & TN_CHECK_STRONG)
    return record & TN_CHECK_WRITES ? "atomic or volatile write" : "atomic or volatile read";
  return record & TN_CHECK_WRITES ? "write" : "read";
}

void tn_check_print_verb(const tn_check_access *access, tn_text *out) {
  const unsigned flags = access->site_flags;
  if (flags & (TN_CHECK_SITE_ATOMIC | TN_CHECK_SITE_VOLATILE))
    tn_text_add(out, flags & TN_CHECK_SITE_ATOMIC ? "atomic " : "volatile ");
  const char *verb = flags & TN_CHECK_ATOMIC_UPDATES ? "update" : verb_of(access->record, false);
  tn_text_printf(out, "%s of %zu byte%s", verb, access->bytes, access->bytes == 1 ? "" : "s");
}

void tn_check_print_place(const tn_check_label *label, size_t offset, tn_text *out) {
  tn_text_printf(out, " at offset %td of ", (ptrdiff_t)offset);
  tn_check_print_label(label, out);
}

void tn_check_print_access(const tn_check_access *access, tn_text *out) {
  tn_check_print_verb(access, out);
  if (access->region) tn_check_print_place(&access->region->label, access->offset, out);
}

void tn_check_add_allocation(tn_check_finding *finding, const tn_check_label *label) {
  if (label->frame) tn_check_finding_add_frames(finding, "allocated", label->frame);
  tn_check_finding_tag(finding, TN_SECTION_ALLOCATION);
  tn_check_finding_add_stack(finding, label->space == TN_CHECK_PINNED_BY_USER ? "pinned" : "allocated", label->stack);
}

static tn_check_finding *start(tn_check_kind kind, const char *before, const tn_check_access *access) {
  if (excused.self == tn_check_state.common.self && tn_check_is_same_line(excused.frame, access->frame)) return NULL;
  tn_check_finding *finding =
      tn_check_finding_start(&(tn_check_subject){kind, before, .frame = access->frame}, tn_check_rank());
  if (!finding) return NULL;
  tn_text_add(&finding->message, before);
  tn_check_print_access(access, &finding->message);
  if (access->region) tn_check_add_allocation(finding, &access->region->label);
  return finding;
}

void tn_check_report(tn_check_kind kind, const char *before, const tn_check_access *access, const char *after) {
  tn_check_finding *finding = start(kind, before, access);
  if (!finding) return;
  tn_text_add(&finding->message, after);
  tn_check_finding_end(finding);
}

bool tn_check_goes_ahead(void) {
  return !tn_check_command() && !tn_cpu_device_finds(tn_check_running->stream->device, TN_CHECK_BOUNDS);
}

bool tn_check_refuse(const tn_check_access *access, const char *before, const char *after) {
  tn_check_report(TN_CHECK_BOUNDS, before, access, after);
  return tn_check_goes_ahead();
}

tn_check_finding *tn_check_start_refusal(const tn_check_access *access, const char *before) {
  return start(TN_CHECK_BOUNDS, before, access);
}

void tn_check_excuse_access(const tn_check_frame *frame) {
  excused.self = tn_check_state.common.self;
  excused.frame = frame;
}

static void print_author(tn_check_record record, bool is_exact, const tn_check_slice *slice, tn_text *out) {
  if (!slice->is_launch) {
    tn_text_printf(out, " by a %s", slice->name);
    return;
  }
  tn_text_add(out, " by ");
  if (!tn_check_is_of_this_task(record)) tn_text_printf(out, "kernel %s%s", slice->name, is_exact ? ", " : "");
  if (!is_exact) return;
  const tn_check_block_slice *block = tn_check_block_slice_at(tn_check_time_of(record));
  if (block) {
    tn_check_print_position("block", block->rank, slice->blocks, out);
  } else {
    tn_text_add(out, "a much earlier block");
  }
  tn_check_print_position(", thread", tn_check_thread_of(record), slice->threads, out);
}

static void add_other_side(tn_check_finding *finding, tn_check_record record, bool is_exact,
                           const tn_check_slice *slice) {
  tn_text heading = {0};
  tn_text_printf(&heading, "the other side: a %s", record & TN_CHECK_WRITES ? "write" : "read");
  print_author(record, is_exact, slice, &heading);
  tn_check_finding_tag(finding, TN_SECTION_OTHER_SIDE);
  if (slice->is_launch) {
    tn_check_finding_add_frames(finding, tn_text_string(&heading), tn_check_frame_in(record));
    if (!tn_check_is_of_this_task(record)) tn_check_finding_add_stack(finding, "that was launched", slice->stack);
  } else {
    tn_check_finding_add_stack(finding, tn_text_string(&heading), slice->stack);
  }
  tn_text_free(&heading);
}

tn_check_finding *tn_check_start_race(const tn_check_access *access, tn_check_record earlier, bool is_exact) {
  const tn_check_slice *slice = tn_check_slice_at(tn_check_time_of(earlier));
  const tn_check_stream *stream = tn_check_running->stream;
  const bool is_own = tn_check_is_of_this_task(earlier);
  const tn_check_frame *frame = tn_check_frame_in(earlier);
  const tn_check_subject subject = {is_own ? TN_CHECK_RACES : TN_CHECK_STREAMS, "race", access->frame,
                                    .other = frame ? (const void *)frame : slice->stack};
  tn_check_finding *finding = tn_check_finding_start(&subject, tn_check_thread_of(access->record));
  if (!finding) return NULL;

  tn_text *out = &finding->message;
  tn_text_add(out, is_own ? "race: " : "race between streams: ");
  tn_check_print_access(access, out);
  if (!is_own) tn_text_printf(out, " on stream %u", stream->number);
  tn_text_printf(out, ", and the %s", verb_of(earlier, slice->is_launch));
  if (slice->is_launch) {
    tn_text_add(out, " at ");
    tn_check_print_line(frame, out);
  }
  print_author(earlier, is_exact, slice, out);
  if (!is_own) {
    tn_text_printf(out, " on stream %u%s, with no event or sync between", slice->stream_number,
                   slice->stream_number == stream->number ? " of another handle" : "");
  } else if (tn_check_role_in(earlier) == TN_CHECK_BLOCKS_ATOMIC || access->site_flags & TN_CHECK_ATOMIC_FOR_BLOCK) {
    tn_text_add(out, "; an atomic that ends in _block is atomic within its block alone");
  } else if (access->record & earlier & TN_CHECK_STRONG && tn_check_is_of_this_block(earlier)) {
    tn_text_add(out, ", with no barrier between; volatile does not make one warp wait for another");
  } else if (!(access->record & TN_CHECK_WRITES) && tn_check_lacks_fence_after_lock(earlier)) {
    tn_text_add(out, "; a lock needs a fence after it is taken, and another before it is released");
  } else {
    tn_text_add(out, ", with no barrier, or fence and flag, between");
  }
  add_other_side(finding, earlier, is_exact, slice);
  tn_check_add_allocation(finding, &access->region->label);
  return finding;
}
