/* What the checker knows of a loaded module: its source lines, its variables, and where its shared memory lies. */
#include "backends/cpu/check/image.h"

#include <stdlib.h>
#include <string.h>

#include "backends/common/elf_reader.h"
#include "backends/cpu/check/hook.h"
#include "backends/cpu/check/shadow.h"
#include "backends/cpu/check/turns.h"

#define SLOT_PREFIX "__tenon_slot"

static bool holds_variables(const tn_elf_section *section) {
  return strcmp(section->name, ".data") == 0 || strcmp(section->name, ".bss") == 0;
}

static void measure(const tn_elf *elf, tn_check_image *image) {
  image->variables_start = SIZE_MAX;
  tn_elf_section section;
  for (size_t i = 0; tn_elf_section_at(elf, i, &section); i++) {
    if (!(section.header.sh_flags & SHF_ALLOC) || section.header.sh_flags & SHF_TLS) continue;
    const size_t end = section.header.sh_addr + section.bytes;
    if (end > image->bytes) image->bytes = end;
    if (!holds_variables(&section)) continue;
    if (section.header.sh_addr < image->variables_start) image->variables_start = section.header.sh_addr;
    image->variables_end = end;
  }
}

/* A variable of the executor's, as opposed to one inside a function of the dialect. */
static bool is_executors(const char *name) {
  if (tn_starts_with(name, "_ZL")) name += strlen("_ZL") + strspn(name + strlen("_ZL"), "0123456789");
  return tn_starts_with(name, "__tenon_");
}

/* A member that is a constructor or operator=, and takes one reference to a class whose name came before it. */
static bool is_copier(const char *name) {
  static const char *const starts[] = {"C1ERKS", "C2ERKS", "aSERKS", "C1EOS", "C2EOS", "aSEOS"};
  for (size_t i = 0; i < TN_COUNT(starts); i++) {
    const char *start = strstr(name, starts[i]);
    if (start && strcspn(start, "_") + 1 == strlen(start)) return true;
  }
  return false;
}

static void fill_slot(const char *symbol, char *slot) {
  static const tn_check_hook *const tables[] = {tn_check_access_hooks, tn_check_library_hooks, tn_check_atomic_hooks,
                                                tn_check_trap_hooks};
  for (size_t i = 0; i < TN_COUNT(tables); i++) {
    for (const tn_check_hook *hook = tables[i]; hook->symbol; hook++) {
      if (strcmp(hook->symbol, symbol) == 0) memcpy(slot, &hook->function, sizeof hook->function);
    }
  }
}

static void add_symbol(const tn_elf *elf, const tn_elf_symbol *symbol, tn_check_image *image) {
  const char *name = image->symbol_names + (symbol->name - (const char *)elf->symbol_names.data);
  const bool is_dynamic = strcmp(name, "__tenon_dynamic_shared_bytes") == 0;
  const bool is_guard = tn_starts_with(name, "_ZGV") || tn_starts_with(name, "__tls_");
  if (strcmp(name, "__tenon_threadIdx") == 0) image->indices = image->start + symbol->value;
  if (tn_starts_with(name, SLOT_PREFIX)) fill_slot(name + strlen(SLOT_PREFIX), image->start + symbol->value);
  tn_elf_section section;
  if (!symbol->bytes || !tn_elf_section_at(elf, symbol->section, &section)) return;
  if (symbol->type == STT_TLS && (is_guard || is_dynamic || !is_executors(name))) {
    const tn_check_shared item = {symbol->value, symbol->bytes, is_dynamic ? NULL : name};
    tn_text_add_bytes(is_guard ? &image->own_shared : &image->shared, &item, sizeof item);
  } else if (symbol->type == STT_FUNC && is_copier(name)) {
    tn_text_add_bytes(&image->copiers, &(tn_check_function){symbol->value, symbol->bytes}, sizeof(tn_check_function));
  } else if (symbol->type == STT_OBJECT && holds_variables(&section) && !is_executors(name)) {
    char *base = image->start + symbol->value;
    const tn_check_region region = {.base = base,
                                    .bytes = symbol->bytes,
                                    .span = base,
                                    .span_bytes = symbol->bytes,
                                    .space = TN_CHECK_VARIABLE,
                                    .name = name};
    tn_text_add_bytes(&image->variables, &region, sizeof region);
  }
}

static bool enter_variables(tn_check_image *image) {
  tn_check_region *variables = (void *)image->variables.data;
  const size_t count = image->variables.bytes / sizeof *variables;
  tn_check_regions_lock();
  while (image->entered_count < count && tn_check_regions_add(&variables[image->entered_count])) image->entered_count++;
  tn_check_regions_unlock();
  return image->entered_count == count;
}

static bool read_image(const tn_elf *elf, tn_check_image *image) {
  image->symbol_names = malloc(elf->symbol_names.bytes);
  if (!image->symbol_names) return false;
  memcpy(image->symbol_names, elf->symbol_names.data, elf->symbol_names.bytes);
  measure(elf, image);
  tn_elf_symbol symbol;
  for (size_t i = 0; tn_elf_symbol_at(elf, i, &symbol); i++) add_symbol(elf, &symbol, image);
  if (image->variables.failed || image->shared.failed || image->own_shared.failed || image->copiers.failed)
    return false;

  tn_elf_section lines;
  const bool has_lines =
      tn_elf_section_named(elf, ".debug_line", &lines) && lines.data && !(lines.header.sh_flags & SHF_COMPRESSED);
  return (!has_lines || tn_check_lines_read(lines.data, lines.bytes, &image->lines)) && enter_variables(image);
}

tn_check_image *tn_check_image_load(const void *file, size_t bytes, char *start) {
  tn_elf elf;
  tn_check_image *image = tn_elf_open(&elf, file, bytes) ? calloc(1, sizeof *image) : NULL;
  if (!image) return NULL;
  image->start = start;
  if (read_image(&elf, image)) return image;
  tn_check_image_unload(image);
  return NULL;
}

void tn_check_image_unload(tn_check_image *image) {
  tn_check_region *variables = (void *)image->variables.data;
  tn_check_interrupt();
  tn_check_regions_lock();
  for (size_t i = 0; i < image->entered_count; i++) {
    tn_check_regions_remove(&variables[i]);
    tn_check_shadow_release(&variables[i]);
  }
  tn_check_regions_unlock();
  tn_check_carry_on();
  tn_check_lines_free(&image->lines);
  tn_text_free(&image->copiers);
  tn_text_free(&image->variables);
  tn_text_free(&image->shared);
  tn_text_free(&image->own_shared);
  free(image->symbol_names);
  free(image);
}
