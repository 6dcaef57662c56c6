// Part of <tenon/device.cuh>: a kernel's end of the queue of writes that a host thread carries. One thread acts.
#ifndef TENON_DEVICE_QUEUE_CUH
#define TENON_DEVICE_QUEUE_CUH

#include <tenon/route.h>

#include <tenon/device/order.cuh>

namespace tenon_detail {

__device__ inline bool has_landed(const tenon_route *route, uint64_t number) {
  return load_acquire(&route->queue->landed_count) >= number;
}

__device__ inline bool is_closed(const tenon_route *route) { return load_acquire(&route->queue->closed) != 0; }

// A write that gives up would leave a gap in the queue, so it closes the queue for all.
__device__ inline bool wait_to_land(const tenon_route *route, uint64_t number) {
  poll_until(route->timeout_seconds, [=] { return has_landed(route, number) || is_closed(route); });
  if (has_landed(route, number)) return true;
  store_release(&route->queue->closed, 1);
  return false;
}

// Returns the write's number, or 0 if the queue is closed.
__device__ inline uint64_t enqueue(const tenon_route *route, const tenon_relay_write &write) {
  if (is_closed(route)) return 0;
  const uint64_t number = atomicAdd((unsigned long long *)route->queued_count, 1ULL) + 1;
  if (number > route->slot_count && !wait_to_land(route, number - route->slot_count)) return 0;
  tenon_relay_slot *slot = (tenon_relay_slot *)(route->queue + 1) + (number - 1) % route->slot_count;
  slot->write = write;
  store_release(&slot->number, number);
  return number;
}

} // namespace tenon_detail

#endif
