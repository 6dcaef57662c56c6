/* Something that a higher layer hangs on an object, to be released with it. */
#ifndef TN_BASE_PART_H
#define TN_BASE_PART_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
  void *object; /* NULL if there is none */
  void (*release)(void *object);
} tn_part;

static inline void tn_part_release(tn_part *part) {
  if (part->object) part->release(part->object);
  part->object = 0;
}

/* Adds a reference, unless the last has gone. */
static inline bool tn_try_retain(atomic_size_t *references) {
  for (size_t known = *references; known;) {
    if (atomic_compare_exchange_weak(references, &known, known + 1)) return true;
  }
  return false;
}

#endif
