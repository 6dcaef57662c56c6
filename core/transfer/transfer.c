/* Checking a transfer's memory, and putting its route on the device. */
#include "core/transfer/transfer.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/memory/alloc.h"
#include "core/runtime/progress.h"
#include "core/transfer/side_copy.h"

enum { ROLE_BYTES = 64, CACHE_LINE_BYTES = 128 };

/* A transfer's device memory. The count changes, so it stays out of the cache lines that every put reads. */
typedef struct {
  uint64_t queued_count;
  char gap[CACHE_LINE_BYTES - sizeof(uint64_t)];
  tenon_route route;
  tenon_route_segment segments[];
} image;

static tenon_status examine(const tenon_device *device, const char *role, const void *pointer, size_t bytes,
                            tn_region *memory) {
  tenon_status status = tn_examine(device, role, pointer, bytes, memory);
  if (status != TENON_OK || memory->ops) return status;
  return tn_fail(TENON_ERR_INVALID, "%s, %p, is freed or ordinary host memory; use tenon_alloc, or tenon_pin", role,
                 pointer);
}

tenon_status tn_examine_signal(const tenon_device *device, const uint64_t *signal, tn_region *memory) {
  if ((uintptr_t)signal % sizeof *signal == 0) return examine(device, "the signal", signal, sizeof *signal, memory);
  return tn_fail(TENON_ERR_INVALID, "the signal, %p, is not aligned to 8 bytes", (const void *)signal);
}

static tenon_status reach(const tenon_device *device, const char *role, const tn_region *memory) {
  if (memory->ops != device->ops) {
    return tn_fail(TENON_ERR_INVALID, "%s is another backend's memory, which kernels of %s:%d cannot use", role,
                   device->info.backend, device->info.index);
  }
  return memory->on_host ? TENON_OK : tn_enable_peer(device, memory->place.device_index);
}

/* Imported memory may lie on another device, whatever its handle says. */
static void note_destination(const tenon_device *device, const tn_region *memory, tenon_route *route) {
  if (memory->place.kind == TENON_MEM_DEVICE && memory->place.device_index == device->info.index && memory->is_tenons) {
    return;
  }
  route->flags &= ~(uint64_t)TENON_ROUTE_STAYS_ON_DEVICE;
}

static tenon_status check_side(const tenon_device *device, const char *side, size_t index, const void *pointer,
                               size_t bytes, tn_region *memory) {
  char role[ROLE_BYTES];
  snprintf(role, sizeof role, "%s of segment %zu", side, index);
  tenon_status status = examine(device, role, pointer, bytes, memory);
  return status == TENON_OK ? reach(device, role, memory) : status;
}

static tenon_status check_segment(const tenon_device *device, const tenon_segment *segment, size_t index,
                                  tenon_route *route) {
  if (segment->bytes == 0) return TENON_OK;
  tn_region memory;
  tenon_status status = check_side(device, "src", index, segment->src, segment->bytes, &memory);
  if (status != TENON_OK || route->queue) return status;
  status = check_side(device, "dst", index, segment->dst, segment->bytes, &memory);
  if (status != TENON_OK) return status;
  note_destination(device, &memory, route);

  const uintptr_t dst = (uintptr_t)segment->dst;
  const uintptr_t src = (uintptr_t)segment->src;
  if ((dst > src ? dst - src : src - dst) >= segment->bytes) return TENON_OK;
  return tn_fail(TENON_ERR_INVALID, "the %zu bytes at dst and src of segment %zu overlap", segment->bytes, index);
}

static tenon_status check_route(const tenon_device *device, const tenon_segment *segments, tenon_route *route) {
  if (route->segment_count) TN_REQUIRE(segments);
  if (route->segment_count > SIZE_MAX / 4 / sizeof *segments) {
    return tn_fail(TENON_ERR_INVALID, "no list holds %zu segments", (size_t)route->segment_count);
  }
  tenon_status status = TENON_OK;
  for (size_t i = 0; i < route->segment_count && status == TENON_OK; i++) {
    status = check_segment(device, &segments[i], i, route);
  }
  if (status != TENON_OK || !route->signal) return status;
  tn_region memory;
  status = tn_examine_signal(device, route->signal, &memory);
  if (status != TENON_OK) return status;
  note_destination(device, &memory, route);
  return reach(device, "the signal", &memory);
}

static tenon_status upload(tenon_device *device, const tenon_segment *segments, const tenon_route *route,
                           image **uploaded_out) {
  const size_t bytes = sizeof(image) + route->segment_count * sizeof(tenon_route_segment);
  image *draft = calloc(1, bytes);
  if (!draft) return tn_out_of_memory();
  void *uploaded = NULL;
  tenon_status status = tn_alloc(device, TENON_MEM_DEVICE, bytes, &uploaded);
  if (status == TENON_OK) {
    draft->route = *route;
    draft->route.queued_count = uploaded;
    for (size_t i = 0; i < route->segment_count; i++) {
      draft->segments[i] = (tenon_route_segment){segments[i].dst, segments[i].src, segments[i].bytes};
    }
    status = tn_side_copy_write(device, uploaded, draft, bytes);
  }
  free(draft);
  if (status != TENON_OK) tn_free(uploaded);
  *uploaded_out = uploaded;
  return status;
}

static void destroy(tn_lent *lent) {
  tenon_transfer *transfer = TN_OWNER(lent, tenon_transfer, lent);
  tn_loans_end(&transfer->loans);
  tn_free(transfer->queue);
  tn_free(transfer->memory);
  free(transfer);
}

/* With no segments and no signal, the route makes every put fail. */
static void disable(tn_loans *loans) {
  tenon_transfer *transfer = TN_OWNER(loans, tenon_transfer, loans);
  const tenon_route none = {0};
  const size_t start = offsetof(tenon_route, segment_count);
  tenon_relay_close(transfer);
  (void)tn_side_copy_write(transfer->lent.device, (char *)transfer->route + start, (const char *)&none + start,
                           offsetof(tenon_route, flags) + sizeof none.flags - start);
}

static tenon_status borrow_memory(tenon_transfer *transfer, const tenon_segment *segments, size_t count) {
  tenon_status status = tn_loans_add(&transfer->loans, transfer->signal);
  for (size_t i = 0; i < count && status == TENON_OK; i++) {
    if (!segments[i].bytes) continue;
    status = tn_loans_add(&transfer->loans, segments[i].src);
    if (status == TENON_OK && !transfer->queue) status = tn_loans_add(&transfer->loans, segments[i].dst);
  }
  return status;
}

tenon_status tn_transfer_create(tenon_device *device, const tenon_segment *segments, tenon_route route,
                                tenon_transfer **transfer_out) {
  tenon_status status = check_route(device, segments, &route);
  if (status != TENON_OK) return status;
  tenon_transfer *transfer = malloc(sizeof *transfer);
  if (!transfer) return tn_out_of_memory();
  image *uploaded = NULL;
  status = upload(device, segments, &route, &uploaded);
  if (status != TENON_OK) goto free_transfer;

  *transfer = (tenon_transfer){.lent.device = device,
                               .loans.revoke = disable,
                               .signal = route.signal,
                               .memory = uploaded,
                               .route = &uploaded->route,
                               .queue = route.queue,
                               .slot_count = route.slot_count};
  status = borrow_memory(transfer, segments, route.segment_count);
  if (status != TENON_OK) goto end_loans;
  tn_lend(&transfer->lent, TN_LENT_TRANSFER, device, destroy);
  *transfer_out = transfer;
  return TENON_OK;

end_loans:
  tn_loans_end(&transfer->loans);
  tn_free(uploaded);
free_transfer:
  free(transfer);
  return status;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): kernels write to the signal */
static tenon_status create(tenon_device *device, const tenon_segment *segments, size_t count, uint64_t *signal,
                           tenon_transfer **transfer) {
  TN_REQUIRE_OUT(transfer);
  TN_REQUIRE_DEVICE(device);
  const uint64_t flags = TENON_ROUTE_STAYS_ON_DEVICE | (signal ? TENON_ROUTE_SIGNALS : 0);
  return tn_transfer_create(device, segments, (tenon_route){.signal = signal, .segment_count = count, .flags = flags},
                            transfer);
}

tenon_status tenon_transfer_create(tenon_device *device, const tenon_segment *segments, size_t count, uint64_t *signal,
                                   tenon_transfer **transfer) {
  return TN_PUBLIC(create(device, segments, count, signal, transfer));
}

void *tenon_transfer_route(tenon_transfer *transfer) { return transfer ? transfer->route : NULL; }

void tenon_transfer_await(tenon_transfer *transfer) {
  if (transfer && tn_device_is_usable(transfer->lent.device)) tn_wait_for_streams(transfer->lent.device);
}

void tenon_relay_close(tenon_transfer *transfer) {
  if (transfer && transfer->queue) __atomic_store_n(&transfer->queue->closed, 1, __ATOMIC_RELEASE);
}

void tenon_transfer_destroy(tenon_transfer *transfer) {
  if (!transfer || !tn_device_is_usable(transfer->lent.device)) return;
  tenon_relay_close(transfer);
  tn_lent_withdraw(&transfer->lent);
}
