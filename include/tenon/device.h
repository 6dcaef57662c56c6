/* Opening a device, and asking what it can do. */
#ifndef TENON_DEVICE_H
#define TENON_DEVICE_H

#include <stdbool.h>
#include <stddef.h>
#include <tenon/status.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tenon_device tenon_device;

typedef struct { /* owned by the library, so it may grow */
  const char *backend, *name;
  const char *passed_over; /* why backends earlier in the list were not used; "" if none */
  int index;               /* the vendor's ordinal */
  size_t memory_bytes, max_shared_bytes;
  unsigned warp_size, max_block_threads, compute_units;
  const char *target; /* what kernels are compiled for, as tenon_precompile takes it: "sm_90" */
} tenon_device_info;

typedef enum { TENON_SUPPORT_NONE, TENON_SUPPORT_EXPERIMENTAL, TENON_SUPPORT_FULL } tenon_support;

/* Opens a device. `spec` is NULL or "" (ask the configuration), or a backend, a device and settings, each optional:
 * "cuda", "cuda:1", ":1", "cpu check=on threads=4". A device may be opened many times, and its pointers work through
 * every handle. */
tenon_status tenon_device_open(const char *spec, tenon_device **device);

/* Lets go of the handle. The device stays open for as long as a stream, event, module or allocation of it lives. */
void tenon_device_close(tenon_device *device);

/* How many devices the backend has that tenon_device_open would choose for `spec`. */
tenon_status tenon_device_count(const char *spec, int *count);

/* Valid as long as the handle. NULL for a NULL device. */
const tenon_device_info *tenon_device_describe(const tenon_device *device);

/* `feature` is "kernels", "managed", "concurrent-managed", "cooperative", "graphs" or "sharing". Anything short of
 * TENON_SUPPORT_FULL comes with a reason, valid as long as the handle; `reason` may be NULL. */
tenon_support tenon_device_supports(const tenon_device *device, const char *feature, const char **reason);

/* The bytes of the device's memory that are free now. What pools hold idle is not among them. */
tenon_status tenon_device_free_bytes(tenon_device *device, size_t *bytes);

typedef struct {
  unsigned char bytes[16];
} tenon_uuid;

/* The vendor's identifier of the device. TENON_ERR_UNSUPPORTED if there is none, as on the CPU. */
tenon_status tenon_device_uuid(tenon_device *device, tenon_uuid *uuid);

typedef enum {
  TENON_LIMIT_STACK,  /* of each thread of a kernel */
  TENON_LIMIT_PRINTF, /* of the output that kernels can hold until a sync */
  TENON_LIMIT_HEAP    /* of malloc in kernels */
} tenon_limit;

/* Setting makes the limit at least `bytes`. It is SIZE_MAX where only the host's memory bounds it. */
tenon_status tenon_device_get_limit(tenon_device *device, tenon_limit limit, size_t *bytes);
tenon_status tenon_device_set_limit(tenon_device *device, tenon_limit limit, size_t bytes);

/* Whether this device's kernels can use the memory of the same backend's device `peer_index`, and letting them. */
tenon_status tenon_device_can_reach(tenon_device *device, int peer_index, bool *can);
tenon_status tenon_device_enable_peer(tenon_device *device, int peer_index);

typedef enum {
  TENON_FAULT_OTHER,
  TENON_FAULT_ASSERT,
  TENON_FAULT_ADDRESS,
  TENON_FAULT_ALIGNMENT,
  TENON_FAULT_INSTRUCTION,
  TENON_FAULT_STACK,
  TENON_FAULT_TIMEOUT
} tenon_fault;

/* What went wrong, once a call on this handle has given TENON_ERR_FAULT. */
tenon_fault tenon_device_fault(tenon_device *device);

#ifdef __cplusplus
}
#endif

#endif
