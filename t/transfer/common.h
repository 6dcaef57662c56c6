/* What the tests of transfers share. Each thing is released when the case ends. */
#ifndef TN_T_TRANSFER_COMMON_H
#define TN_T_TRANSFER_COMMON_H

#include <sys/types.h>

#include "t/harness/fixture.h"
#include "t/transfer/mailbox.h"

enum { LENT_BYTES = 256 * 1024, LENT_OFFSET_BYTES = 264, PATIENCE_SECONDS = 20 };

/* Several warps on a GPU. One core runs a whole block, so there more threads only take longer. */
static inline size_t mailbox_threads(tenon_device *device) {
  return tenon_stream_native(tenon_device_stream(device)) ? 128 : 2;
}

/* Another process, running peer.c on tap_spec(). */
typedef struct {
  pid_t process; /* 0 once it has ended */
  int socket;
} peer;

peer *start_peer(const char *role);
void tell(const peer *other, const void *data, size_t bytes);
void listen_to(const peer *other, void *data, size_t bytes);

/* Closes its input, and returns its wait status. */
int finish_peer(peer *other);

void *import_share(const tenon_share *share);
void *memory_of(tenon_device *device, tenon_memory kind, size_t bytes);
void *zeroed(tenon_memory kind, size_t bytes);

/* These give the route. */
void *new_route(const tenon_segment *segments, size_t count, uint64_t *signal);
void *keep_transfer(tenon_transfer *transfer);

uint64_t signal_value(const uint64_t *signal);

#endif
