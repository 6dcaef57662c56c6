/* Copying and filling, with every check of the public calls. */
#ifndef TN_COPY_COPY_H
#define TN_COPY_COPY_H

#include <tenon/copy.h>

tenon_status tn_copy(tenon_stream *stream, void *dst, const void *src, size_t bytes);
tenon_status tn_fill(tenon_stream *stream, void *dst, const void *pattern, size_t pattern_bytes, size_t count);

#endif
