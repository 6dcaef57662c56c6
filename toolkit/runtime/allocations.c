/* The records of the allocations that the runtime knows more of than Tenon does, and the memory of graphs. */
#include <search.h>

#include "toolkit/runtime/accounts.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *records;

void tn_allocations_lock(void) { pthread_mutex_lock(&lock); }
void tn_allocations_unlock(void) { pthread_mutex_unlock(&lock); }

static int by_base(const void *first, const void *second) {
  const uintptr_t a = (uintptr_t)((const tn_allocation *)first)->base;
  const uintptr_t b = (uintptr_t)((const tn_allocation *)second)->base;
  return (a > b) - (a < b);
}

tn_allocation *tn_allocation_find(const void *base) {
  tn_allocation *const *found = tfind(&(tn_allocation){.base = (void *)base}, &records, by_base);
  return found ? *found : NULL;
}

tn_allocation *tn_allocation_find_or_add(tn_device *device, void *base, size_t bytes) {
  tn_allocation *record = tn_allocation_find(base);
  if (record) return record;
  record = malloc(sizeof *record);
  if (!record) return NULL;
  *record = (tn_allocation){.base = base, .bytes = bytes, .device = device};
  if (tsearch(record, &records, by_base)) return record;
  free(record);
  return NULL;
}

static void free_advice(advice *list) {
  for (advice *next = NULL; list; list = next) {
    next = list->next;
    free(list);
  }
}

void tn_allocation_remove(tn_allocation *record) {
  if (!record) return;
  tdelete(record, &records, by_base);
  if (record->pool) tn_pool_give_back(record->pool, record->bytes);
  if (record->is_graphs) record->device->graph_bytes -= record->bytes;
  free_advice(record->advice);
  free(record);
}

/* A record that is there already is of memory that the program has freed with tenon_free. */
cudaError_t tn_allocation_enter(const tn_allocation *allocation) {
  tn_allocations_lock();
  tn_allocation_remove(tn_allocation_find(allocation->base));
  tn_allocation *record = tn_allocation_find_or_add(allocation->device, allocation->base, allocation->bytes);
  if (record) *record = *allocation;
  if (record && record->is_graphs) {
    tn_device *device = record->device;
    device->graph_bytes += record->bytes;
    if (device->graph_bytes > device->peak_graph_bytes) device->peak_graph_bytes = device->graph_bytes;
  }
  tn_allocations_unlock();
  return record ? cudaSuccess : cudaErrorMemoryAllocation;
}

cudaError_t tn_free(tn_device *device, void *pointer, tenon_stream *queue) {
  tn_allocations_lock();
  tn_allocation *record = tn_allocation_find(pointer);
  const bool is_refused = record && (record->is_variable || (record->is_graphs && !record->is_allocated_by_launch));
  const bool stays = record && record->node_count;
  if (record) record->is_allocated_by_launch = false;
  if (!is_refused && !stays) tn_allocation_remove(record);
  tn_allocations_unlock();
  TN_VALID(!is_refused);
  if (stays) return cudaSuccess;
  return tn_check(device, queue ? tenon_free_async(queue, pointer) : tenon_free(pointer));
}

/* For twalk, which takes no context. Under the lock. */
static struct {
  const tn_device *device;
  void *base;
} registered;

static void note_if_registered(const void *node, VISIT visit, int depth) {
  (void)visit;
  (void)depth;
  const tn_allocation *record = *(tn_allocation *const *)node;
  if (record->is_registered && record->device == registered.device) registered.base = record->base;
}

static void *take_registered(const tn_device *device) {
  tn_allocations_lock();
  registered.device = device;
  registered.base = NULL;
  twalk(records, note_if_registered);
  void *base = registered.base;
  tn_allocation_remove(tn_allocation_find(base));
  tn_allocations_unlock();
  return base;
}

void tn_allocations_free(tn_device *device) {
  for (void *base = NULL; (base = take_registered(device));) (void)tenon_unpin(base);
  size_t capacity = 0;
  size_t count = 0;
  (void)tenon_memory_list(device->handle, NULL, 0, &capacity);
  tenon_pointer_info *live = calloc(capacity + 1, sizeof *live);
  if (live) (void)tenon_memory_list(device->handle, live, capacity, &count);
  for (size_t i = 0; i < count && i < capacity; i++) (void)tn_free(device, live[i].base, NULL);
  free(live);
}

cudaError_t tn_graph_memory_create(tn_device *device, size_t bytes, void **memory) {
  TN_VALID(bytes);
  TN_TRY(tn_check(device, tenon_alloc(device->handle, TENON_MEM_DEVICE, bytes, memory)));
  const cudaError_t error =
      tn_allocation_enter(&(tn_allocation){*memory, bytes, device, .node_count = 1, .is_graphs = true});
  if (error) (void)tenon_free(*memory);
  return error;
}

cudaError_t tn_graph_memory_retain(void *memory) {
  tn_allocations_lock();
  tn_allocation *record = tn_allocation_find(memory);
  const bool is_graphs = record && record->is_graphs;
  if (is_graphs) record->node_count++;
  tn_allocations_unlock();
  return is_graphs ? cudaSuccess : cudaErrorInvalidValue;
}

void tn_graph_memory_release(void *memory) {
  tn_allocations_lock();
  tn_allocation *record = tn_allocation_find(memory);
  const bool goes = record && --record->node_count == 0 && !record->is_allocated_by_launch;
  if (goes) tn_allocation_remove(record);
  tn_allocations_unlock();
  if (goes) (void)tenon_free(memory);
}

void tn_graph_memory_mark(void *memory, bool is_allocated) {
  tn_allocations_lock();
  tn_allocation *record = tn_allocation_find(memory);
  if (record) record->is_allocated_by_launch = is_allocated;
  tn_allocations_unlock();
}
