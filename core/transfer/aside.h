/* Small copies that wait for none of the user's streams, whose kernels may be waiting for them. */
#ifndef TN_TRANSFER_ASIDE_H
#define TN_TRANSFER_ASIDE_H

#include "core/runtime/device.h"

/* One side is ordinary host memory, and the other the device's. Each is complete on return. */
tenon_status tn_aside_copy(tenon_device *device, void *dst, const void *src, size_t bytes);

/* Atomic among the callers that use this handle. */
tenon_status tn_aside_add(tenon_device *device, uint64_t *word, uint64_t add);

#endif
