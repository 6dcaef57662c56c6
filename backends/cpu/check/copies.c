/* Asynchronous copies into shared memory. */
#include "backends/cpu/check/copies.h"

#include <stdlib.h>
#include <string.h>

#include "backends/cpu/check/locate.h"
#include "backends/cpu/check/races.h"

enum { WORD = TN_CHECK_WORD_BYTES };

/* A thread's `copies` hold them in order. */
typedef struct {
  tn_check_access write;
  unsigned rank, group;
} pending_copy;

/* A block's `copy_barriers` hold them. */
typedef struct {
  uintptr_t address;
  size_t bytes;
  tn_text copies;
} copy_barrier;

static pending_copy *copies_in(const tn_text *list) { return (void *)list->data; }
static size_t count_of(const tn_text *list) { return list->bytes / sizeof(pending_copy); }

static copy_barrier *first_barrier(const tn_check_block *block) { return (void *)block->copy_barriers.data; }
static size_t barrier_count(const tn_check_block *block) { return block->copy_barriers.bytes / sizeof(copy_barrier); }

static bool has_pending_byte(const tn_check_region *region, size_t word) {
  const uint32_t *marks = &region->copied_by[word * WORD];
  return marks[0] | marks[1] | marks[2] | marks[3];
}

/* A mark of 0 ends the copy. The module leaves a word to the checker for as long as its cell has the flag. */
static void mark(const tn_check_access *write, uint32_t copied_by) {
  tn_check_region *region = write->region;
  const size_t end = write->offset + write->bytes;
  for (size_t at = write->offset; at < end; at++) region->copied_by[at] = copied_by;
  for (size_t word = write->offset / WORD; word * WORD < end; word++) {
    if (!(region->cells[word] & TN_CHECK_UNDEFINED)) region->undefined[word] = 0;
    region->cells[word] &= ~TN_CHECK_UNDEFINED;
    if (region->undefined[word] || has_pending_byte(region, word)) region->cells[word] |= TN_CHECK_UNDEFINED;
  }
}

void tn_check_begin_copy(const tn_check_frame *frame, char *to, size_t bytes) {
  tn_check_block *block = tn_check_running_block;
  tn_check_region *region = tn_check_find_shared(to);
  if (!region || !region->cells || !bytes || !tn_check_region_holds(region, to, bytes) ||
      !tn_check_finds(TN_CHECK_RACES)) {
    return;
  }
  const pending_copy copy = {{region, (size_t)(to - region->base), bytes, .frame = frame},
                             tn_check_rank(),
                             tn_check_running_thread()->copy_group};
  if (!region->copied_by) region->copied_by = calloc(region->label.bytes + WORD, sizeof *region->copied_by);
  tn_text *copies = &block->copies[tn_check_rank()];
  if (region->copied_by) tn_text_add_bytes(copies, &copy, sizeof copy);
  if (!region->copied_by || copies->failed) return;
  block->has_copied = block->has_synced = true;
  mark(&copy.write, 1 + (frame ? frame->number : 0));
}

void tn_check_commit_copies(void) { tn_check_running_thread()->copy_group++; }

static void record_write(tn_check_access write) {
  write.record = tn_check_state.common.self | tn_check_place_bits(write.frame, TN_CHECK_NO_ROLE) | TN_CHECK_WRITES;
  tn_check_record_access(&write);
}

/* Those of the running thread that are old enough. */
static void end_own_copies(tn_text *list, uint64_t groups_left, bool are_recorded) {
  pending_copy *copies = copies_in(list);
  size_t kept_count = 0;
  for (size_t i = 0; i < count_of(list); i++) {
    if (copies[i].rank != tn_check_rank() || tn_check_running_thread()->copy_group - copies[i].group <= groups_left) {
      copies[kept_count++] = copies[i];
      continue;
    }
    mark(&copies[i].write, 0);
    if (!are_recorded) record_write(copies[i].write);
  }
  list->bytes = kept_count * sizeof *copies;
}

void tn_check_await_copies(uint64_t groups_left) {
  tn_check_block *block = tn_check_running_block;
  end_own_copies(&block->copies[tn_check_rank()], groups_left, false);
  for (size_t i = 0; i < barrier_count(block); i++) end_own_copies(&first_barrier(block)[i].copies, groups_left, true);
}

static copy_barrier *find_barrier(const void *address) {
  const tn_check_block *block = tn_check_running_block;
  for (size_t i = 0; i < barrier_count(block); i++) {
    copy_barrier *barrier = &first_barrier(block)[i];
    if ((uintptr_t)address - barrier->address < barrier->bytes) return barrier;
  }
  return NULL;
}

void tn_check_bind_copies(const void *barrier, size_t barrier_bytes) {
  tn_check_block *block = tn_check_running_block;
  tn_text *own = &block->copies[tn_check_rank()];
  if (!own->bytes) return;
  const copy_barrier added = {(uintptr_t)barrier, barrier_bytes, {0}};
  if (!find_barrier(barrier)) tn_text_add_bytes(&block->copy_barriers, &added, sizeof added);
  copy_barrier *found = find_barrier(barrier);
  if (found) tn_text_add_bytes(&found->copies, own->data, own->bytes);
  for (size_t i = 0; i < count_of(own); i++) {
    if (!found || found->copies.failed) mark(&copies_in(own)[i].write, 0);
    record_write(copies_in(own)[i].write);
  }
  own->bytes = 0;
}

/* The test may fail, but then its thread tries again. Whoever reads must still be in order with the arrival. */
void tn_check_test_barrier(const void *address) {
  copy_barrier *barrier = find_barrier(address);
  if (!barrier) return;
  for (size_t i = 0; i < count_of(&barrier->copies); i++) mark(&copies_in(&barrier->copies)[i].write, 0);
  barrier->copies.bytes = 0;
}

/* Only the latest pipeline's groups are counted. A wait for any other awaits all. */
void tn_check_commit_stage(const void *pipeline) {
  tn_check_thread *thread = tn_check_running_thread();
  thread->stage_count = thread->pipeline == pipeline ? thread->stage_count + 1 : 1;
  thread->pipeline = pipeline;
  tn_check_running_block->has_synced = true;
  tn_check_commit_copies();
}

void tn_check_await_stage(const void *pipeline) {
  tn_check_thread *thread = tn_check_running_thread();
  tn_check_await_copies(thread->pipeline == pipeline && thread->stage_count ? --thread->stage_count : 0);
}

void tn_check_pending_copies(const tn_check_access *access) {
  const uint32_t *marks = access->region->copied_by;
  uint32_t copied_by = 0;
  for (size_t i = 0; marks && i < access->bytes && !copied_by; i++) copied_by = marks[access->offset + i];
  if (!copied_by) return;
  const tn_check_frame *copy = tn_check_frame_numbered(copied_by - 1);
  /* Threads may all copy the same bytes. If they differ, that shows as any other race. */
  if (copy == access->frame && access->record & TN_CHECK_WRITES) return;
  tn_check_finding *finding = tn_check_finding_start(
      &(tn_check_subject){TN_CHECK_RACES, "copy", .frame = access->frame, .other = copy}, tn_check_rank());
  if (!finding) return;
  tn_text_add(&finding->message, "race: ");
  tn_check_print_access(access, &finding->message);
  tn_text_add(&finding->message, ", before the asynchronous copy at ");
  tn_check_print_line(copy, &finding->message);
  tn_text_add(&finding->message, " has been waited for");
  tn_check_finding_add_frames(finding, "the copy", copy);
  tn_check_finding_end(finding);
}

void tn_check_forget_copies(tn_check_block *block) {
  if (!block->has_copied) return;
  for (size_t i = 0; i < block->thread_count; i++) block->copies[i].bytes = 0;
  for (size_t i = 0; i < barrier_count(block); i++) tn_text_free(&first_barrier(block)[i].copies);
  tn_text_free(&block->copy_barriers);
  for (size_t i = 0; i < tn_check_running->image->tables->shared_count; i++) {
    free(block->shared[i].copied_by);
    block->shared[i].copied_by = NULL;
  }
  block->has_copied = false;
}
