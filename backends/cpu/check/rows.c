/* Records the accesses of a row of threads at once, if none of them can be a finding.
 *
 * Each must be what the module would handle by itself (abi.h), and no thread may touch what another of the row writes.
 * The kernel never waits, so no later thread is in order with any of these. One of them can therefore stand for all
 * that read a word, and for all that write its bytes. */
#include "backends/cpu/check/rows.h"

#include <string.h>

#include "backends/cpu/check/task.h"

enum { WORD = TN_CHECK_WORD_BYTES, VECTOR_BYTES = 32, TOP_BIT = 63 };
enum { CELL_LANES = VECTOR_BYTES / sizeof(tn_check_record), VALUE_LANES = VECTOR_BYTES / WORD };

typedef tn_check_record cell_vector __attribute__((vector_size(VECTOR_BYTES)));
typedef int32_t value_vector __attribute__((vector_size(VECTOR_BYTES)));

/* These take a cell, or a vector of them. The first has its answer in the top bit, which a limit has clear. The second
 * is 0 for a plain read of the whole word. */
#define IS_BELOW(cell, limit) (((cell) - (limit)) & ~(cell))
#define ODD_FLAGS(cell) (((cell) & (TN_CHECK_UNDEFINED | ((1 << TN_CHECK_PLACE_SHIFT) - 1))) ^ TN_CHECK_BYTES_BITS)

#define INLINE static inline __attribute__((always_inline))

/* The words of one access, in all the threads. */
typedef struct {
  const tn_check_cache *cache;
  const char *start, *end;
  tn_check_record *cells;
  size_t word_count, stride;
  bool writes;
  enum { NO_RECORDS, SOME_RECORDS, ALL_RECORDS } needs;
} stretch;

/* False unless the threads read one element, or take one each of an array, and together take whole words in bounds. */
INLINE bool find_stretch(const tn_check_module *tables, const tn_check_row_access *access, size_t thread_count,
                         stretch *words) {
  const tn_check_site *site = &tables->sites[access->place];
  const tn_check_cache *cache = &tables->caches[access->place];
  const size_t stride = (size_t)access->stride;
  const bool writes = site->flags & TN_CHECK_SITE_WRITES;
  if (stride != site->bytes && (stride || writes)) return false;
  const size_t first = (uintptr_t)access->address - (uintptr_t)cache->base;
  const size_t last = first + (thread_count - 1) * stride;
  const size_t bytes = last - first + site->bytes;
  if (first > last || last >= cache->limit * site->alignment || first & (site->alignment - 1U) ||
      (first | bytes) % WORD)
    return false;
  *words = (stretch){cache,        access->address, access->address + bytes, cache->cells + first / WORD,
                     bytes / WORD, stride,          .writes = writes};
  return true;
}

INLINE bool is_each_true(const cell_vector *answers) {
  return ((*answers)[0] & (*answers)[1] & (*answers)[2] & (*answers)[3]) >> TOP_BIT;
}

INLINE bool has_poison(const stretch *words) {
  value_vector found = {0};
  size_t i = 0;
  for (value_vector values; i + VALUE_LANES <= words->word_count; i += VALUE_LANES) {
    memcpy(&values, words->start + i * WORD, sizeof values);
    found |= values == TN_CHECK_POISON;
  }
  for (uint32_t value; i < words->word_count; i++) {
    memcpy(&value, words->start + i * WORD, sizeof value);
    if (value == TN_CHECK_POISON) return true;
  }
  const cell_vector pairs = (cell_vector)found;
  return pairs[0] | pairs[1] | pairs[2] | pairs[3];
}

/* The words that follow are most often the next row's, or the next block's, so it fetches those too. */
INLINE bool is_all_past(const stretch *words) {
  const tn_check_time past = words->cache->past;
  cell_vector is_past = ~(cell_vector){0};
  size_t i = 0;
  for (cell_vector cells; i + CELL_LANES <= words->word_count; i += CELL_LANES) {
    memcpy(&cells, words->cells + i, sizeof cells);
    is_past &= IS_BELOW(cells, past);
    __builtin_prefetch((const void *)((uintptr_t)(words->cells + i) + words->word_count * sizeof *words->cells));
    __builtin_prefetch((const void *)((uintptr_t)words->end + i * WORD));
  }
  while (i < words->word_count && words->cells[i] < past) i++;
  return i == words->word_count && is_each_true(&is_past);
}

/* Whether each word has a reader that stands for the row's. */
INLINE bool is_all_read(const stretch *words) {
  const tn_check_time past = words->cache->past;
  cell_vector odd = {0};
  size_t i = 0;
  for (cell_vector cells; i + CELL_LANES <= words->word_count; i += CELL_LANES) {
    memcpy(&cells, words->cells + i, sizeof cells);
    odd |= ODD_FLAGS(cells) | (cells - past) >> TOP_BIT;
  }
  return i == words->word_count && !(odd[0] | odd[1] | odd[2] | odd[3]);
}

INLINE bool is_past_or_read(const stretch *words) {
  const tn_check_time past = words->cache->past;
  cell_vector is_fine = ~(cell_vector){0};
  size_t i = 0;
  for (cell_vector cells; i + CELL_LANES <= words->word_count; i += CELL_LANES) {
    memcpy(&cells, words->cells + i, sizeof cells);
    is_fine &= IS_BELOW(cells, past) | IS_BELOW(ODD_FLAGS(cells), 1);
  }
  while (i < words->word_count && (words->cells[i] < past || !ODD_FLAGS(words->cells[i]))) i++;
  return i == words->word_count && is_each_true(&is_fine);
}

/* The cells at its ends tell which of the quicker tests may do. */
INLINE bool is_in_order(stretch *words) {
  const bool starts_past = words->cells[0] < words->cache->past;
  const bool ends_past = words->cells[words->word_count - 1] < words->cache->past;
  if (starts_past && ends_past && is_all_past(words)) {
    words->needs = ALL_RECORDS;
    return words->writes || !has_poison(words);
  }
  /* Another task's reader cannot stand for this one's. */
  if (words->writes || tn_check_running->is_contested) return false;
  words->needs = !starts_past && !ends_past && is_all_read(words) ? NO_RECORDS : SOME_RECORDS;
  return words->needs == NO_RECORDS || (is_past_or_read(words) && !has_poison(words));
}

INLINE void record(const stretch *words, bool replaces_all) {
  tn_check_record *cells = words->cells;
  const size_t count = words->word_count;
  const tn_check_time past = words->cache->past;
  const tn_check_record first = tn_check_state.common.self | words->cache->tag;
  /* Threads for each word, in a record's units. It may be a fraction. */
  const tn_check_record step =
      words->stride ? (size_t)WORD << TN_CHECK_THREAD_SHIFT >> __builtin_ctzl(words->stride) : 0;
  cell_vector threads = {0, step, 2 * step, 3 * step};
  size_t i = 0;
  for (cell_vector old; i + CELL_LANES <= count; i += CELL_LANES, threads += CELL_LANES * step) {
    cell_vector own = first + (threads & TN_CHECK_THREAD_BITS);
    memcpy(&old, cells + i, sizeof old);
    if (!replaces_all) own = old ^ ((old ^ own) & -((old - past) >> TOP_BIT));
    memcpy(cells + i, &own, sizeof own);
  }
  for (; i < count; i++) {
    if (replaces_all || cells[i] < past) cells[i] = first + (i * step & TN_CHECK_THREAD_BITS);
  }
}

/* A thread's write replaces its own read, whichever came first. */
INLINE void record_all(const stretch *all, size_t count) {
  for (const stretch *words = all; words < all + count; words++) {
    if (!words->writes && words->needs == ALL_RECORDS) record(words, true);
    if (words->needs == SOME_RECORDS) record(words, false);
  }
  for (const stretch *words = all; words < all + count; words++) {
    if (!words->writes) continue;
    record(words, true);
    memset(words->cache->writers + (words->cells - words->cache->cells), words->cache->writer, words->word_count);
  }
}

/* Whether one thread may touch what another writes. */
INLINE bool may_race(const stretch *one, const stretch *other) {
  return one->start < other->end && other->start < one->end &&
         (one->start != other->start || one->stride != other->stride);
}

INLINE bool record_row(const tn_check_row_access *accesses, size_t count, size_t thread_count) {
  static stretch all[TN_CHECK_MOST_ROW_ACCESSES];
  const tn_check_module *tables = tn_check_running->image->tables;
  size_t write_count = 0;
  for (size_t i = 0; i < count; i++) {
    if (!find_stretch(tables, &accesses[i], thread_count, &all[i])) return false;
    write_count += all[i].writes;
  }
  /* With more, comparing each with all the others would take longer than the threads' own tests. */
  if (write_count > thread_count) return false;
  for (stretch *words = all; words < all + count; words++) {
    if (!is_in_order(words)) return false;
    for (const stretch *other = all; words->writes && other < all + count; other++) {
      if (may_race(words, other)) return false;
    }
  }
  record_all(all, count);
  return true;
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static bool record_row_with_avx2(const tn_check_row_access *accesses, size_t count,
                                                                 size_t thread_count) {
  return record_row(accesses, count, thread_count);
}
#endif

bool tn_check_record_row(const tn_check_row_access *accesses, size_t count, size_t thread_count) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return record_row_with_avx2(accesses, count, thread_count);
#endif
  return record_row(accesses, count, thread_count);
}
