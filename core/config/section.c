/* Resolves one section against its table, key by key: the strongest entry wins, and all are checked. */
#include <string.h>

#include "core/config/internal.h"

/* The entry's key, if the entry may be for this section. */
static const char *key_in(const tn_section *section, const tn_entry *entry) {
  if (entry->section) {
    /* All the entries under a heading share its name, however long that is. */
    const size_t name_bytes = strnlen(entry->section, strlen(section->name) + 1);
    return tn_spells(entry->section, name_bytes, section->name) ? entry->key : NULL;
  }
  if (entry->layer->source == TN_FROM_SPEC || tn_section_is_core(section)) return entry->key;
  size_t bytes = strnlen(entry->key, strlen(section->name));
  return entry->key[bytes] == '_' && tn_spells(entry->key, bytes, section->name) ? entry->key + bytes + 1 : NULL;
}

static bool is_path(const tenon_setting *setting) {
  return setting->type == TENON_SETTING_PATH || setting->type == TENON_SETTING_PATHS;
}

/* An empty variable counts as unset, unless it stands for "no path". */
static bool sets(const tn_section *section, const tn_entry *entry, const tenon_setting *setting) {
  const char *key = key_in(section, entry);
  if (!key || !tn_spells(key, strlen(key), setting->name)) return false;
  return entry->value[0] || entry->layer->source != TN_FROM_ENVIRONMENT || is_path(setting);
}

static tenon_status parse(tn_config *config, const tn_section *section, const tenon_setting *setting,
                          const tn_entry *entry, tn_value *value) {
  *value = (tn_value){0};
  tenon_status status = TENON_OK;
  if (tn_section_is_core(section) && strcmp(setting->name, "backend") == 0) {
    status = tn_parse_backends(config, entry, value);
  } else if (tn_section_is_core(section) && strcmp(setting->name, "device") == 0) {
    status = tn_parse_device(config, entry, value);
  } else if (tn_section_is_core(section) && strcmp(setting->name, "trace") == 0) {
    status = tn_parse_trace(config, entry, value);
  } else {
    status = tn_parse_value(config, setting, entry, value);
  }
  if (status != TENON_OK) return status;
  const char *place = entry->layer->name;
  value->origin = entry->line ? tn_config_format(config, "%s:%zu", place, entry->line) : place;
  return value->text && value->origin ? TENON_OK : tn_out_of_memory();
}

static tenon_status use_default(tn_config *config, const tn_section *section, const tenon_setting *setting,
                                tn_value *value) {
  static const tn_layer layer = {TN_FROM_DEFAULT, TN_DEFAULT_ORIGIN, NULL};
  *value = (tn_value){.text = "", .origin = layer.name};
  if (!setting->fallback || !setting->fallback[0]) return TENON_OK;
  const tn_entry entry = {.layer = &layer, .value = setting->fallback, .word = setting->fallback};
  return parse(config, section, setting, &entry, value);
}

static tenon_status check_trust(const tenon_setting *setting, const tn_entry *entry) {
  if (!(setting->flags & TENON_SETTING_TRUSTED) || entry->layer->source != TN_FROM_FOUND_FILE) return TENON_OK;
  return tn_entry_fail(entry,
                       "%s names code to run or a path to write to, so a file that was merely found in the working "
                       "directory may not set it; if you trust the file, name it: TENON_CONFIG=%s",
                       setting->name, entry->layer->name);
}

static tenon_status fail_as_twice(const tenon_setting *setting, const tn_entry *first, const tn_entry *second) {
  if (!first->line) {
    return tn_entry_fail(second, "%s is given twice, as " TN_QUOTED " and as " TN_QUOTED "; keep one", setting->name,
                         first->value, second->value);
  }
  return tn_entry_fail(second, "%s is " TN_QUOTED " here, but " TN_QUOTED " at %s:%zu; keep one", setting->name,
                       second->value, first->value, first->layer->name, first->line);
}

/* `winner` starts zeroed. */
static tenon_status resolve(tn_config *config, const tn_section *section, const tenon_setting *setting,
                            bool with_found_file, tn_value *winner) {
  const tn_entry *first = NULL; /* of the layer at hand */
  const tn_layer *winning_layer = NULL;
  const char *first_text = "";
  for (const tn_entry *entry = config->first_entry; entry; entry = entry->next) {
    if (!sets(section, entry, setting) || (entry->layer->source == TN_FROM_FOUND_FILE && !with_found_file)) continue;
    if (!winning_layer) winning_layer = entry->layer;
    /* A path that is overridden is not expanded: its variables need not exist here. */
    bool is_unused = entry->layer != winning_layer && (is_path(setting) || setting->type == TENON_SETTING_PROGRAM);
    tn_value value = {.text = entry->value};
    tenon_status status = check_trust(setting, entry);
    if (status == TENON_OK && !is_unused) status = parse(config, section, setting, entry, &value);
    if (status != TENON_OK) return status;

    if (!first) *winner = value;
    if (!first || first->layer != entry->layer) {
      first = entry;
      first_text = value.text;
    }
    if (strcmp(first_text, value.text) != 0) return fail_as_twice(setting, first, entry);
  }
  return first ? TENON_OK : use_default(config, section, setting, winner);
}

/* A lower limit removes entries that are the user's. So a tenon.conf in the working directory, unless TENON_CONFIG
 * names it, may raise the limit or turn the cache off, but may not lower it, nor turn on a cache that the user keeps
 * off. */
static tenon_status keep_users_cache_size(tn_config *config, const tn_section *section, const tenon_setting *setting,
                                          tn_value *value) {
  tn_value users = {0};
  const tenon_status status = resolve(config, section, setting, false, &users);
  if (status == TENON_OK && value->number && (value->number < users.number || !users.number)) *value = users;
  return status;
}

static tenon_status check_keys(const tn_config *config, const tn_section *section) {
  tenon_status status = TENON_OK;
  for (const tn_entry *entry = config->first_entry; entry && status == TENON_OK; entry = entry->next) {
    const char *key = key_in(section, entry);
    if (key && !tn_table_find(section->table, key)) status = tn_check_unknown_key(config, section, entry, key);
  }
  return status;
}

tenon_status tn_section_resolve(tn_config *config, const tn_section *section, const tenon_settings **settings_out) {
  size_t count = 0;
  while (section->table[count].name) count++;
  tenon_settings *settings = tn_config_alloc(config, sizeof *settings + count * sizeof *settings->values);
  if (!settings) return tn_out_of_memory();
  settings->config = config;
  settings->table = section->table;

  tenon_status status = check_keys(config, section);
  for (size_t i = 0; i < count && status == TENON_OK; i++) {
    const tenon_setting *setting = &section->table[i];
    status = resolve(config, section, setting, true, &settings->values[i]);
    if (status == TENON_OK && tn_section_is_core(section) && strcmp(setting->name, "cache_size") == 0) {
      status = keep_users_cache_size(config, section, setting, &settings->values[i]);
    }
  }
  if (status == TENON_OK) *settings_out = settings;
  return status;
}
