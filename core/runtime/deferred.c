/* Releases that are put off. */
#include "core/runtime/deferred.h"

#include <stdlib.h>

typedef struct {
  tn_link link;
  const tenon_device *device;
  tn_epoch epoch;
  tn_part part;
} deferred;

/* Under TN_LOCK_DEFERRED, by epoch. */
static tn_link all_deferred = {&all_deferred, &all_deferred};
static atomic_size_t deferred_count;

static deferred *deferred_at(tn_link *link) { return TN_OWNER(link, deferred, link); }

static void defer(const tenon_device *device, tn_epoch epoch, tn_part part) {
  deferred *added = malloc(sizeof *added);
  if (!added) {
    tn_epoch_wait(epoch, NULL);
    tn_part_release(&part);
    return;
  }
  *added = (deferred){.device = device, .epoch = epoch, .part = part};
  tn_lock(TN_LOCK_DEFERRED);
  tn_link *place = &all_deferred;
  while (place->previous != &all_deferred && deferred_at(place->previous)->epoch > epoch) place = place->previous;
  tn_list_insert_before(place, &added->link);
  deferred_count++;
  tn_unlock(TN_LOCK_DEFERRED);
}

/* Takes a part that is clear: one of `wanted`, or with NULL one that can go at once. A child of fork forgets its
 * parent's. */
static deferred *take_one(const tenon_device *wanted) {
  const tn_epoch clear = tn_epoch_known_clear(NULL);
  const tenon_device *refused = NULL;
  deferred *taken = NULL;
  tn_lock(TN_LOCK_DEFERRED);
  for (tn_link *link = all_deferred.next; link != &all_deferred && !taken; link = link->next) {
    deferred *next = deferred_at(link);
    if (tn_device_is_inherited(next->device)) {
      next->part.object = NULL;
      taken = next;
    } else if (next->epoch > clear) {
      break;
    } else if (next->device != refused) {
      refused = next->device;
      taken = (wanted ? tn_same_device(next->device, wanted) : tn_releases_at_once(next->device)) ? next : NULL;
    }
  }
  if (taken) {
    tn_list_remove(&taken->link);
    deferred_count--;
  }
  tn_unlock(TN_LOCK_DEFERRED);
  return taken;
}

static void release_clear(const tenon_device *wanted) {
  for (deferred *taken = NULL; deferred_count && (taken = take_one(wanted)); free(taken)) tn_part_release(&taken->part);
}

static bool is_clear(tn_epoch epoch) {
  if (tn_epoch_known_clear(NULL) < epoch) tn_progress_poll();
  return tn_epoch_known_clear(NULL) >= epoch;
}

void tn_deferred_sweep(void) {
  if (!atomic_load_explicit(&deferred_count, memory_order_relaxed)) return;
  tn_progress_poll();
  release_clear(NULL);
}

void tn_deferred_finish(const tenon_device *device) {
  bool has_part = false;
  tn_epoch latest = 0;
  tn_lock(TN_LOCK_DEFERRED);
  for (tn_link *link = all_deferred.previous; link != &all_deferred && !has_part; link = link->previous) {
    has_part = tn_same_device(deferred_at(link)->device, device);
    latest = deferred_at(link)->epoch;
  }
  tn_unlock(TN_LOCK_DEFERRED);
  if (!has_part) return;
  tn_epoch_wait(latest, NULL);
  release_clear(device);
}

void tn_release_when_clear(const tenon_device *device, tn_epoch epoch, tn_part part) {
  if (is_clear(epoch) && tn_releases_at_once(device)) {
    tn_part_release(&part);
  } else {
    defer(device, epoch, part);
  }
}

void tn_release_after_work(const tenon_device *device, tn_part part) {
  const tn_epoch epoch = tn_wait_for_streams(device);
  const bool goes_now = is_clear(epoch);
  release_clear(device);
  if (goes_now) {
    tn_part_release(&part);
  } else {
    defer(device, epoch, part);
  }
}
