/* Queueing a copy whose operands the stream's backend can reach. */
#ifndef TN_COPY_DIRECT_H
#define TN_COPY_DIRECT_H

#include "core/copy/box.h"

/* The box is simplified. `kernel_can_reach` says that a kernel on the stream's device may touch both operands. */
tenon_status tn_queue_box(tenon_stream *stream, const tn_box *box, bool kernel_can_reach);

#endif
