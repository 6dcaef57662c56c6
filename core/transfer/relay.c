/* The host's end of a relayed transfer's queue. */
#include <math.h>
#include <string.h>

#include "core/memory/alloc.h"
#include "core/transfer/transfer.h"

enum { MOST_SLOTS = 1 << 24 };

static tenon_status check_options(const tenon_relay_options *options) {
  TN_REQUIRE(options);
  for (size_t i = 0; i < TN_COUNT(options->reserved); i++) {
    if (options->reserved[i]) return tn_fail(TENON_ERR_INVALID, "a reserved field is set; start from zeros");
  }
  if (options->queue_length < 1 || options->queue_length > MOST_SLOTS) {
    return tn_fail(TENON_ERR_INVALID, "queue_length is %zu; give 1 to %d", options->queue_length, MOST_SLOTS);
  }
  if (!isnan(options->timeout_seconds) && options->timeout_seconds > 0) return TENON_OK;
  return tn_fail(TENON_ERR_INVALID, "timeout_seconds is %g; give more than 0", options->timeout_seconds);
}

static tenon_status create(tenon_device *device, const tenon_segment *segments, size_t count,
                           const tenon_relay_options *options, tenon_transfer **transfer) {
  TN_REQUIRE_OUT(transfer);
  TN_REQUIRE_DEVICE(device);
  tenon_status status = check_options(options);
  if (status != TENON_OK) return status;

  const size_t bytes = sizeof(tenon_relay_queue) + options->queue_length * sizeof(tenon_relay_slot);
  void *queue = NULL;
  status = tn_alloc(device, TENON_MEM_PINNED, bytes, &queue);
  if (status != TENON_OK) return status;
  const tenon_route route = {.queue = memset(queue, 0, bytes),
                             .segment_count = count,
                             .flags = options->has_signal ? TENON_ROUTE_SIGNALS : 0,
                             .slot_count = options->queue_length,
                             .timeout_seconds = options->timeout_seconds};
  status = tn_transfer_create(device, segments, route, transfer);
  if (status != TENON_OK) tn_free(queue);
  return status;
}

tenon_status tenon_relay_create(tenon_device *device, const tenon_segment *segments, size_t count,
                                const tenon_relay_options *options, tenon_transfer **transfer) {
  return TN_PUBLIC(create(device, segments, count, options, transfer));
}

static bool is_relayed(const tenon_transfer *transfer) { return transfer && transfer->queue; }

bool tenon_relay_take(tenon_transfer *transfer, tenon_relay_write *write) {
  if (!is_relayed(transfer) || !write || tenon_relay_is_closed(transfer)) return false;
  const tenon_relay_slot *slots = (const tenon_relay_slot *)(transfer->queue + 1);
  const tenon_relay_slot *slot = &slots[transfer->taken_count % transfer->slot_count];
  if (__atomic_load_n(&slot->number, __ATOMIC_ACQUIRE) != transfer->taken_count + 1) return false;
  *write = slot->write;
  transfer->taken_count++;
  return true;
}

void tenon_relay_land(tenon_transfer *transfer, uint64_t count) {
  if (!is_relayed(transfer) || count <= __atomic_load_n(&transfer->queue->landed_count, __ATOMIC_RELAXED)) return;
  __atomic_store_n(&transfer->queue->landed_count, count < transfer->taken_count ? count : transfer->taken_count,
                   __ATOMIC_RELEASE);
}

bool tenon_relay_is_closed(const tenon_transfer *transfer) {
  return !is_relayed(transfer) || __atomic_load_n(&transfer->queue->closed, __ATOMIC_ACQUIRE);
}
