/* Compiling a recipe. */
#ifndef TN_ARRAY_RECIPE_H
#define TN_ARRAY_RECIPE_H

#include <tenon/cache.h>

#include "core/kernel/module.h"

typedef enum {
  TN_ELEMENTWISE = TENON_RECIPE_ELEMENTWISE,
  TN_REDUCTION = TENON_RECIPE_REDUCTION,
  TN_INCLUSIVE_SCAN = TENON_RECIPE_INCLUSIVE_SCAN,
  TN_EXCLUSIVE_SCAN = TENON_RECIPE_EXCLUSIVE_SCAN
} tn_operation_kind;

/* The module has the kernel that tn_recipe_kernel_name names, and a tenon_array_facts called tenon_facts. */
tenon_status tn_recipe_build(tenon_device *device, const tenon_recipe *recipe, tn_operation_kind kind,
                             tenon_module **module);

const char *tn_recipe_kernel_name(tn_operation_kind kind);

#endif
