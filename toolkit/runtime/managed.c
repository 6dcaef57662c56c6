/* Advice, prefetches and attachment of managed memory. Tenon only takes advice, so the runtime keeps it for queries. */
#include "support/sizes.h"
#include "toolkit/runtime/accounts.h"

static cudaError_t insert(advice **link, advice added) {
  added.next = *link;
  advice *made = malloc(sizeof *made);
  if (!made) return cudaErrorMemoryAllocation;
  *made = added;
  *link = made;
  return cudaSuccess;
}

static cudaError_t erase(advice **link, const advice *gone) {
  while (*link) {
    advice *old = *link;
    if (old->kind != gone->kind || (gone->kind == ACCESSED_BY && old->place != gone->place) ||
        old->end <= gone->start || old->start >= gone->end) {
      link = &old->next;
      continue;
    }
    if (old->end > gone->end) TN_TRY(insert(&old->next, (advice){old->kind, old->place, gone->end, old->end, NULL}));
    old->end = gone->start;
    if (old->start < old->end) continue;
    *link = old->next;
    free(old);
  }
  return cudaSuccess;
}

typedef struct {
  tn_device *device;
  tenon_pointer_info allocation;
  uintptr_t start, end;
} range;

static cudaError_t find_range(const void *pointer, size_t bytes, range *found) {
  tenon_pointer_info *info = &found->allocation;
  TN_TRY(tn_device_current(&found->device));
  TN_VALID(bytes && tn_memory_type(found->device, pointer) == cudaMemoryTypeManaged);
  TN_TRY(tn_check(found->device, tenon_pointer_describe(found->device->handle, pointer, info)));
  found->start = (uintptr_t)pointer;
  TN_VALID(bytes <= info->bytes - (found->start - (uintptr_t)info->base));
  found->end = found->start + bytes;
  return cudaSuccess;
}

static cudaError_t find_place(struct cudaMemLocation location, int *place) {
  tn_device *device = NULL;
  TN_VALID(location.type >= cudaMemLocationTypeDevice && location.type <= cudaMemLocationTypeHostNumaCurrent);
  *place = location.type == cudaMemLocationTypeDevice ? location.id : cudaCpuDeviceId;
  return location.type == cudaMemLocationTypeDevice ? tn_device_at(location.id, &device) : cudaSuccess;
}

static cudaError_t note(const range *where, advice_kind kind, int place, bool is_set) {
  const advice noted = {kind, place, where->start, where->end, NULL};
  tn_allocations_lock();
  tn_allocation *record = tn_allocation_find_or_add(where->device, where->allocation.base, where->allocation.bytes);
  cudaError_t error = record ? erase(&record->advice, &noted) : cudaErrorMemoryAllocation;
  if (!error && is_set) error = insert(&record->advice, noted);
  tn_allocations_unlock();
  return error;
}

static tenon_side side_of(int place) { return place == cudaCpuDeviceId ? TENON_ON_HOST : TENON_ON_DEVICE; }

static tenon_status pass_on(const range *where, const advice *given, tenon_advice what) {
  const uintptr_t start = tn_larger(given->start, where->start);
  const uintptr_t end = tn_smaller(given->end, where->end);
  const tn_device *device = given->place == cudaCpuDeviceId ? where->device : &tn_devices[given->place];
  return start < end
             ? tenon_advise(device->legacy->queue, (const void *)start, end - start, what, side_of(given->place))
             : TENON_OK;
}

static const tenon_advice TENONS[] = {
    [READ_MOSTLY] = TENON_ADVISE_READ_MOSTLY, [PREFERRED] = TENON_ADVISE_PREFER, [ACCESSED_BY] = TENON_ADVISE_ACCESSED};

/* Tenon forgets all advice at once, so what remains is given again. */
static tenon_status take_back(const range *where, const advice *gone) {
  tenon_status status = pass_on(where, gone, TENON_ADVISE_NOTHING);
  tn_allocations_lock();
  const tn_allocation *record = tn_allocation_find(where->allocation.base);
  for (const advice *kept = record ? record->advice : NULL; kept && status == TENON_OK; kept = kept->next) {
    if (kept->kind != PREFETCHED) status = pass_on(where, kept, TENONS[kept->kind]);
  }
  tn_allocations_unlock();
  return status;
}

/* CUDA's constants come in pairs, to set and to unset each kind. */
static cudaError_t advise(const void *pointer, size_t bytes, enum cudaMemoryAdvise what,
                          struct cudaMemLocation location) {
  range where;
  TN_VALID(what >= cudaMemAdviseSetReadMostly && what <= cudaMemAdviseUnsetAccessedBy);
  TN_TRY(find_range(pointer, bytes, &where));
  const bool is_set = what % 2;
  advice given = {(advice_kind)((what - 1) / 2), cudaCpuDeviceId, where.start, where.end, NULL};
  if (given.kind == ACCESSED_BY || what == cudaMemAdviseSetPreferredLocation)
    TN_TRY(find_place(location, &given.place));
  TN_TRY(note(&where, given.kind, given.place, is_set));
  return tn_check(where.device, is_set ? pass_on(&where, &given, TENONS[given.kind]) : take_back(&where, &given));
}

/* A prefetch changes no result, so a graph leaves it out, and one to another device need not be in the stream's order.
 */
static cudaError_t prefetch(const void *pointer, size_t bytes, struct cudaMemLocation location, unsigned flags,
                            cudaStream_t handle) {
  tn_stream *stream = NULL;
  range where;
  int place = 0;
  TN_VALID(flags == 0);
  TN_TRY(tn_stream_find(handle, &stream));
  TN_TRY(find_place(location, &place));
  TN_TRY(find_range(pointer, bytes, &where));
  TN_TRY(note(&where, PREFETCHED, place, true));
  if (stream->capture) return cudaSuccess;
  if (place != cudaCpuDeviceId && place != stream->device->ordinal) stream = tn_devices[place].legacy;
  TN_TRY(tn_stream_before_work(stream));
  const tenon_status status = tenon_prefetch(stream->queue, pointer, bytes, side_of(place));
  tn_stream_after_work(stream);
  return tn_check(stream->device, status);
}

static cudaError_t attach(cudaStream_t handle, void *pointer, size_t bytes, unsigned flags) {
  tn_stream *stream = NULL;
  range where;
  TN_VALID(flags == cudaMemAttachGlobal || flags == cudaMemAttachHost ||
           (flags == cudaMemAttachSingle && handle != cudaStreamLegacy));
  TN_TRY(tn_stream_find(handle, &stream));
  TN_TRY(tn_capture_refuse_stream(stream));
  TN_TRY(find_range(pointer, 1, &where));
  TN_VALID(pointer == where.allocation.base && (bytes == 0 || bytes == where.allocation.bytes));
  /* Where the host may touch managed memory at any time, the other two flags allow nothing more. */
  if (flags != cudaMemAttachSingle && tn_device_attribute(stream->device, cudaDevAttrConcurrentManagedAccess))
    return cudaSuccess;
  TN_TRY(tn_stream_before_work(stream));
  const tenon_status status = tenon_attach(stream->queue, pointer);
  tn_stream_after_work(stream);
  return tn_check(stream->device, status);
}

static bool covers(const advice *list, advice_kind kind, int place, const range *where) {
  size_t covered_bytes = 0;
  for (; list; list = list->next) {
    const uintptr_t start = tn_larger(list->start, where->start);
    const uintptr_t end = tn_smaller(list->end, where->end);
    if (list->kind == kind && list->place == place && start < end) covered_bytes += end - start;
  }
  return covered_bytes == where->end - where->start;
}

/* Lists the places for which the whole range has this kind of advice, and then cudaInvalidDeviceId. */
static void list_places(const range *where, advice_kind kind, int *places, size_t capacity) {
  size_t count = 0;
  tn_allocations_lock();
  const tn_allocation *record = tn_allocation_find(where->allocation.base);
  for (int place = cudaCpuDeviceId; record && place < tn_device_count && count < capacity; place++) {
    if (covers(record->advice, kind, place, where)) places[count++] = place;
  }
  tn_allocations_unlock();
  while (count < capacity) places[count++] = cudaInvalidDeviceId;
}

static cudaError_t get_attribute(int *data, size_t data_bytes, enum cudaMemRangeAttribute attribute,
                                 const void *pointer, size_t bytes) {
  static const advice_kind KINDS[] = {READ_MOSTLY, PREFERRED, ACCESSED_BY, PREFETCHED,
                                      PREFERRED,   PREFERRED, PREFETCHED,  PREFETCHED};
  range where;
  TN_VALID(data && attribute >= cudaMemRangeAttributeReadMostly &&
           attribute <= cudaMemRangeAttributeLastPrefetchLocationId);
  TN_VALID(data_bytes == sizeof *data ||
           (attribute == cudaMemRangeAttributeAccessedBy && data_bytes && data_bytes % sizeof *data == 0));
  TN_TRY(find_range(pointer, bytes, &where));
  list_places(&where, KINDS[attribute - 1], data, data_bytes / sizeof *data);
  if (attribute == cudaMemRangeAttributeReadMostly) *data = *data != cudaInvalidDeviceId;
  if (attribute != cudaMemRangeAttributePreferredLocationType &&
      attribute != cudaMemRangeAttributeLastPrefetchLocationType)
    return cudaSuccess;
  const enum cudaMemLocationType type = *data == cudaCpuDeviceId ? cudaMemLocationTypeHost : cudaMemLocationTypeDevice;
  *data = (int)(*data == cudaInvalidDeviceId ? cudaMemLocationTypeInvalid : type);
  return cudaSuccess;
}

cudaError_t cudaMemAdvise(const void *pointer, size_t bytes, enum cudaMemoryAdvise what,
                          struct cudaMemLocation location) {
  return tn_result(advise(pointer, bytes, what, location));
}

cudaError_t cudaMemRangeGetAttribute(void *data, size_t dataBytes, enum cudaMemRangeAttribute attribute,
                                     const void *pointer, size_t bytes) {
  return tn_result(get_attribute(data, dataBytes, attribute, pointer, bytes));
}

cudaError_t cudaMemRangeGetAttributes(void **data, size_t *dataBytes, enum cudaMemRangeAttribute *attributes,
                                      size_t count, const void *pointer, size_t bytes) {
  cudaError_t error = data && dataBytes && attributes ? cudaSuccess : cudaErrorInvalidValue;
  for (size_t i = 0; i < count && !error; i++)
    error = get_attribute(data[i], dataBytes[i], attributes[i], pointer, bytes);
  return tn_result(error);
}

/* clang-format off */
TN_DEFINE_BY_STREAM(cudaMemPrefetchAsync,
                    (const void *pointer, size_t bytes, struct cudaMemLocation location, unsigned flags,
                     cudaStream_t stream),
                    prefetch(pointer, bytes, location, flags, TN_STREAM(stream)))
TN_DEFINE_BY_STREAM(cudaStreamAttachMemAsync, (cudaStream_t stream, void *pointer, size_t bytes, unsigned flags),
                    attach(TN_STREAM(stream), pointer, bytes, flags))
