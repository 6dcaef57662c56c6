/* Writes and signals that start inside a kernel, and memory shared between processes. The kernel's side is
 * <tenon/device.cuh>. */
#ifndef TENON_TRANSFER_H
#define TENON_TRANSFER_H

#include <stdint.h>
#include <tenon/device.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Sharing ---- */

typedef struct { /* plain data: send it by pipe or MPI */
  unsigned char bytes[128];
} tenon_share;

/* `pointer` lies anywhere in TENON_MEM_SHAREABLE memory that this process allocated. The share is good until the
 * memory is freed. The memory itself stays until the importers have let go, if this process lives so long. */
tenon_status tenon_export(void *pointer, tenon_share *share);

/* Gives the pointer that was exported, as this process sees it; tenon_free of that very pointer lets go. A damaged or
 * stale share is TENON_ERR_INVALID. One from another host, user or backend is TENON_ERR_UNSUPPORTED. */
tenon_status tenon_import(tenon_device *device, const tenon_share *share, void **pointer);

/* ---- Transfers ---- */

typedef struct tenon_transfer tenon_transfer;

typedef struct {
  void *dst;
  const void *src;
  size_t bytes;
} tenon_segment;

/* For kernels of `device`. The segments and the signal, which may be NULL, lie in memory of its backend: of any kind,
 * on any device in reach, or imported. A segment's two sides do not overlap. The transfer copies the list, and
 * keeps Tenon's memory alive. After tenon_unpin of memory that it names, its puts fail. */
tenon_status tenon_transfer_create(tenon_device *device, const tenon_segment *segments, size_t count, uint64_t *signal,
                                   tenon_transfer **transfer);

/* What to pass for a kernel's `const tenon_route *`. NULL for a NULL transfer. */
void *tenon_transfer_route(tenon_transfer *transfer);

/* Waits for whatever may be using the route: the work queued so far on the device's streams, faulted or not. */
void tenon_transfer_await(tenon_transfer *transfer);

/* Work already queued may still use the route, and so may a graph whose kernels were recorded while it lived. */
void tenon_transfer_destroy(tenon_transfer *transfer);

/* ---- Signals, from the host ---- */

/* A signal is an aligned 64-bit word in memory of any kind. These calls are on no stream: they act at once, beside
 * running kernels. Whoever reads a new value also sees what was complete before it was written. */
tenon_status tenon_signal_read(tenon_device *device, const uint64_t *signal, uint64_t *value);
tenon_status tenon_signal_write(tenon_device *device, uint64_t *signal, uint64_t value);

/* On a GPU this is not atomic with a kernel's add to the same signal. */
tenon_status tenon_signal_add(tenon_device *device, uint64_t *signal, uint64_t add);

/* TENON_ERR_TIMEOUT unless the signal reaches `at_least` in time. A timeout of 0 polls once; INFINITY has no
 * limit. TENON_ERR_FAULT once it cannot come: work has faulted on this handle, on the signal's own, or on that of every
 * transfer that adds to it; or the other processes that shared it have ended, one without freeing it. */
tenon_status tenon_signal_wait(tenon_device *device, const uint64_t *signal, uint64_t at_least, double timeout_seconds);

#ifdef __cplusplus
}
#endif

#endif
