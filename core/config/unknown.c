/* What to do about a name that nobody knows: ignore it, or refuse it and suggest the nearest. */
#include <string.h>

#include "core/config/internal.h"
#include "support/sizes.h"

enum { COMPARED_BYTES = 64, BYTES_PER_SLIP = 3 };

/* The fewest insertions, deletions, changes and swaps of neighbours that turn one name into the other. */
static size_t slips_between(const char *one, const char *other) {
  size_t rows = strnlen(one, COMPARED_BYTES);
  size_t columns = strnlen(other, COMPARED_BYTES);
  unsigned char slips[COMPARED_BYTES + 1][COMPARED_BYTES + 1] = {{0}};
  for (size_t i = 0; i <= rows; i++) slips[i][0] = (unsigned char)i;
  for (size_t j = 0; j <= columns; j++) slips[0][j] = (unsigned char)j;
  for (size_t i = 1; i <= rows; i++) {
    for (size_t j = 1; j <= columns; j++) {
      size_t best = tn_smaller(slips[i - 1][j], slips[i][j - 1]) + 1;
      best = tn_smaller(best, (size_t)slips[i - 1][j - 1] + (one[i - 1] != other[j - 1]));
      bool swapped = i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1];
      slips[i][j] = (unsigned char)(swapped ? tn_smaller(best, slips[i - 2][j - 2] + 1U) : best);
    }
  }
  return slips[rows][columns];
}

static bool is_near(const char *typed, const char *known) {
  return slips_between(typed, known) <= strlen(known) / BYTES_PER_SLIP;
}

/* `best` is NULL, or a key to beat. */
static const char *nearest_key(const tenon_setting *table, const char *key, const char *best) {
  for (; table->name; table++) {
    if (!best || slips_between(key, table->name) < slips_between(key, best)) best = table->name;
  }
  return best;
}

static void add_advice(const tn_section *section, const char *key, const char *nearest, tn_text *advice) {
  if (!nearest) {
    tn_text_add(advice, "it has no keys");
  } else if (is_near(key, nearest)) {
    tn_text_printf(advice, "did you mean \"%s\"?", nearest);
  } else {
    tn_text_printf(advice, "the nearest is \"%s\", and `tenon config` lists them all", nearest);
    if (tn_section_is_core(section)) tn_text_add(advice, ". A backend's key goes under its own heading, such as [cpu]");
  }
}

tenon_status tn_check_unknown_key(const tn_config *config, const tn_section *section, const tn_entry *entry,
                                  const char *key) {
  if (entry->optional) return TENON_OK;
  bool is_core = tn_section_is_core(section);
  bool is_variable = entry->layer->source == TN_FROM_ENVIRONMENT;
  bool is_for_chosen = entry->layer->source == TN_FROM_SPEC && !entry->section;
  if (is_for_chosen && (is_core || !section->chosen || tn_table_find(config->core->table, key))) return TENON_OK;

  const char *nearest = nearest_key(section->table, key, NULL);
  if (is_for_chosen) nearest = nearest_key(config->core->table, key, nearest);
  /* Backends, module systems and job scripts have TENON_ variables of their own. */
  if (is_variable && (!entry->value[0] || (is_core && (!nearest || slips_between(key, nearest) > 1)))) return TENON_OK;

  tn_text advice = {0};
  if (!is_core && tn_table_find(config->core->table, key)) {
    tn_text_add(&advice, "it belongs in [" TN_CORE_SECTION "]");
  } else {
    add_advice(section, key, nearest, &advice);
  }
  tn_entry_draft(entry, "unknown key " TN_QUOTED " in [%s]; %s", key, section->name, tn_text_string(&advice));
  tn_text_free(&advice);
  return TENON_ERR_CONFIG;
}

tenon_status tn_check_section_names(const tn_config *config) {
  for (const tn_entry *entry = config->first_entry; entry; entry = entry->next) {
    if (!entry->section || strcmp(entry->section, TN_CORE_SECTION) == 0 || entry->optional) continue;
    if (tn_table_find(config->core->table, entry->key) && is_near(entry->section, TN_CORE_SECTION)) {
      return tn_entry_fail(entry, "%s is under [%s]; did you mean [" TN_CORE_SECTION "]?", entry->key, entry->section);
    }
  }
  return TENON_OK;
}
