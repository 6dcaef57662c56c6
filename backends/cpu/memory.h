/* Allocating. Every kind of memory is host memory. */
#ifndef TN_CPU_MEMORY_H
#define TN_CPU_MEMORY_H

#include "backends/cpu/services.h"

tenon_status tn_cpu_alloc(void *device, tenon_memory kind, size_t bytes, void **pointer);
tenon_status tn_cpu_device_free_bytes(void *device, size_t *bytes);
void tn_cpu_free(void *device, tenon_memory kind, void *pointer, size_t bytes);

/* Pages have nowhere else to be, so these four matter only to the checker. */
tenon_status tn_cpu_attach(void *stream, void *pointer, size_t bytes);
tenon_status tn_cpu_hint(void *stream, const void *pointer, size_t bytes, tenon_hint hint, bool host);
tenon_status tn_cpu_pin(void *device, void *pointer, size_t bytes);
void tn_cpu_unpin(void *device, void *pointer);

#endif
