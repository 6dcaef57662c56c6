/* Copying, with every check of the public call. */
#ifndef TN_COPY_COPY_H
#define TN_COPY_COPY_H

#include <tenon/copy.h>

tenon_status tn_copy(tenon_stream *stream, void *dst, const void *src, size_t bytes);

#endif
