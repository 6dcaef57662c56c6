/* What core lends to the plugin. */
#ifndef TN_CPU_SERVICES_H
#define TN_CPU_SERVICES_H

#include <tenon/backend.h>

extern const tenon_services *tn_cpu_services;

/* The value is written out so that readers, and analysers, see that it is never TENON_OK. */
#define TN_CPU_FAIL(status, ...) (tn_cpu_services->fail(status, __VA_ARGS__), (tenon_status)(status))

static inline tenon_status tn_cpu_out_of_memory(void) {
  return TN_CPU_FAIL(TENON_ERR_NO_MEMORY, "the host is out of memory");
}

#endif
