/* Something that a higher layer hangs on an object, to be released with it. */
#ifndef TN_BASE_PART_H
#define TN_BASE_PART_H

typedef struct {
  void *object; /* NULL if there is none */
  void (*release)(void *object);
} tn_part;

static inline void tn_part_release(tn_part *part) {
  if (part->object) part->release(part->object);
  part->object = 0;
}

#endif
