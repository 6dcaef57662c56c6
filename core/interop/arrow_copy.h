/* Copying an Arrow array, with every check of the public calls. */
#ifndef TN_INTEROP_ARROW_COPY_H
#define TN_INTEROP_ARROW_COPY_H

#include "core/interop/buffers.h"

tenon_status tn_arrow_to_device(tenon_stream *stream, const struct ArrowSchema *schema, const struct ArrowArray *source,
                                struct ArrowDeviceArray *copy);
tenon_status tn_arrow_to_host(tenon_stream *stream, const struct ArrowSchema *schema,
                              const struct ArrowDeviceArray *source, struct ArrowArray *copy);

#endif
