/* Memory that other processes can map: a nameless file, which goes with the last process that has it. */
#ifndef TN_CPU_SHARE_H
#define TN_CPU_SHARE_H

#include "backends/cpu/services.h"

tenon_status tn_cpu_shareable_alloc(size_t bytes, void **pointer);
void tn_cpu_shareable_free(void *pointer, size_t bytes);

tenon_status tn_cpu_memory_export(void *device, void *pointer, size_t bytes, tenon_memory_handle *handle);
tenon_status tn_cpu_memory_import(void *device, const tenon_memory_handle *handle, size_t bytes, void **pointer);
void tn_cpu_memory_unmap(void *device, void *pointer, size_t bytes);

#endif
