/* What the checker knows of a loaded module: its sites and its variables. */
#include "backends/cpu/check/image.h"

#include <stdlib.h>
#include <string.h>

#include "backends/cpu/check/lines.h"
#include "backends/cpu/check/shadow.h"
#include "backends/cpu/check/turns.h"
#include "backends/cpu/compile/workspace.h"

_Static_assert(TN_CHECK_LINE_COUNT <= UINT16_MAX, "a line's number fits");

static tn_check_region region_of(const tn_check_module *tables, const tn_check_variable *variable) {
  char *base = (char *)variable->address;
  return (tn_check_region){.base = base,
                           .bytes = variable->bytes,
                           .span = base,
                           .span_bytes = variable->bytes,
                           .space = TN_CHECK_VARIABLE,
                           .name = tables->names + variable->name,
                           .is_constant = variable->kind == TN_CHECK_IS_CONSTANT};
}

static bool enter_variables(tn_check_image *image, size_t count) {
  const tn_check_module *tables = image->tables;
  tn_check_regions_lock();
  for (size_t i = 0; i < count && i == image->variable_count; i++) {
    image->variables[i] = region_of(tables, &tables->variables[tables->shared_count + i]);
    image->variable_count += tn_check_regions_add(&image->variables[i]);
  }
  tn_check_regions_unlock();
  return image->variable_count == count;
}

tn_check_image *tn_check_image_load(const tn_check_module *tables, const tn_check_hooks *hooks) {
  tn_check_image *image = calloc(1, sizeof *image);
  if (!image) return NULL;
  const size_t count = tables->variable_count - tables->shared_count;
  *tables->hooks = *hooks;
  image->tables = tables;
  image->lines = calloc(tables->site_count, sizeof *image->lines);
  image->variables = calloc(count + 1, sizeof *image->variables);
  if (image->lines && image->variables && enter_variables(image, count)) return image;
  tn_check_image_unload(image);
  return NULL;
}

void tn_check_image_unload(tn_check_image *image) {
  tn_check_pause();
  tn_check_regions_lock();
  for (size_t i = 0; i < image->variable_count; i++) {
    tn_check_regions_remove(&image->variables[i]);
    tn_check_shadow_release(&image->variables[i]);
  }
  tn_check_regions_unlock();
  tn_check_resume();
  free(image->variables);
  free(image->lines);
  free(image);
}

static const tn_check_site *users_site(const tn_check_image *image, tn_check_place place) {
  const uint64_t caller = place >> TN_CHECK_CALLER_SHIFT;
  return caller ? &image->tables->sites[caller] : tn_check_site_at(image, place);
}

unsigned tn_check_line_at(tn_check_image *image, tn_check_place place) {
  const tn_check_site *site = users_site(image, place);
  uint16_t *line = &image->lines[site - image->tables->sites];
  if (*line || !site->line) return *line;
  /* Headers that the program gave as text go by the names that it gave. */
  const char *file = image->tables->names + site->file;
  if (tn_starts_with(file, TN_CPU_HEADER_FOLDER)) file += strlen(TN_CPU_HEADER_FOLDER);
  *line = (uint16_t)tn_check_line_number(file, site->line);
  return *line;
}

/* The kernel of an array operation stands in the text around the recipe's fields, which has this name. */
bool tn_check_is_of_array_operation(const tn_check_image *image, tn_check_place place) {
  const tn_check_site *site = users_site(image, place);
  return site->line && strcmp(image->tables->names + site->file, "params") == 0;
}
