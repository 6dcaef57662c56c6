/* `check_host_access`: makes memory fault under the host's hands whenever a GPU's would. */
#include "backends/cpu/check/protect.h"

#include <sys/mman.h>

static atomic_int key = -1;
static tn_check_region *managed, *opened;
static atomic_bool has_managed;
static const tn_check_stream *lender;

static void make_key(void) { key = pkey_alloc(0, PKEY_DISABLE_ACCESS); }

static bool is_managed(const tn_check_region *region) {
  return region->space == TENON_MEM_MANAGED || region->space == TENON_MEM_MANAGED_HOST;
}

static void apply(const tn_check_region *region) {
  if (key >= 0) {
    pkey_mprotect(region->base, region->bytes, PROT_READ | PROT_WRITE, region->is_withheld ? key : 0);
  } else {
    mprotect(region->base, region->bytes, region->is_withheld && !region->is_open ? PROT_NONE : PROT_READ | PROT_WRITE);
  }
}

/* Memory that was attached to a stream goes back to how it was allocated when the stream is destroyed. */
static uint64_t living(uint64_t serial) { return serial && tn_check_stream_exists(serial) ? serial : 0; }

static bool is_devices(const tn_check_region *region) {
  if (!is_managed(region)) return true;
  const uint64_t attached = living(region->attached);
  if (!attached && region->space == TENON_MEM_MANAGED_HOST) return false;
  if (lender && (!attached || attached == lender->serial)) return false;
  return tn_check_may_be_running(attached);
}

static void review(tn_check_region *region) {
  const bool is_withheld = is_devices(region);
  if (is_withheld == region->is_withheld) return;
  region->is_withheld = is_withheld;
  apply(region);
}

void tn_check_protect(tn_check_region *region) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, make_key);
  region->is_protected = true;
  review(region);
  if (!is_managed(region)) return;
  region->next_protected = managed;
  managed = region;
  has_managed = true;
}

void tn_check_unprotect(tn_check_region *region) {
  if (!region->is_protected || !is_managed(region)) return;
  tn_check_region **link = &managed;
  while (*link != region) link = &(*link)->next_protected;
  *link = region->next_protected;
}

void tn_check_take_key(void) {
  if (key >= 0) pkey_set(key, 0);
}

void tn_check_open(tn_check_region *region) {
  if (!region->is_protected || region->is_open) return;
  tn_check_take_key();
  tn_check_regions_lock();
  region->is_open = true;
  region->next_open = opened;
  opened = region;
  if (key < 0) apply(region);
  tn_check_regions_unlock();
}

void tn_check_close_all(void) {
  if (!opened) return;
  tn_check_regions_lock();
  for (; opened; opened = opened->next_open) {
    opened->is_open = false;
    if (key < 0) apply(opened);
  }
  tn_check_regions_unlock();
}

void tn_check_review_managed(void) {
  if (!has_managed) return;
  tn_check_regions_lock();
  for (tn_check_region *region = managed; region; region = region->next_protected) review(region);
  tn_check_regions_unlock();
}

void tn_check_host_has_waited(const tn_check_clock *clock) {
  tn_check_host_learns(clock);
  tn_check_review_managed();
}

void tn_check_attach(const tn_check_stream *stream, void *pointer) {
  tn_check_regions_lock();
  tn_check_region *region = tn_check_regions_find(pointer, 1);
  if (region && region->is_protected) {
    region->attached_before = region->attached;
    region->attached = stream->serial;
    region->attached_since = tn_check_next_task_number();
    review(region);
  }
  tn_check_regions_unlock();
}

const char *tn_check_why_not_attached(const tn_check_region *region, const tn_check_stream *stream) {
  if (!region->is_protected || !is_managed(region)) return NULL;
  tn_check_regions_lock();
  const uint64_t attached =
      living(stream->task_number < region->attached_since ? region->attached_before : region->attached);
  tn_check_regions_unlock();
  if (attached) return attached == stream->serial ? NULL : ", which is attached to another stream";
  return region->space == TENON_MEM_MANAGED_HOST ? ", which is attached to the host; call tenon_attach first" : NULL;
}

void tn_check_lend_to_host(const tn_check_stream *stream, bool is_lent) {
  /* The function may tell the rest of the program that the stream has come this far. */
  tn_check_host_learns(&stream->clock);
  if (key >= 0) pkey_set(key, PKEY_DISABLE_ACCESS);
  tn_check_regions_lock();
  if (is_lent || lender == stream) lender = is_lent ? stream : NULL;
  tn_check_regions_unlock();
  tn_check_review_managed();
}
