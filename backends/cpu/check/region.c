/* The memory that kernels may touch, by address. */
#include "backends/cpu/check/region.h"

#include <pthread.h>
#include <search.h>
#include <stdlib.h>

typedef struct {
  uintptr_t start;
  size_t bytes;
  tn_check_region *region;
} span;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *checked, *unchecked; /* trees of spans */
static tn_check_region *first;

static void take_lock(void) { pthread_mutex_lock(&lock); }
void tn_check_regions_unlock(void) { pthread_mutex_unlock(&lock); }

static void prepare_for_fork(void) { pthread_atfork(take_lock, tn_check_regions_unlock, tn_check_regions_unlock); }

void tn_check_regions_lock(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, prepare_for_fork);
  take_lock();
}

/* Spans that meet count as equal. */
static int compare(const void *left, const void *right) {
  const span *a = left;
  const span *b = right;
  if (a->start < b->start) return b->start - a->start < a->bytes ? 0 : -1;
  return a->start - b->start < b->bytes ? 0 : 1;
}

static span *find(void *const *tree, const void *address, size_t bytes) {
  span **found = tfind(&(span){(uintptr_t)address, bytes, NULL}, tree, compare);
  return found ? *found : NULL;
}

static bool add(void **tree, span wanted) {
  span *item = malloc(sizeof *item);
  if (!item) return false;
  *item = wanted;
  span **found = tsearch(item, tree, compare);
  if (found && *found == item) return true;
  free(item);
  return false;
}

static void drop(void **tree, const void *address) {
  span *item = find(tree, address, 1);
  if (item) tdelete(item, tree, compare);
  free(item);
}

bool tn_check_regions_add(tn_check_region *region) {
  if (!add(&checked, (span){(uintptr_t)region->span, region->span_bytes, region})) return false;
  region->previous = NULL;
  region->next = first;
  if (first) first->previous = region;
  first = region;
  return true;
}

void tn_check_regions_remove(tn_check_region *region) {
  drop(&checked, region->span);
  *(region->previous ? &region->previous->next : &first) = region->next;
  if (region->next) region->next->previous = region->previous;
}

tn_check_region *tn_check_regions_find(const void *address, size_t bytes) {
  const span *item = find(&checked, address, bytes);
  return item ? item->region : NULL;
}

tn_check_region *tn_check_regions_first(void) { return first; }

void tn_check_note_unchecked(void *base, size_t bytes) {
  tn_check_regions_lock();
  add(&unchecked, (span){(uintptr_t)base, bytes, NULL});
  tn_check_regions_unlock();
}

void tn_check_forget_unchecked(void *base) {
  tn_check_regions_lock();
  drop(&unchecked, base);
  tn_check_regions_unlock();
}

bool tn_check_find_unchecked(const void *address, const char **base, size_t *bytes) {
  tn_check_regions_lock();
  const span *item = find(&unchecked, address, 1);
  if (item) {
    *base = (const char *)item->start;
    *bytes = item->bytes;
  }
  tn_check_regions_unlock();
  return item;
}
