/* Kernels that a backend compiles only when the program looks one of them up. */
#ifndef TN_KERNEL_DEFERRED_KERNELS_H
#define TN_KERNEL_DEFERRED_KERNELS_H

#include "core/kernel/module_state.h"

/* Compiles and loads the group of a deferred kernel. */
tenon_status tn_kernel_group_load(tenon_kernel *kernel);

void tn_kernel_groups_unload(tenon_module *module);

#endif
