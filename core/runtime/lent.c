/* An object that kernels reach through a plain pointer. */
#include "core/runtime/lent.h"

#include "core/runtime/recording.h"

static tn_link all_lent = {&all_lent, &all_lent};

void tn_lend(tn_lent *lent, tenon_device *device, void (*destroy)(tn_lent *lent)) {
  *lent = (tn_lent){.device = device, .destroy = destroy, .references = 1};
  tn_lock(TN_LOCK_LENT);
  tn_list_insert_before(&all_lent, &lent->link);
  tn_unlock(TN_LOCK_LENT);
}

static void release(void *object) {
  tn_lent *lent = object;
  tn_lock(TN_LOCK_LENT);
  lent->kept_by = NULL;
  const bool was_last = --lent->references == 0;
  tn_unlock(TN_LOCK_LENT);
  if (was_last) lent->destroy(lent);
}

void tn_lent_withdraw(tn_lent *lent) {
  tn_lock(TN_LOCK_LENT);
  tn_list_remove(&lent->link);
  tn_unlock(TN_LOCK_LENT);
  release(lent);
}

/* Under TN_LOCK_LENT. */
static tenon_status keep(tenon_stream *stream, tn_lent *lent) {
  if (lent->kept_by == stream->recording || tn_device_is_inherited(lent->device)) return TENON_OK;
  if (!tn_same_device(lent->device, stream->device)) return TENON_OK;
  tenon_status status = tn_recording_try_keep(stream, (tn_part){lent, release});
  if (status != TENON_OK) return status;
  lent->references++;
  lent->kept_by = stream->recording;
  return TENON_OK;
}

tenon_status tn_recording_keep_lent(tenon_stream *stream) {
  tenon_status status = TENON_OK;
  tn_lock(TN_LOCK_LENT);
  for (tn_link *link = all_lent.next; link != &all_lent && status == TENON_OK; link = link->next) {
    status = keep(stream, TN_OWNER(link, tn_lent, link));
  }
  tn_unlock(TN_LOCK_LENT);
  return status;
}
