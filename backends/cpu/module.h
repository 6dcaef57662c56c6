/* Loads a compiled image, and finds its kernels and variables. */
#ifndef TN_CPU_MODULE_H
#define TN_CPU_MODULE_H

#include "backends/cpu/device.h"

typedef struct tn_cpu_kernel tn_cpu_kernel;

typedef struct {
  tn_cpu_device *device;
  void *library;
  int file;    /* stays open for a debugger; else -1 */
  char *start; /* where it is loaded */
  __tenon_module *exported;
  /* Its thread-local storage: the built-in indices, and the shared memory of all its kernels. */
  size_t storage_bytes, storage_alignment;
  tn_cpu_kernel *kernels;
  struct tn_check_image *check; /* NULL unless the device is checked */
} tn_cpu_module;

struct tn_cpu_kernel {
  const tn_cpu_module *module;
  const tenon_kernel_record *record;
  const __tenon_kernel *exported;
  size_t argument_bytes, argument_alignment;
  tn_cpu_kernel *next;
};

tenon_status tn_cpu_module_load(void *device, const void *image, size_t bytes, void **module);
void tn_cpu_module_unload(void *module);
tenon_status tn_cpu_module_kernel(void *module, const tenon_kernel_record *record, tenon_kernel_traits *traits,
                                  void **kernel);
/* `symbol` is the variable's address in the image and its size, in decimal. */
tenon_status tn_cpu_module_variable(void *module, const char *symbol, void **pointer, size_t *bytes);
tenon_status tn_cpu_kernel_resident_blocks(void *kernel, size_t block_threads, size_t shared_bytes, size_t *blocks);
tenon_status tn_cpu_kernel_good_block(void *kernel, size_t shared_bytes, size_t *block_threads);

#endif
