/* Under `tenon check`: the pinned and managed memory of work that the host has not waited for. */
#include "backends/cpu/check/unawaited.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "backends/cpu/check/connection.h"
#include "backends/cpu/check/pages.h"
#include "backends/cpu/check/task.h"
#include "support/sizes.h"

enum {
  WORD = TN_CHECK_WORD_BYTES,
  MOST_ENTRIES = 64, /* each costs a system call whenever its region's protection changes */
  MOST_RUNS = 4,     /* of pages, that one kernel adds in one region */
  SMALL_BYTES = 16 * 1024
};

static tn_check_unawaited entries[MOST_ENTRIES]; /* the oldest first */
static size_t entry_count;

typedef struct {
  uintptr_t start, end;
} range;

static size_t page_bytes(void) { return (size_t)sysconf(_SC_PAGESIZE); }

static range pages_around(range bytes) {
  return (range){bytes.start & -page_bytes(), tn_round_up(bytes.end, page_bytes())};
}
static range pages_within(range bytes) {
  return (range){tn_round_up(bytes.start, page_bytes()), bytes.end & -page_bytes()};
}

/* Those on which nothing else lies. */
static range pages_of(const tn_check_region *region) {
  const range bytes = {(uintptr_t)region->base, (uintptr_t)region->base + region->label.bytes};
  return tn_check_pages_are_own(region) ? pages_around(bytes) : pages_within(bytes);
}

static void set_protection(range pages, int protection) {
  if (pages.start < pages.end) mprotect((void *)pages.start, pages.end - pages.start, protection);
}

static range pages_to_close(const tn_check_unawaited *entry) {
  const tn_check_region *region = entry->region;
  const range all = pages_of(region);
  range bytes = {(uintptr_t)region->base + entry->offset, (uintptr_t)region->base + entry->offset + entry->bytes};
  if (entry->offset + entry->bytes == region->label.bytes) bytes.end = tn_larger(bytes.end, all.end);
  range pages = pages_within(bytes);
  if (pages.start >= pages.end || region->label.bytes <= SMALL_BYTES) pages = pages_around(bytes);
  return (range){tn_larger(pages.start, all.start), tn_smaller(pages.end, all.end)};
}

void tn_check_protect_unawaited(const tn_check_region *region) {
  set_protection(pages_of(region), PROT_READ | PROT_WRITE);
  for (int writes = 0; writes < 2 && !region->is_open; writes++) {
    for (const tn_check_unawaited *entry = entries; entry < entries + entry_count; entry++) {
      if (entry->region == region && entry->writes == writes)
        set_protection(pages_to_close(entry), writes ? PROT_NONE : PROT_READ);
    }
  }
}

static void remove_entry(size_t index) {
  tn_check_region *region = entries[index].region;
  memmove(&entries[index], &entries[index + 1], (--entry_count - index) * sizeof *entries);
  region->unawaited_count--;
  tn_check_protect_unawaited(region);
}

static void add_entry(const tn_check_unawaited *entry) {
  if (entry_count == MOST_ENTRIES) remove_entry(0);
  entries[entry_count++] = *entry;
  entry->region->unawaited_count++;
}

static bool is_judged(const tn_check_region *region) {
  return region && tn_check_is_hosts_too(region) && !region->is_protected && !region->is_freed &&
         tn_check_command_wants(TN_CHECK_HOST_ACCESS);
}

static void add_operand(tn_check_unawaited entry, const char *start, const tenon_strided_job *shape, size_t row_stride,
                        size_t plane_stride) {
  const size_t total_bytes = shape->row_bytes * shape->rows * shape->planes;
  entry.bytes = (shape->planes - 1) * plane_stride + (shape->rows - 1) * row_stride + shape->row_bytes;
  if (entry.bytes != total_bytes) {
    if (shape->planes > 1 || entry.bytes > SMALL_BYTES) return;
    entry.row_bytes = shape->row_bytes;
    entry.row_stride = row_stride;
  }
  entry.region = start ? tn_check_regions_find(start, 1) : NULL;
  if (!is_judged(entry.region) || !tn_check_region_holds(entry.region, start, entry.bytes)) return;
  entry.offset = (size_t)(start - entry.region->base);
  add_entry(&entry);
  tn_check_protect_unawaited(entry.region);
}

static void add_operands(tn_check_unawaited entry, const tenon_strided_job *shape) {
  tn_check_regions_lock();
  add_operand(entry, shape->src, shape, shape->src_row_stride, shape->src_plane_stride);
  entry.writes = true;
  add_operand(entry, shape->dst, shape, shape->dst_row_stride, shape->dst_plane_stride);
  tn_check_regions_unlock();
}

void tn_check_note_transfer(const tn_check_stream *stream, uint64_t task_number, const tn_check_stack *stack,
                            const tenon_strided_job *shape) {
  add_operands((tn_check_unawaited){.stack = stack, .slot = stream->slot, .task_number = task_number}, shape);
}

void tn_check_note_routine(const char *name, const tenon_strided_job *shape) {
  const tn_check_stream *stream = tn_check_running->stream;
  if (!stream->stack) return;
  add_operands((tn_check_unawaited){.routine = tn_check_intern(name),
                                    .stack = stream->stack,
                                    .slot = stream->slot,
                                    .task_number = stream->task_number},
               shape);
}

/* Whether the word's one record is a plain write of all of it, from this time on. */
static bool is_written_since(const tn_check_region *region, size_t offset, tn_check_time time) {
  const tn_check_record cell = region->cells[offset / WORD] & ~TN_CHECK_UNDEFINED;
  const tn_check_record flags = TN_CHECK_LISTED | TN_CHECK_STRONG | TN_CHECK_WRITES | TN_CHECK_BYTES_BITS;
  return cell >= time && (cell & flags) == (TN_CHECK_WRITES | TN_CHECK_BYTES_BITS);
}

/* In a large region, a page counts if the kernel has written both its ends. */
static bool is_page_written(const tn_check_region *region, size_t offset) {
  const size_t last = tn_smaller(offset + page_bytes(), region->label.bytes) - 1;
  return is_written_since(region, offset, tn_check_running->floor) &&
         is_written_since(region, last, tn_check_running->floor);
}

static void add_kernels_writes(tn_check_region *region) {
  const tn_check_task *task = tn_check_running;
  tn_check_unawaited entry = {region,
                              .writes = true,
                              .kernel = task->name,
                              .stack = task->stream->stack,
                              .slot = task->stream->slot,
                              .task_number = task->stream->task_number,
                              .start = task->floor};
  const size_t bytes = region->label.bytes;
  size_t run_count = 0;
  for (size_t at = 0; at < bytes && run_count < MOST_RUNS; at += page_bytes()) {
    entry.offset = at;
    while (at < bytes && (bytes <= SMALL_BYTES || is_page_written(region, at))) at += page_bytes();
    entry.bytes = tn_smaller(at, bytes) - entry.offset;
    if (entry.bytes) add_entry(&entry);
    run_count += entry.bytes != 0;
  }
}

void tn_check_note_task_end(tn_check_region *region) {
  const tn_check_task *task = tn_check_running;
  for (tn_check_unawaited *entry = entries; entry < entries + entry_count; entry++) {
    if (entry->task_number == task->stream->task_number) entry->start = task->floor;
  }
  if (task->grid && task->is_shadowed && region->written >= task->floor && is_judged(region))
    add_kernels_writes(region);
}

/* A signal that a kernel has raised since may have told the host. */
static bool is_awaited(const tn_check_unawaited *entry, const tn_check_clock *host) {
  return entry->task_number <= host->task_numbers[entry->slot] || (entry->start && entry->start <= host->acquired);
}

void tn_check_review_unawaited(void) {
  if (!entry_count) return;
  const tn_check_clock host = tn_check_host_clock();
  for (size_t i = entry_count; i-- > 0;) {
    if (is_awaited(&entries[i], &host)) remove_entry(i);
  }
}

void tn_check_forget_unawaited(tn_check_region *region) {
  for (size_t i = entry_count; region->unawaited_count && i-- > 0;) {
    if (entries[i].region == region) remove_entry(i);
  }
}

static bool holds(const tn_check_unawaited *entry, size_t offset) {
  const size_t distance = offset - entry->offset;
  if (distance >= entry->bytes) return false;
  if (entry->kernel) return is_written_since(entry->region, offset, entry->start);
  return !entry->row_stride || distance % entry->row_stride < entry->row_bytes;
}

const tn_check_unawaited *tn_check_find_unawaited(const tn_check_region *region, size_t offset, bool writes) {
  for (size_t i = entry_count; i-- > 0;) {
    const tn_check_unawaited *entry = &entries[i];
    if (entry->region == region && (writes || entry->writes) && holds(entry, offset)) return entry;
  }
  return NULL;
}
