/* Transfers whose writes a host thread carries, to memory that no kernel can address. <tenon/mpi.h> is built on these.
 *
 * Kernels queue their writes. One thread at a time takes them, in order, and says when they have landed. */
#ifndef TENON_RELAY_H
#define TENON_RELAY_H

#include <stdbool.h>
#include <tenon/route.h>
#include <tenon/transfer.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  size_t queue_length;    /* a kernel waits while this many writes have not landed; at least 1 */
  double timeout_seconds; /* a kernel that waits longer closes the transfer */
  bool has_signal;
  uint64_t reserved[4];
} tenon_relay_options;

/* As tenon_transfer_create, but each `dst` is ignored. tenon_transfer_destroy releases it. */
tenon_status tenon_relay_create(tenon_device *device, const tenon_segment *segments, size_t count,
                                const tenon_relay_options *options, tenon_transfer **transfer);

/* The next write, if there is one: copy its bytes, which lie inside their segment and may be 0, and then add. */
bool tenon_relay_take(tenon_transfer *transfer, tenon_relay_write *write);

/* The first `count` writes that were ever taken have landed. */
void tenon_relay_land(tenon_transfer *transfer, uint64_t count);

/* Writes that have not landed, and all later ones, are TENON_FAILED. */
void tenon_relay_close(tenon_transfer *transfer);
bool tenon_relay_is_closed(const tenon_transfer *transfer);

#ifdef __cplusplus
}
#endif

#endif
