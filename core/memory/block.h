/* A piece of a slab: one allocation, or room for one. A slab is what the backend allocated. */
#ifndef TN_MEMORY_BLOCK_H
#define TN_MEMORY_BLOCK_H

#include "core/base/list.h"
#include "core/runtime/progress.h"

typedef struct tn_block {
  char *base;
  size_t room_bytes;
  struct tn_block *before, *after; /* its neighbours in the slab */
  enum {
    TN_LIVE,
    TN_PENDING, /* freed, but work from before `epoch` closed may still use it */
    TN_READY
  } state;
  bool for_large; /* what its slab serves */
  union {
    tn_epoch epoch;
    struct tn_pool *pool; /* of a slab that is not pooled, once it is freed */
  };
  tn_link in_bin, in_queue;
} tn_block;

#endif
