/* Whether a device can run a kernel in a shape. */
#ifndef TN_KERNEL_SHAPE_H
#define TN_KERNEL_SHAPE_H

#include "core/kernel/module.h"

/* The grid is not empty. */
tenon_status tn_shape_check(const tenon_kernel *kernel, const tenon_shape *shape);

#endif
