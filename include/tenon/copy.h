/* Copying and filling. A copy goes in any direction: between kinds of memory, devices and backends.
 *
 * An operand that starts in Tenon's memory and runs past the size asked for is TENON_ERR_INVALID. So are operands
 * that share a byte, unless they are the same, which copies nothing. A copy that touches another backend's memory
 * is complete on return, like one of ordinary host memory. */
#ifndef TENON_COPY_H
#define TENON_COPY_H

#include <tenon/kernel.h>
#include <tenon/memory.h>

#ifdef __cplusplus
extern "C" {
#endif

tenon_status tenon_copy(tenon_stream *stream, void *dst, const void *src, size_t bytes);

/* Copies `rows` rows of `row_bytes`. A pitch is the bytes from one row's start to the next's, and has no limit. The
 * rows of dst may not overlap each other; those of src may. */
tenon_status tenon_copy2d(tenon_stream *stream, void *dst, size_t dst_pitch_bytes, const void *src,
                          size_t src_pitch_bytes, size_t row_bytes, size_t rows);

typedef struct {
  size_t row_bytes, plane_bytes; /* from one row's start to the next's, and from one plane's */
} tenon_pitch;

/* The same for size.z planes of size.y rows of size.x bytes. */
tenon_status tenon_copy3d(tenon_stream *stream, void *dst, tenon_pitch dst_pitch, const void *src,
                          tenon_pitch src_pitch, tenon_dim size);

/* Writes `count` copies of a pattern of any size. The pattern is host memory, and may be reused on return. */
tenon_status tenon_fill(tenon_stream *stream, void *dst, const void *pattern, size_t pattern_bytes, size_t count);

#ifdef __cplusplus
}
#endif

#endif
