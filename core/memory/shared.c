/* Allocations that have been exported or imported, and who still holds each. All of it is under TN_LOCK_SHARING. */
#include "core/memory/shared.h"

#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/memory/allocation.h"
#include "core/memory/operand.h"
#include "core/runtime/deferred.h"

/* The imports that gave one pointer, and have not been freed. */
typedef struct {
  const void *pointer;
  size_t count;
} hold;

typedef struct tn_shared {
  tn_ipc_handle ipc;
  tn_extent extent; /* with the allocator's block, or NULL for an import */
  int descriptor;   /* of the IPC handle */
  bool allocator_holds;
  void *holds; /* a tree, by pointer */
  tn_link link;
} shared;

static tn_link put_off = {&put_off, &put_off}; /* freed here, and still in use elsewhere */

static bool is_ours(const shared *memory) { return memory->extent.block != NULL; }

static int by_name(const void *first, const void *second) {
  return memcmp(&((const shared *)first)->ipc.name, &((const shared *)second)->ipc.name, sizeof(tn_ipc_name));
}

static int by_pointer(const void *first, const void *second) {
  const uintptr_t a = (uintptr_t)((const hold *)first)->pointer;
  const uintptr_t b = (uintptr_t)((const hold *)second)->pointer;
  return (a > b) - (a < b);
}

/* The tree of all that is in use, by name. A child of fork starts with none. */
static void **in_use(void) {
  static void *root;
  static void *parents_root;
  static unsigned fork_count;
  if (fork_count != tn_fork_count) {
    parents_root = root ? root : parents_root; /* so that a leak checker finds it */
    root = NULL;
  }
  fork_count = tn_fork_count;
  return &root;
}

static shared *find_by_address(const void *pointer) {
  tn_lock(TN_LOCK_MEMORY);
  const tn_extent *extent = tn_extents_at_or_before(pointer);
  shared *memory = tn_extent_holds(extent, pointer) && extent->owner == TN_OWNED_BY_SHARING ? extent->shared : NULL;
  tn_unlock(TN_LOCK_MEMORY);
  return memory;
}

static tenon_status find_shareable(const void *pointer, tn_extent *copy) {
  tn_lock(TN_LOCK_MEMORY);
  const tn_extent *extent = tn_extents_at_or_before(pointer);
  const bool is_shareable =
      tn_extent_holds(extent, pointer) && extent->kind == TENON_MEM_SHAREABLE && !extent->freed_on_loan;
  if (is_shareable) *copy = *extent;
  tn_unlock(TN_LOCK_MEMORY);
  if (is_shareable) return TENON_OK;
  return tn_fail(TENON_ERR_INVALID, "%p is not in live memory that was allocated as TENON_MEM_SHAREABLE", pointer);
}

static tenon_status issue(const tn_extent *extent, shared **memory_out) {
  shared *memory = calloc(1, sizeof *memory);
  if (!memory) return tn_out_of_memory();

  const tenon_device *device = extent->device;
  snprintf(memory->ipc.backend, sizeof memory->ipc.backend, "%s", device->info.backend);
  memory->ipc.bytes = extent->bytes;
  tenon_status status = device->ops->memory_export(device->native, extent->base, extent->bytes, &memory->ipc.handle);
  if (status == TENON_OK) status = tn_ipc_handle_create(&memory->ipc);
  if (status != TENON_OK) goto free_memory;
  memory->descriptor = memory->ipc.name.descriptor;
  if (!tsearch(memory, in_use(), by_name)) {
    status = tn_out_of_memory();
    goto close_ipc_handle;
  }
  memory->extent = *extent;
  memory->allocator_holds = true;
  tn_ipc_handle_join(memory->descriptor);
  tn_lock(TN_LOCK_MEMORY);
  tn_extent *recorded = tn_extents_at_or_before(extent->base);
  recorded->owner = TN_OWNED_BY_SHARING;
  recorded->shared = memory;
  tn_unlock(TN_LOCK_MEMORY);
  *memory_out = memory;
  return TENON_OK;

close_ipc_handle:
  close(memory->descriptor);
free_memory:
  free(memory);
  return status;
}

tenon_status tn_shared_export(const void *pointer, tn_ipc_name *name, uint64_t *offset) {
  tn_lock(TN_LOCK_SHARING);
  tn_extent extent;
  shared *memory = find_by_address(pointer);
  tenon_status status = find_shareable(pointer, &extent);
  if (status == TENON_OK && !memory) status = issue(&extent, &memory);
  if (status == TENON_OK && !memory->allocator_holds) {
    status = tn_fail(TENON_ERR_INVALID, "%p is imported memory; pass on the share that it came from", pointer);
  }
  if (status == TENON_OK) {
    *name = memory->ipc.name;
    *offset = (uintptr_t)pointer - (uintptr_t)memory->extent.base;
  }
  tn_unlock(TN_LOCK_SHARING);
  return status;
}

static tenon_status check_ipc_handle(const tenon_device *device, const tn_ipc_handle *ipc, uint64_t offset) {
  if (strncmp(ipc->backend, device->info.backend, sizeof ipc->backend) != 0) {
    return tn_fail(TENON_ERR_UNSUPPORTED, "the share is of %.*s memory, and the device is %s:%d; use one backend",
                   (int)sizeof ipc->backend, ipc->backend, device->info.backend, device->info.index);
  }
  if (offset < ipc->bytes) return TENON_OK;
  return tn_fail(TENON_ERR_INVALID, "the share is damaged: it points outside its memory");
}

static tenon_status record_import(shared *memory) {
  if (!tsearch(memory, in_use(), by_name)) return tn_out_of_memory();
  tn_extent recorded = memory->extent;
  recorded.shared = memory;
  tn_lock(TN_LOCK_MEMORY);
  const tenon_status status = tn_extents_add(&recorded);
  tn_unlock(TN_LOCK_MEMORY);
  if (status != TENON_OK) tdelete(memory, in_use(), by_name);
  return status;
}

static tenon_status map(tenon_device *device, const tn_ipc_name *name, uint64_t offset, shared **memory_out) {
  shared *memory = calloc(1, sizeof *memory);
  if (!memory) return tn_out_of_memory();
  const tn_ipc_handle *ipc = &memory->ipc;
  tenon_status status = tn_ipc_handle_open(name, &memory->ipc, &memory->descriptor);
  if (status != TENON_OK) goto free_memory;
  void *base = NULL;
  status = check_ipc_handle(device, ipc, offset);
  if (status == TENON_OK) status = device->ops->memory_import(device->native, &ipc->handle, ipc->bytes, &base);
  if (status != TENON_OK) goto close_ipc_handle;

  memory->extent = (tn_extent){base, ipc->bytes, device, TENON_MEM_SHAREABLE, .owner = TN_OWNED_BY_SHARING};
  status = record_import(memory);
  if (status != TENON_OK) goto unmap;
  tn_device_retain(device);
  tn_ipc_handle_join(memory->descriptor);
  *memory_out = memory;
  return TENON_OK;

unmap:
  device->ops->memory_unmap(device->native, base, ipc->bytes);
close_ipc_handle:
  close(memory->descriptor);
free_memory:
  free(memory);
  return status;
}

/* A driver may refuse to import what this process has already, so that is handed out again. */
static tenon_status find_or_map(tenon_device *device, const tn_ipc_name *name, uint64_t offset, shared **memory) {
  shared *const *found = tfind(&(shared){.ipc.name = *name}, in_use(), by_name);
  if (!found) return map(device, name, offset, memory);
  *memory = *found;
  tenon_status status = tn_ipc_handle_check(name, (*memory)->descriptor);
  if (status == TENON_OK) status = check_ipc_handle(device, &(*memory)->ipc, offset);
  return status == TENON_OK ? tn_enable_peer(device, (*memory)->extent.device->info.index) : status;
}

static bool add_hold(shared *memory, const void *pointer) {
  hold *fresh = malloc(sizeof *fresh);
  if (!fresh) return false;
  *fresh = (hold){pointer, 0};
  hold *const *place = tsearch(fresh, &memory->holds, by_pointer);
  if (place) (*place)->count++;
  if (!place || *place != fresh) free(fresh);
  return place != NULL; /* NOLINT(clang-analyzer-unix.Malloc): the tree keeps it */
}

/* An import at the very start looks like the allocation itself. It goes first, so that the share stays good. */
static bool drop_hold(shared *memory, const void *pointer) {
  hold *const *place = tfind(&(hold){.pointer = pointer}, &memory->holds, by_pointer);
  if (place) {
    hold *held = *place;
    if (--held->count) return true;
    tdelete(held, &memory->holds, by_pointer);
    free(held);
    return true;
  }
  if (!memory->allocator_holds || pointer != memory->extent.base) return false;
  memory->allocator_holds = false;
  tn_ipc_handle_withdraw(memory->descriptor);
  return true;
}

/* After any change in who holds it: takes the memory off the record if nobody does. Returns it if it is an import,
 * which the caller then disposes of. */
static shared *settle(shared *memory) {
  tn_lock(TN_LOCK_MEMORY);
  tn_extent *recorded = tn_extents_at_or_before(memory->extent.base);
  recorded->freed_on_loan = !memory->holds && !memory->allocator_holds;
  const bool goes = recorded->freed_on_loan && !recorded->loan_count;
  if (goes && is_ours(memory)) tn_allocation_forget(&memory->extent);
  if (goes && !is_ours(memory)) tn_extents_remove(memory->extent.base);
  tn_unlock(TN_LOCK_MEMORY);
  if (!goes) return NULL;

  tdelete(memory, in_use(), by_name);
  tn_ipc_handle_leave(memory->descriptor);
  if (!is_ours(memory)) return memory;
  tn_list_insert_before(&put_off, &memory->link);
  return NULL;
}

static void unmap(void *object) {
  shared *memory = object;
  tenon_device *device = memory->extent.device;
  device->ops->memory_unmap(device->native, memory->extent.base, memory->extent.bytes);
  close(memory->descriptor);
  free(memory);
  tn_device_release(device);
}

/* Takes TN_LOCK_SHARING from the caller, and lets go of it. `memory` may be NULL. */
static void finish_change(shared *memory) {
  shared *import = memory ? settle(memory) : NULL;
  tn_unlock(TN_LOCK_SHARING);
  if (import) tn_release_after_work(import->extent.device, (tn_part){import, unmap});
}

tenon_status tn_shared_import(tenon_device *device, const tn_ipc_name *name, uint64_t offset, void **pointer) {
  shared *memory = NULL;
  tn_lock(TN_LOCK_SHARING);
  tenon_status status = find_or_map(device, name, offset, &memory);
  if (status == TENON_OK && !add_hold(memory, memory->extent.base + offset)) status = tn_out_of_memory();
  if (status == TENON_OK) *pointer = memory->extent.base + offset;
  finish_change(memory);
  return status;
}

/* Importers mostly let go in the order of the frees, so the search ends after a few that are still held. Those go to
 * the back, and the next search looks at others. A child of fork passes over its parent's. */
static shared *take_unheld(void) {
  enum { MOST_LOOKS = 16 };
  for (int look = 0; look < MOST_LOOKS && !tn_list_is_empty(&put_off); look++) {
    shared *memory = TN_OWNER(put_off.next, shared, link);
    tn_list_remove(&memory->link);
    if (!tn_device_is_inherited(memory->extent.device) &&
        (memory->ipc.handle.survives_free || !tn_ipc_handle_is_held(memory->descriptor))) {
      return memory;
    }
    tn_list_insert_before(&put_off, &memory->link);
  }
  return NULL;
}

void tn_shared_sweep(void) {
  for (;;) {
    tn_lock(TN_LOCK_SHARING);
    shared *memory = take_unheld();
    tn_unlock(TN_LOCK_SHARING);
    if (!memory) return;
    tn_allocation_give_back(&memory->extent);
    close(memory->descriptor);
    free(memory);
  }
}

tenon_status tn_shared_let_go(void *pointer) {
  tn_lock(TN_LOCK_SHARING);
  shared *memory = find_by_address(pointer);
  const bool was_held = memory && drop_hold(memory, pointer);
  finish_change(was_held ? memory : NULL);
  if (!was_held) {
    return tn_fail(TENON_ERR_INVALID, "%p is inside shared memory, but %s", pointer,
                   "was freed already, or is not a pointer that tenon_alloc or tenon_import gave");
  }
  tn_shared_sweep();
  return TENON_OK;
}

void tn_shared_loans_ended(const void *base) {
  tn_lock(TN_LOCK_SHARING);
  finish_change(find_by_address(base));
  tn_shared_sweep();
}

bool tn_shared_is_deserted(const void *pointer) {
  tn_lock(TN_LOCK_SHARING);
  const shared *memory = find_by_address(pointer);
  const bool is_deserted = memory && tn_ipc_handle_is_deserted(memory->descriptor);
  tn_unlock(TN_LOCK_SHARING);
  return is_deserted;
}
