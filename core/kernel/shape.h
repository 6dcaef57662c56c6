/* Whether a device can run a kernel in a shape. */
#ifndef TN_KERNEL_SHAPE_H
#define TN_KERNEL_SHAPE_H

#include "core/kernel/module.h"

/* The grid is not empty. */
tenon_status tn_shape_check(const tenon_kernel *kernel, const tenon_shape *shape);

/* How many blocks of this size fit on the device at once; TENON_ERR_UNSUPPORTED if the backend cannot say. */
tenon_status tn_resident_blocks(const tenon_kernel *kernel, size_t block_threads, size_t shared_bytes, size_t *blocks);

#endif
