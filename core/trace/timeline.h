/* A file in the Trace Event Format: a JSON array, one event a line, which is complete after every write. */
#ifndef TN_TRACE_TIMELINE_H
#define TN_TRACE_TIMELINE_H

#include <sys/types.h>

#include "core/trace/activity.h"
#include "support/text.h"

typedef struct {
  char *path; /* NULL while no file is open */
  int descriptor;
  int error; /* the first errno; nothing is written after it */
  long process;
  off_t written_bytes; /* without the closing bracket */
  tn_text unwritten, event;
} tn_timeline;

/* Returns 0 or an errno value: EWOULDBLOCK, leaving the file alone, if another process is writing its trace there. */
int tn_timeline_open(tn_timeline *timeline, const char *path, const char *process_name);

/* Writes nothing. */
void tn_timeline_close(tn_timeline *timeline);

void tn_timeline_name_lane(tn_timeline *timeline, long lane, const char *name);
void tn_timeline_add(tn_timeline *timeline, const tn_activity *activity, const tn_interval *interval);

/* A range's start is written at once, so a job that is killed shows where it was. A NULL `name` ends the latest. */
void tn_timeline_add_edge(tn_timeline *timeline, const char *name, long lane, double seconds);

void tn_timeline_flush(tn_timeline *timeline);

#endif
