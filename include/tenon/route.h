/* The layout of a route, which the library writes and <tenon/device.cuh> reads. Programs do not look inside it. */
#ifndef TENON_ROUTE_H
#define TENON_ROUTE_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint64_t segment, dst_offset, src_offset, bytes, add;
} tenon_relay_write;

typedef struct {
  tenon_relay_write write;
  uint64_t number; /* of the write, from 1; stored last */
  uint64_t padding[2];
} tenon_relay_slot;

/* In pinned memory, and followed by its slots. */
typedef struct {
  uint64_t landed_count, closed;
  uint64_t padding[8 - 2];
} tenon_relay_queue;

typedef struct {
  char *dst;
  const char *src;
  uint64_t bytes;
} tenon_route_segment;

enum {
  TENON_ROUTE_SIGNALS = 1,
  TENON_ROUTE_STAYS_ON_DEVICE = 2 /* every destination, and the signal, is in the device's own memory */
};

/* In device memory, and followed by its segments. */
typedef struct tenon_route {
  uint64_t *signal;
  tenon_relay_queue *queue; /* NULL if kernels do the writing themselves */
  uint64_t segment_count, flags;
  /* Of the queue: */
  uint64_t slot_count;
  uint64_t *queued_count;
  double timeout_seconds;
} tenon_route;

#endif
