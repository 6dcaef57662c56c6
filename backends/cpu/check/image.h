/* What the checker knows of a loaded module: its sites and its variables. */
#ifndef TN_CPU_CHECK_IMAGE_H
#define TN_CPU_CHECK_IMAGE_H

#include "backends/cpu/check/region.h"

typedef struct tn_check_image {
  const tn_check_module *tables;
  uint16_t *lines;            /* by site; 0 until it is asked for */
  tn_check_region *variables; /* those that are not shared */
  size_t variable_count;      /* that have been entered among the regions */
} tn_check_image;

/* It also leads the module's hooks to the checker. NULL if memory ran out. */
tn_check_image *tn_check_image_load(const tn_check_module *tables, const tn_check_hooks *hooks);
void tn_check_image_unload(tn_check_image *image);

/* The number of the user's line that has led to this place. */
unsigned tn_check_line_at(tn_check_image *image, tn_check_place place);

/* Whether an array operation makes the access, and not its recipe. */
bool tn_check_is_of_array_operation(const tn_check_image *image, tn_check_place place);

static inline const tn_check_site *tn_check_site_at(const tn_check_image *image, tn_check_place place) {
  return &image->tables->sites[(uint32_t)place >> TN_CHECK_SITE_SHIFT];
}

#endif
