/* Totals of time by kind and name. */
#include "core/trace/summary.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/clock.h"
#include "support/json.h"

enum { NAME_BYTES = 256, NAMED_ROWS = 512, SLOT_COUNT = 2 * NAMED_ROWS, HASH_FACTOR = 31 };

struct tn_summary_row {
  tn_trace_kind kind;
  bool is_taken;
  size_t count;
  double seconds, longest_seconds, bytes;
  char name[NAME_BYTES];
};

struct tn_summary {
  double start_seconds;
  size_t taken_count;
  tn_summary_row rows[SLOT_COUNT]; /* a hash table that is never more than a little over half full */
};

tn_summary *tn_summary_create(void) {
  tn_summary *summary = calloc(1, sizeof *summary);
  if (summary) summary->start_seconds = tn_now_seconds();
  return summary;
}

static tn_summary_row *slot_for(tn_summary *summary, tn_trace_kind kind, const char *name) {
  size_t hash = kind;
  for (size_t i = 0; name[i] && i < NAME_BYTES - 1; i++) hash = hash * HASH_FACTOR + (unsigned char)name[i];
  for (;; hash++) {
    tn_summary_row *row = &summary->rows[hash % SLOT_COUNT];
    if (!row->is_taken || (row->kind == kind && strncmp(row->name, name, NAME_BYTES - 1) == 0)) return row;
  }
}

tn_summary_row *tn_summary_find(tn_summary *summary, tn_trace_kind kind, const char *name) {
  tn_summary_row *row = slot_for(summary, kind, name);
  if (!row->is_taken && summary->taken_count >= NAMED_ROWS) row = slot_for(summary, kind, name = "(others)");
  if (row->is_taken) return row;
  *row = (tn_summary_row){.kind = kind, .is_taken = true};
  memcpy(row->name, name, strnlen(name, NAME_BYTES - 1));
  summary->taken_count++;
  return row;
}

void tn_summary_reach_back(tn_summary *summary, double start_seconds) {
  if (start_seconds < summary->start_seconds) summary->start_seconds = start_seconds;
}

void tn_summary_count(tn_summary_row *row, double seconds, size_t bytes) {
  row->count++;
  row->seconds += seconds;
  row->bytes += (double)bytes;
  if (seconds > row->longest_seconds) row->longest_seconds = seconds;
}

static int longest_first(const void *first, const void *second) {
  const tn_summary_row *a = *(const tn_summary_row *const *)first;
  const tn_summary_row *b = *(const tn_summary_row *const *)second;
  return (a->seconds < b->seconds) - (a->seconds > b->seconds);
}

/* As JSON without its quotes, so that no name can start a line or steer the terminal. */
static void add_name(tn_text *table, const char *name) {
  tn_text quoted = {0};
  tn_text_add_json(&quoted, name);
  if (!quoted.failed) tn_text_add_bytes(table, quoted.data + 1, quoted.bytes - 2);
  tn_text_free(&quoted);
}

static void add_row(tn_text *table, const tn_summary_row *row, double elapsed_seconds) {
  const double thousand = 1e3;
  const double million = 1e6;
  const double billion = 1e9;
  tn_text_printf(table, "%-8s %11.3f %6.1f%% %9zu %12.1f %12.1f ", tn_trace_kind_name(row->kind),
                 row->seconds * thousand, 100 * row->seconds / elapsed_seconds, row->count,
                 row->seconds * million / (double)row->count, row->longest_seconds * million);
  if (row->kind < TN_TRACE_RANGE && row->bytes > 0 && row->seconds > 0) {
    tn_text_printf(table, "%7.1f  ", row->bytes / row->seconds / billion);
  } else {
    tn_text_printf(table, "%7s  ", "-");
  }
  add_name(table, row->name);
  tn_text_add(table, "\n");
}

static void add_part(tn_text *table, const tn_summary *summary, bool of_host, double elapsed_seconds) {
  const tn_summary_row *rows[SLOT_COUNT];
  size_t count = 0;
  for (const tn_summary_row *row = summary->rows; row < summary->rows + SLOT_COUNT; row++) {
    if (row->count && (row->kind >= TN_TRACE_RANGE) == of_host) rows[count++] = row;
  }
  if (!count) return;
  qsort(rows, count, sizeof *rows, longest_first);
  tn_text_printf(table, "%-8s %11s %7s %9s %12s %12s %7s  NAME\n", of_host ? "HOST" : "DEVICE", "TOTAL ms", "SHARE",
                 "COUNT", "MEAN us", "LONGEST us", "GB/s");
  for (size_t i = 0; i < count; i++) add_row(table, rows[i], elapsed_seconds);
}

void tn_summary_print(const tn_summary *summary, const char *process_name) {
  const double elapsed_seconds = tn_now_seconds() - summary->start_seconds;
  tn_text table = {0};
  tn_text_printf(&table, "tenon: where %.3f s went in ", elapsed_seconds);
  add_name(&table, process_name);
  tn_text_add(&table, "\n");
  add_part(&table, summary, false, elapsed_seconds);
  add_part(&table, summary, true, elapsed_seconds);
  fputs(tn_text_string(&table), stderr);
  tn_text_free(&table);
}
