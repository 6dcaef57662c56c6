/* Totals of time by kind and name, in a table of fixed size. */
#ifndef TN_TRACE_SUMMARY_H
#define TN_TRACE_SUMMARY_H

#include "core/trace/activity.h"

typedef struct tn_summary tn_summary;
typedef struct tn_summary_row tn_summary_row;

/* NULL if memory ran out. The caller frees it. */
tn_summary *tn_summary_create(void);

/* Once the table is full, new names share one row of their kind. */
tn_summary_row *tn_summary_find(tn_summary *summary, tn_trace_kind kind, const char *name);

/* The time that shares are of starts no later than this. */
void tn_summary_reach_back(tn_summary *summary, double start_seconds);

void tn_summary_count(tn_summary_row *row, double seconds, size_t bytes);

/* In one write to stderr, so that the tables of ranks stay whole. */
void tn_summary_print(const tn_summary *summary, const char *process_name);

#endif
