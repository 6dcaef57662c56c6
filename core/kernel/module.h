/* A loaded module, and its kernels.
 *
 * module.c has a source built (core/compile), and the backend load the product. lookup.c finds a kernel by its name,
 * and has it compiled first if the backend deferred it (deferred_kernels.c). A launch (launch.c) checks its shape
 * (shape.c), converts its arguments (arguments.c), and becomes a command of its stream. */
#ifndef TN_KERNEL_MODULE_H
#define TN_KERNEL_MODULE_H

#include "core/kernel/module_state.h"

/* In a sorted list; NULL if it is not there. */
const tn_named *tn_names_find(const tn_named *names, size_t count, const char *name);

/* With every kernel compiled. */
tenon_status tn_module_build(tenon_device *device, const tenon_source *source, tenon_module **module_out);
tenon_module *tn_module_retain(tenon_module *module);

/* For a module that the device will hold and release: it then holds no reference to the device. */
void tn_module_give_to_device(tenon_module *module);

/* The last release waits for the work that is queued on the device. */
void tn_module_release(tenon_module *module);

/* Takes the caller's reference. */
tn_part tn_module_part(tenon_module *module);

tenon_status tn_module_kernel(tenon_module *module, const char *name, tenon_kernel **kernel_out);

#endif
