/* Lists the configuration, with the keys that the plugins declare. */
#include <tenon/config.h>

#include "core/base/error.h"
#include "core/plugin/plugin.h"

static void visit_section(const char *section, const tenon_settings *settings, tenon_config_visitor *visit,
                          void *context) {
  for (const tenon_setting *setting = tn_settings_table(settings); setting->name; setting++) {
    const tenon_config_entry entry = {.section = section,
                                      .key = setting->name,
                                      .value = tn_setting_text(settings, setting->name),
                                      .origin = tn_setting_origin(settings, setting->name),
                                      .help = setting->help ? setting->help : ""};
    visit(&entry, context);
  }
}

static tenon_status visit_backend(tn_config *config, const char *name, tenon_config_visitor *visit, void *context) {
  const tn_plugin *plugin = NULL;
  tenon_status status = tn_plugin_open(config, name, &plugin);
  if (status == TENON_ERR_NO_DEVICE) return TENON_OK;
  if (status != TENON_OK) return status;

  /* Without a driver's word, only the one backend of a list of one is known to be chosen. */
  bool chosen = !tn_config_backends(config)[1];
  const tenon_settings *settings = NULL;
  status = tn_config_section(config, name, plugin->ops.settings, chosen, &settings);
  if (status == TENON_OK) visit_section(name, settings, visit, context);
  return status;
}

static tenon_status list_config(const char *spec, tenon_config_visitor *visit, void *context) {
  TN_REQUIRE(visit);
  tn_config *config = NULL;
  tenon_status status = tn_config_read(spec, &config);
  if (status != TENON_OK) return status;

  visit_section("tenon", tn_config_core(config), visit, context);
  for (const char *const *name = tn_config_backends(config); *name && status == TENON_OK; name++) {
    status = visit_backend(config, *name, visit, context);
  }
  tn_config_free(config);
  return status;
}

tenon_status tenon_config_list(const char *spec, tenon_config_visitor *visit, void *context) {
  return TN_PUBLIC(list_config(spec, visit, context));
}
