/* Reading a config, and freeing it. */
#include <stdlib.h>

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

tenon_status tn_config_section(tn_config *config, const char *backend, const tenon_setting *table, bool chosen,
                               const tenon_settings **settings_out) {
  static const tenon_setting no_keys[] = {{.name = NULL}};
  *settings_out = NULL;
  const tn_section section = {backend, table ? table : no_keys, chosen};
  return tn_section_resolve(config, &section, settings_out);
}
