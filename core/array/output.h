/* The memory that a reduction or a scan writes its results to. */
#ifndef TN_ARRAY_OUTPUT_H
#define TN_ARRAY_OUTPUT_H

#include "core/runtime/stream.h"

typedef struct {
  bool is_direct;  /* the kernel can write there */
  bool is_awaited; /* it must be complete on return; so is any that is not direct */
} tn_output;

/* Checks the `bytes` at `pointer`, which messages call `role`. */
tenon_status tn_output_examine(const tenon_stream *stream, const char *role, const void *pointer, size_t bytes,
                               tn_output *output);

#endif
