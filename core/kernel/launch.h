/* Launching a kernel. */
#ifndef TN_KERNEL_LAUNCH_H
#define TN_KERNEL_LAUNCH_H

#include "core/kernel/module.h"

/* For core's own kernels: the stream is usable and the kernel's, the grid is not empty, and values[i] points to
 * parameter i. Checks the shape. */
tenon_status tn_launch_values(tenon_stream *stream, tenon_kernel *kernel, const tenon_shape *shape, void **values);

#endif
