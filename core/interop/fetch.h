/* Reading many small ranges of any memory on the host, with one wait for them all. */
#ifndef TN_INTEROP_FETCH_H
#define TN_INTEROP_FETCH_H

#include "core/memory/operand.h"

typedef struct {
  tenon_stream *stream;
  tn_text ranges, runs; /* arrays */
  size_t buffer_bytes;  /* that the runs take */
  char *buffer;         /* pinned */
  bool needs_wait;
} tn_fetch;

/* Returns the range's number; they count up from 0. `bytes` is not 0. */
size_t tn_fetch_add(tn_fetch *fetch, const void *source, size_t bytes, const tn_region *memory);

tenon_status tn_fetch_run(tn_fetch *fetch);

/* Valid from the run to the reset, and perhaps unaligned. */
const char *tn_fetch_result(const tn_fetch *fetch, size_t number);

/* Frees what it holds, and leaves it ready for other ranges. */
void tn_fetch_reset(tn_fetch *fetch);

/* A signed integer of 2, 4 or 8 bytes, perhaps unaligned. */
int64_t tn_read_integer(const char *bytes, size_t width_bytes);

#endif
