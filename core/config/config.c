/* A config's life, and reading its values. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/config/internal.h"

static tenon_status read_into(tn_config *config, const char *spec) {
  const tn_section core = {.name = TN_CORE_SECTION, .table = tn_core_table(config)};
  if (!core.table) return tn_out_of_memory();
  tenon_status status = tn_config_read_layers(config, spec);
  if (status == TENON_OK) status = tn_section_resolve(config, &core, &config->core);
  if (status == TENON_OK) status = tn_check_section_names(config);
  return status == TENON_OK ? tn_split_backends(config) : status;
}

tenon_status tn_config_read(const char *spec, tn_config **config_out) {
  *config_out = NULL;
  tn_config *config = calloc(1, sizeof *config);
  if (!config) return tn_out_of_memory();
  tenon_status status = read_into(config, spec);
  if (status != TENON_OK) {
    tn_config_free(config);
    return status;
  }
  *config_out = config;
  return TENON_OK;
}

void tn_config_free(tn_config *config) {
  if (!config) return;
  tn_config_free_blocks(config);
  free(config);
}

const tenon_settings *tn_config_core(const tn_config *config) { return config->core; }

tenon_status tn_config_section(tn_config *config, const char *backend, const tenon_setting *table, bool chosen,
                               const tenon_settings **settings_out) {
  static const tenon_setting no_keys[] = {{.name = NULL}};
  *settings_out = NULL;
  const tn_section section = {backend, table ? table : no_keys, chosen};
  return tn_section_resolve(config, &section, settings_out);
}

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
