/* What the memory is that a call has been given. */
#ifndef TN_MEMORY_OPERAND_H
#define TN_MEMORY_OPERAND_H

#include "core/runtime/device.h"

typedef struct {
  const tenon_backend *ops; /* of the backend that knows it; NULL for ordinary host memory */
  tenon_place place;
  bool is_tenons;
  tenon_device *owner; /* if it is Tenon's: the handle that it came from, which it keeps open */
  bool partly_pinned;  /* ordinary memory that runs into or out of a pinned range, which a driver may refuse */
  bool on_host;        /* the host can read and write it, once the work that uses it is done */
} tn_region;

/* Checks that the `bytes` at `pointer`, which messages call `role`, do not run out of their allocation. */
tenon_status tn_examine(const tenon_device *device, const char *role, const void *pointer, size_t bytes,
                        tn_region *memory);

/* Whether work queued on this device can use the memory, with no help from the host. */
bool tn_is_reachable(const tenon_device *device, const tn_region *memory);

/* Lets the device's kernels use the memory of its backend's device `peer_index`, which may be itself. */
tenon_status tn_enable_peer(const tenon_device *device, int peer_index);

#endif
