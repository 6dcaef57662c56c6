/* Allocations that have been exported or imported, and who still holds each. The lists are under TN_LOCK_SHARING. */
#include "core/memory/shared.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/memory/alloc.h"
#include "core/memory/operand.h"
#include "core/runtime/progress.h"

/* One import that has not been freed. */
typedef struct hold {
  void *pointer;
  struct hold *next;
} hold;

typedef struct {
  tn_link link;
  tn_extent extent;
  tn_ticket ticket;
  int descriptor; /* of the ticket */
  bool allocator_holds;
  hold *holds;
} shared;

static tn_link in_use = {&in_use, &in_use};
static tn_link put_off = {&put_off, &put_off}; /* freed here, and still in use elsewhere */

static bool is_ours(const shared *memory) { return memory->extent.block != NULL; }

/* A child of fork passes over its parent's. */
static shared *find(tn_link *list, bool (*matches)(const shared *memory, const void *key), const void *key) {
  for (tn_link *link = list->next; link != list; link = link->next) {
    shared *memory = TN_OWNER(link, shared, link);
    if (!tn_device_is_inherited(memory->extent.device) && matches(memory, key)) return memory;
  }
  return NULL;
}

static bool has_address(const shared *memory, const void *pointer) { return tn_extent_holds(&memory->extent, pointer); }

static bool has_name(const shared *memory, const void *name) {
  return memcmp(&memory->ticket.name, name, sizeof memory->ticket.name) == 0;
}

static bool is_unheld(const shared *memory, const void *unused) {
  (void)unused;
  return memory->ticket.handle.survives_free || !tn_ticket_is_held(memory->descriptor);
}

static tenon_status find_shareable(const void *pointer, tn_extent *copy) {
  tn_lock(TN_LOCK_MEMORY);
  const tn_extent *extent = tn_extents_at_or_before(pointer);
  const bool is_shareable = tn_extent_holds(extent, pointer) && extent->kind == TENON_MEM_SHAREABLE;
  if (is_shareable) *copy = *extent;
  tn_unlock(TN_LOCK_MEMORY);
  if (is_shareable) return TENON_OK;
  return tn_fail(TENON_ERR_INVALID, "%p is not in live memory that was allocated as TENON_MEM_SHAREABLE", pointer);
}

static tenon_status issue(const void *pointer, shared **memory_out) {
  tn_extent extent;
  tenon_status status = find_shareable(pointer, &extent);
  if (status != TENON_OK) return status;
  shared *memory = calloc(1, sizeof *memory);
  if (!memory) return tn_out_of_memory();

  const tenon_device *device = extent.device;
  snprintf(memory->ticket.backend, sizeof memory->ticket.backend, "%s", device->info.backend);
  memory->ticket.bytes = extent.bytes;
  status = device->ops->memory_export(device->native, extent.base, extent.bytes, &memory->ticket.handle);
  if (status == TENON_OK) status = tn_ticket_issue(&memory->ticket);
  if (status != TENON_OK) {
    free(memory);
    return status;
  }
  memory->extent = extent;
  memory->descriptor = memory->ticket.name.descriptor;
  memory->allocator_holds = true;
  tn_lock(TN_LOCK_MEMORY);
  tn_extents_at_or_before(extent.base)->owner = TN_OWNED_BY_SHARING;
  tn_unlock(TN_LOCK_MEMORY);
  tn_list_insert_before(&in_use, &memory->link);
  *memory_out = memory;
  return TENON_OK;
}

tenon_status tn_shared_export(const void *pointer, tn_ticket_name *name, uint64_t *offset) {
  tn_lock(TN_LOCK_SHARING);
  shared *memory = find(&in_use, has_address, pointer);
  tenon_status status = memory ? TENON_OK : issue(pointer, &memory);
  if (status == TENON_OK && !memory->allocator_holds) {
    status = tn_fail(TENON_ERR_INVALID, "%p is imported memory; pass on the share that it came from", pointer);
  }
  if (status == TENON_OK) {
    *name = memory->ticket.name;
    *offset = (uintptr_t)pointer - (uintptr_t)memory->extent.base;
  }
  tn_unlock(TN_LOCK_SHARING);
  return status;
}

static tenon_status map(tenon_device *device, const tn_ticket *ticket, int descriptor, shared **memory_out) {
  shared *memory = calloc(1, sizeof *memory);
  if (!memory) return tn_out_of_memory();
  void *base = NULL;
  tenon_status status = device->ops->memory_import(device->native, &ticket->handle, ticket->bytes, &base);
  if (status != TENON_OK) goto free_memory;

  memory->extent = (tn_extent){.base = base,
                               .bytes = ticket->bytes,
                               .device = device,
                               .kind = TENON_MEM_SHAREABLE,
                               .owner = TN_OWNED_BY_SHARING};
  tn_lock(TN_LOCK_MEMORY);
  status = tn_extents_add(&memory->extent);
  tn_unlock(TN_LOCK_MEMORY);
  if (status != TENON_OK) goto unmap;
  tn_device_retain(device);
  memory->ticket = *ticket;
  memory->descriptor = descriptor;
  tn_list_insert_before(&in_use, &memory->link);
  *memory_out = memory;
  return TENON_OK;

unmap:
  device->ops->memory_unmap(device->native, base, ticket->bytes);
free_memory:
  free(memory);
  return status;
}

/* A driver may refuse to import what this process has already, so that is handed out again. */
static tenon_status find_or_map(tenon_device *device, const tn_ticket_name *name, uint64_t offset, shared **memory) {
  tn_ticket ticket;
  int descriptor = -1;
  tenon_status status = tn_ticket_open(name, &ticket, &descriptor);
  if (status != TENON_OK) return status;

  if (strncmp(ticket.backend, device->info.backend, sizeof ticket.backend) != 0) {
    status = tn_fail(TENON_ERR_UNSUPPORTED, "the share is of %.*s memory, and the device is %s:%d; use one backend",
                     (int)sizeof ticket.backend, ticket.backend, device->info.backend, device->info.index);
  } else if (offset >= ticket.bytes) {
    status = tn_fail(TENON_ERR_INVALID, "the share is damaged: it points outside its memory");
  } else if ((*memory = find(&in_use, has_name, name))) {
    status = tn_enable_peer(device, (*memory)->extent.device->info.index);
  } else {
    status = map(device, &ticket, descriptor, memory);
    if (status == TENON_OK) return status;
  }
  close(descriptor);
  return status;
}

/* Takes `taken`, and gives back `status`, which says whether the memory was found. */
static tenon_status add_hold(tenon_status status, shared *memory, hold *taken, void *pointer) {
  if (status != TENON_OK) {
    free(taken);
    return status;
  }
  *taken = (hold){pointer, memory->holds};
  memory->holds = taken;
  return TENON_OK;
}

tenon_status tn_shared_import(tenon_device *device, const tn_ticket_name *name, uint64_t offset, void **pointer) {
  hold *taken = malloc(sizeof *taken);
  if (!taken) return tn_out_of_memory();
  shared *memory = NULL;
  tn_lock(TN_LOCK_SHARING);
  tenon_status status = find_or_map(device, name, offset, &memory);
  if (status == TENON_OK) *pointer = memory->extent.base + offset;
  status = add_hold(status, memory, taken, *pointer);
  tn_unlock(TN_LOCK_SHARING);
  return status;
}

tenon_status tn_shared_hold(void *pointer) {
  hold *taken = malloc(sizeof *taken);
  if (!taken) return tn_out_of_memory();
  tn_lock(TN_LOCK_SHARING);
  shared *memory = find(&in_use, has_address, pointer);
  tenon_status status = memory ? TENON_OK : issue(pointer, &memory);
  status = add_hold(status, memory, taken, pointer);
  tn_unlock(TN_LOCK_SHARING);
  return status;
}

/* An import at the very start looks like the allocation itself. It goes first, so that the share stays good. */
static bool drop_hold(shared *memory, const void *pointer) {
  for (hold **link = &memory->holds; *link; link = &(*link)->next) {
    hold *held = *link;
    if (held->pointer != pointer) continue;
    *link = held->next;
    free(held);
    return true;
  }
  if (!memory->allocator_holds || pointer != memory->extent.base) return false;
  memory->allocator_holds = false;
  tn_ticket_withdraw(memory->descriptor);
  return true;
}

static void forget(shared *memory) {
  tn_list_remove(&memory->link);
  tn_lock(TN_LOCK_MEMORY);
  if (is_ours(memory)) {
    tn_allocation_forget(&memory->extent);
    tn_list_insert_before(&put_off, &memory->link);
  } else {
    tn_extents_remove(memory->extent.base);
  }
  tn_unlock(TN_LOCK_MEMORY);
}

/* With no lock held. */
static void dispose(shared *memory) {
  if (is_ours(memory)) {
    tn_allocation_give_back(&memory->extent);
  } else {
    tenon_device *device = memory->extent.device;
    tn_wait_for_all_streams();
    device->ops->memory_unmap(device->native, memory->extent.base, memory->extent.bytes);
    tn_device_release(device);
  }
  close(memory->descriptor);
  free(memory);
}

void tn_shared_sweep(void) {
  for (;;) {
    tn_lock(TN_LOCK_SHARING);
    shared *memory = find(&put_off, is_unheld, NULL);
    if (memory) tn_list_remove(&memory->link);
    tn_unlock(TN_LOCK_SHARING);
    if (!memory) return;
    dispose(memory);
  }
}

tenon_status tn_shared_let_go(void *pointer) {
  tn_lock(TN_LOCK_SHARING);
  shared *memory = find(&in_use, has_address, pointer);
  const bool was_held = memory && drop_hold(memory, pointer);
  const bool was_last = was_held && !memory->holds && !memory->allocator_holds;
  const bool unmaps = was_last && !is_ours(memory);
  if (was_last) forget(memory);
  tn_unlock(TN_LOCK_SHARING);
  if (!was_held) {
    return tn_fail(TENON_ERR_INVALID, "%p is inside shared memory, but %s", pointer,
                   "was freed already, or is not a pointer that tenon_alloc or tenon_import gave");
  }
  if (unmaps) dispose(memory);
  tn_shared_sweep();
  return TENON_OK;
}
