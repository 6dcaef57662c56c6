/* Managed memory: who may use it, and where its pages should be. */
#ifndef TENON_MANAGED_H
#define TENON_MANAGED_H

#include <tenon/memory.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Attaches the whole managed allocation that starts at `pointer` to this stream. */
tenon_status tenon_attach(tenon_stream *stream, void *pointer);

typedef enum { TENON_ON_DEVICE, TENON_ON_HOST } tenon_side; /* the device is the stream's */

typedef enum {
  TENON_ADVISE_NOTHING,    /* forget earlier advice */
  TENON_ADVISE_PREFER,     /* keep the pages on this side */
  TENON_ADVISE_ACCESSED,   /* keep them mapped on this side, wherever they are */
  TENON_ADVISE_READ_MOSTLY /* let each reader have a copy; the side does not matter */
} tenon_advice;

/* These two change speed, never results. A device without "concurrent-managed" ignores them. */
tenon_status tenon_prefetch(tenon_stream *stream, const void *pointer, size_t bytes, tenon_side side);
tenon_status tenon_advise(tenon_stream *stream, const void *pointer, size_t bytes, tenon_advice advice,
                          tenon_side side);

#ifdef __cplusplus
}
#endif

#endif
