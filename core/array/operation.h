/* What an elementwise operation, a reduction and a scan all are: one kernel, and what the compiler said about it. */
#ifndef TN_ARRAY_OPERATION_H
#define TN_ARRAY_OPERATION_H

#include "core/array/kernels/tenon_array/layout.h"
#include "core/array/recipe.h"

enum { TN_OPERATION_NAME_BYTES = 96 };

/* The public handles point to one of these. It does not change once it is made. */
typedef struct {
  tenon_device *device; /* kept alive by the module */
  tenon_module *module;
  tenon_kernel *kernel;
  tenon_array_facts facts;
  tenon_parameter parameters[TENON_ARRAY_PARAMETER_LIMIT];
  bool may_outlast_result;            /* the host cannot tell whether the kernel has ended, once it has the result */
  char name[TN_OPERATION_NAME_BYTES]; /* in a trace */
} tn_operation;

/* `handle` is the address of a public handle. */
tenon_status tn_operation_create(tenon_device *device, const tenon_recipe *recipe, tn_operation_kind kind,
                                 void *handle);
void tn_operation_destroy(tn_operation *operation);

/* TENON_ERR_INVALID, naming the parameter `role`, unless `bytes` is the size of the recipe's type. */
tenon_status tn_require_type_bytes(const tn_operation *operation, const char *role, size_t bytes);

#endif
