/* What an allocation's record points to: the account of its pool, and its advice. */
#ifndef TN_CUDART_ACCOUNTS_H
#define TN_CUDART_ACCOUNTS_H

#include "support/sizes.h"
#include "toolkit/runtime/internal.h"

enum { TN_REUSE_POLICY_COUNT = 3 };

/* Under the lock of allocations. */
struct CUmemPoolHandle_st {
  tn_device *device;
  size_t most_bytes, used_bytes, peak_used_bytes, reserved_bytes, peak_reserved_bytes;
  uint64_t release_threshold;
  int reuse_policies[TN_REUSE_POLICY_COUNT];
  bool is_destroyed; /* it then goes with its last allocation */
  bool is_open_to[]; /* each device */
};

/* Under the lock of allocations. */
static inline void tn_pool_give_back(tn_pool *pool, size_t bytes) {
  pool->used_bytes -= bytes;
  pool->reserved_bytes = tn_larger(pool->used_bytes, tn_smaller(pool->reserved_bytes, pool->release_threshold));
  if (pool->is_destroyed && !pool->used_bytes) free(pool);
}

typedef enum { READ_MOSTLY, PREFERRED, ACCESSED_BY, PREFETCHED } advice_kind;

/* Those of an allocation form a list. Two of one kind overlap only if they are ACCESSED_BY different places. */
typedef struct tn_advice {
  advice_kind kind;
  int place; /* a device, or cudaCpuDeviceId */
  uintptr_t start, end;
  struct tn_advice *next;
} advice;

#endif
