/* Which task and which block ran at each time, as far back as two rings reach. */
#include "backends/cpu/check/history.h"

#include <stdio.h>

enum { SPELL_COUNT = 1024, BLOCK_SPELL_COUNT = 256 * 1024 };

static tn_check_spell spells[SPELL_COUNT];
static tn_check_block_spell block_spells[BLOCK_SPELL_COUNT];
static uint64_t spell_count, block_spell_count;

static uint64_t oldest(size_t capacity, uint64_t count) { return count > capacity ? count - capacity : 0; }

uint64_t tn_check_ring_after(const void *ring, size_t item_bytes, size_t capacity, uint64_t count, tn_check_time time) {
  uint64_t first = oldest(capacity, count);
  while (first < count) {
    const uint64_t middle = (first + count) / 2;
    const void *item = (const char *)ring + (middle & (capacity - 1)) * item_bytes;
    if (*(const tn_check_time *)item <= time) {
      first = middle + 1;
    } else {
      count = middle;
    }
  }
  return first;
}

void tn_check_note_spell(void) {
  const tn_check_task *task = tn_check_running;
  const tn_check_stream *stream = task->stream;
  tn_check_spell *spell = &spells[spell_count++ % SPELL_COUNT];
  *spell = (tn_check_spell){.start = tn_check_state.now,
                            .ticket = stream->ticket,
                            .slot = stream->slot,
                            .stream_number = stream->number,
                            .is_launch = task->grid != NULL,
                            .clock = stream->clock};
  snprintf(spell->name, sizeof spell->name, "%s", task->name);
  if (!task->grid) return;
  spell->blocks = task->grid->blocks;
  spell->threads = task->grid->threads;
}

void tn_check_note_block_spell(void) {
  const tn_check_block *block = tn_check_running_block;
  block_spells[block_spell_count++ % BLOCK_SPELL_COUNT] =
      (tn_check_block_spell){tn_check_state.now, block->start, block->rank};
}

tn_check_spell *tn_check_spell_now(void) { return &spells[(spell_count - 1) % SPELL_COUNT]; }

static uint64_t spell_after(tn_check_time time) {
  if (time >= tn_check_state.launch_since) return spell_count;
  return tn_check_ring_after(spells, sizeof *spells, SPELL_COUNT, spell_count, time);
}

const tn_check_spell *tn_check_spell_at(tn_check_time time) {
  const uint64_t after = spell_after(time);
  return after > oldest(SPELL_COUNT, spell_count) ? &spells[(after - 1) % SPELL_COUNT] : NULL;
}

const tn_check_block_spell *tn_check_block_spell_at(tn_check_time time) {
  const uint64_t after =
      tn_check_ring_after(block_spells, sizeof *block_spells, BLOCK_SPELL_COUNT, block_spell_count, time);
  return after > oldest(BLOCK_SPELL_COUNT, block_spell_count) ? &block_spells[(after - 1) % BLOCK_SPELL_COUNT] : NULL;
}

bool tn_check_comes_before(const tn_check_spell *spell) {
  const tn_check_stream *stream = tn_check_running->stream;
  return spell->ticket != stream->ticket && spell->ticket <= stream->clock.tickets[spell->slot];
}

bool tn_check_was_signalled(const tn_check_spell *spell, tn_check_time time) {
  for (uint64_t i = spell_after(spell->start); i < spell_count; i++) {
    const tn_check_spell *later = &spells[i % SPELL_COUNT];
    if (later->start > time) break;
    if (later->first_signal && later->first_signal <= time && later->clock.tickets[spell->slot] >= spell->ticket)
      return true;
  }
  return false;
}

tn_check_time tn_check_first_unordered(tn_check_time limit) {
  for (uint64_t i = oldest(SPELL_COUNT, spell_count); i < spell_count; i++) {
    const tn_check_spell *spell = &spells[i % SPELL_COUNT];
    if (spell->start >= limit) break;
    if (spell->ticket != tn_check_running->stream->ticket && !tn_check_comes_before(spell)) return spell->start;
  }
  return limit;
}

void tn_check_forget_history(void) { spell_count = block_spell_count = 0; }
