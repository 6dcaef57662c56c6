/* What a loaded module and its kernels hold. */
#ifndef TN_KERNEL_MODULE_STATE_H
#define TN_KERNEL_MODULE_STATE_H

#include "core/memory/extents.h"
#include "core/plugin/product.h"
#include "core/runtime/device.h"

struct tenon_kernel {
  tenon_device *device; /* kept alive by the module */
  tenon_module *module;
  void *native;
  const tenon_kernel_record *record;
  tenon_kernel_traits traits;
  bool overloaded;                   /* then it is not loaded */
  atomic_bool is_deferred;           /* until it is loaded from its group */
  tenon_kernel_record loaded_record; /* what the backend was given then */
};

/* A ready image does not list its variables, so each is entered when it is first asked for. */
typedef struct tn_image_variable {
  void *base;
  struct tn_image_variable *next;
} tn_image_variable;

/* A kernel's or a variable's name, and its place in the product. */
typedef struct {
  const char *name;
  size_t index;
} tn_named;

struct tenon_module {
  tenon_device *device;
  void *native;
  tenon_product product;
  tenon_kernel *kernels;                   /* one for each of the product's */
  void **variables;                        /* the address of each of the product's; NULL until it is asked for */
  tn_named *kernel_names, *variable_names; /* sorted, and in one allocation */
  atomic_size_t references;
  tn_lender lender;
  bool is_devices_own, is_ready_image;
  tn_image_variable *image_variables; /* under TN_LOCK_MEMORY */
  pthread_mutex_t groups_lock;
  struct tn_kernel_group *groups; /* those that have been loaded */
};

#endif
