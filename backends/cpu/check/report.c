/* Words a finding, and faults the device with it. */
#include "backends/cpu/check/report.h"

#include <inttypes.h>

#include "backends/cpu/check/history.h"
#include "backends/cpu/check/lines.h"
#include "backends/cpu/check/order.h"

static void print_position(const char *what, uint64_t rank, tn_cpu_xyz size, tn_text *out) {
  tn_text_printf(out, "%s (%" PRIu64 ", %" PRIu64 ", %" PRIu64 ")", what, rank % size.x, rank / size.x % size.y,
                 rank / size.x / size.y);
}

void tn_check_print_thread(unsigned rank, tn_cpu_xyz size, tn_text *out) { print_position("thread", rank, size, out); }

tn_text tn_check_finding_start(tn_check_record record) {
  const tn_check_task *task = tn_check_running;
  tn_text out = {0};
  if (!task->grid) {
    tn_text_printf(&out, "a %s: ", task->name);
    return out;
  }
  tn_text_printf(&out, "kernel %s, ", task->name);
  print_position("block", tn_check_running_block->rank, task->grid->blocks, &out);
  print_position(": thread", tn_check_thread_of(record), task->grid->threads, &out);
  tn_text_add(&out, ": ");
  tn_check_line_print(tn_check_line_of(record), &out);
  tn_text_add(&out, ": ");
  return out;
}

bool tn_check_finding_end(tn_check_kind kind, tn_text *finding) {
  tn_cpu_device_fault(
      tn_check_running->stream->device, "%s [%s]",
      finding->failed ? "the checker found a bug, and has no memory to describe it" : tn_text_string(finding),
      tn_check_kind_setting(kind));
  tn_text_free(finding);
  return false;
}

bool tn_check_report_no_memory(void) {
  tn_cpu_device_fault(tn_check_running->stream->device,
                      "%s: no memory to check it, which takes up to 6 times the memory that it touches",
                      tn_check_running->name);
  return false;
}

static void print_region(const tn_check_region *region, tn_text *out) {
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
  if (region->name && !*region->name) {
    tn_text_printf(out, "a literal (%zu bytes)", region->bytes);
    return;
  }
  tn_text_printf(out, "%s ", spaces[region->space]);
  if (region->space == TN_CHECK_HEAP) {
    tn_check_line_print(region->line, out);
  } else if (region->name) {
    tn_text_add(out, region->name);
  } else if (!tn_check_is_shared(region)) {
    tn_text_printf(out, "%" PRIu64, region->number);
  }
  tn_text_printf(out, "%s(%zu bytes)", region->space == TN_CHECK_DYNAMIC_SHARED ? "" : " ", region->bytes);
}

static void print_verb(tn_check_record record, tn_text *out) {
  if (record & TN_CHECK_STRONG) tn_text_add(out, "atomic or volatile ");
  tn_text_add(out, record & TN_CHECK_WRITES ? "write" : "read");
}

void tn_check_print_place(const tn_check_access *access, tn_text *out) {
  if (!access->region) return;
  tn_text_printf(out, " at offset %td of ", (ptrdiff_t)access->offset);
  print_region(access->region, out);
}

void tn_check_print_access(const tn_check_access *access, tn_text *out) {
  print_verb(tn_check_running->grid ? access->record : access->record & TN_CHECK_WRITES, out);
  tn_text_printf(out, " of %zu byte%s", access->bytes, access->bytes == 1 ? "" : "s");
  tn_check_print_place(access, out);
}

bool tn_check_report(tn_check_kind kind, const char *before, const tn_check_access *access, const char *after) {
  tn_text finding = tn_check_finding_start(access->record);
  tn_text_add(&finding, before);
  tn_check_print_access(access, &finding);
  tn_text_add(&finding, after);
  return tn_check_finding_end(kind, &finding);
}

static void print_earlier(tn_check_record record, const tn_check_slice *slice, tn_text *out) {
  print_verb(slice->is_launch ? record : record & TN_CHECK_WRITES, out);
  if (!slice->is_launch) {
    tn_text_printf(out, " by a %s", slice->name);
    return;
  }
  tn_text_add(out, " at ");
  tn_check_line_print(tn_check_line_of(record), out);
  tn_text_add(out, " by ");
  if (!tn_check_is_of_this_task(record)) tn_text_printf(out, "kernel %s, ", slice->name);
  const tn_check_block_slice *block = tn_check_block_slice_at(tn_check_time_of(record));
  if (block) {
    print_position("block", block->rank, slice->blocks, out);
  } else {
    tn_text_add(out, "a much earlier block");
  }
  print_position(", thread", tn_check_thread_of(record), slice->threads, out);
}

tn_text tn_check_word_race(const tn_check_access *access, tn_check_record earlier) {
  const tn_check_slice *slice = tn_check_slice_at(tn_check_time_of(earlier));
  const tn_check_stream *stream = tn_check_running->stream;
  const bool is_own = tn_check_is_of_this_task(earlier);
  tn_text out = tn_check_finding_start(access->record);
  tn_text_add(&out, is_own ? "race: " : "race between streams: ");
  tn_check_print_access(access, &out);
  if (!is_own) tn_text_printf(&out, " on stream %u", stream->number);
  tn_text_add(&out, ", and the ");
  print_earlier(earlier, slice, &out);
  if (is_own) {
    tn_text_add(&out, ", with no barrier, or fence and flag, between");
  } else {
    tn_text_printf(&out, " on stream %u%s, with no event or sync between", slice->stream_number,
                   slice->stream_number == stream->number ? " of another handle" : "");
  }
  return out;
}
