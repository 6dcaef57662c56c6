/* Copying between ordinary host memory and a device through pinned buffers, on several threads. */
#ifndef TN_COPY_STAGED_H
#define TN_COPY_STAGED_H

#include "core/copy/box.h"

/* On return the host's operand has been read or written. TENON_ERR_UNSUPPORTED, with nothing done, if there is no
 * pinned memory to be had. `kernel_can_reach` is as for tn_queue_box, of the device's operand. */
tenon_status tn_copy_staged(tenon_stream *stream, const tn_box *box, bool to_device, bool kernel_can_reach);

/* The same for boxes of one row each, as one copy. Without pinned memory it takes the backend's own path. */
tenon_status tn_copy_rows_staged(tenon_stream *stream, const tn_box *rows, size_t count, bool to_device);

/* Whether staging is faster than the backend's own path for ordinary memory. */
bool tn_staging_pays(const tenon_device *device, const tn_box *box, bool to_device);

#endif
