/* The ordinary memory that a copy to the host lands in. */
#ifndef TN_INTEROP_LANDING_H
#define TN_INTEROP_LANDING_H

#include <stddef.h>
#include <tenon/status.h>

typedef struct {
  char *memory; /* NULL for 0 bytes */
  size_t bytes; /* at least those asked for, and under twice as many */
} tn_landing;

tenon_status tn_landing_take(size_t bytes, tn_landing *landing);
void tn_landing_give_back(tn_landing landing);

#endif
