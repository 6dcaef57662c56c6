/* Reading a config's values. */
#include <stdio.h>
#include <string.h>
#include "core/config/internal.h"

bool tn_section_is_core(const tn_section *section) { return strcmp(section->name, TN_CORE_SECTION) == 0; }

const tenon_setting *tn_table_find(const tenon_setting *table, const char *key) {
  for (; table->name; table++) {
    if (tn_spells(key, strlen(key), table->name)) return table;
  }
  return NULL;
}

const tenon_settings *tn_config_core(const tn_config *config) { return config->core; }

static const tn_value *value_of(const tenon_settings *settings, const char *name) {
  static const tn_value missing = {"", "", 0};
  const tenon_setting *setting = tn_table_find(settings->table, name);
  return setting ? &settings->values[setting - settings->table] : &missing;
}

const char *tn_setting_text(const tenon_settings *settings, const char *name) { return value_of(settings, name)->text; }

int64_t tn_setting_number(const tenon_settings *settings, const char *name) { return value_of(settings, name)->number; }

const char *tn_setting_origin(const tenon_settings *settings, const char *name) {
  return value_of(settings, name)->origin;
}

bool tn_setting_is_default(const tenon_settings *settings, const char *name) {
  return strcmp(tn_setting_origin(settings, name), TN_DEFAULT_ORIGIN) == 0;
}

const tenon_setting *tn_settings_table(const tenon_settings *settings) { return settings->table; }

void tn_log(const tenon_settings *settings, const char *format, ...) {
  if (!tn_setting_number(settings->config->core, "log")) return;
  tn_text line = {0};
  tn_text_add(&line, "tenon: ");
  va_list values;
  va_start(values, format);
  tn_text_vprintf(&line, format, values);
  va_end(values);
  tn_text_add(&line, "\n");
  /* One write, so that the lines of threads and ranks stay whole. */
  if (!line.failed) (void)fputs(line.data, stderr);
  tn_text_free(&line);
}
