/* Choosing a backend from the configured list. */
#include "core/plugin/choose.h"

#include <stdlib.h>

#include "core/base/error.h"

static tenon_status ask_for_devices(tn_choice *choice) {
  tenon_status status = choice->plugin->ops.device_count(choice->settings, &choice->device_count);
  if (status == TENON_OK && choice->device_count <= 0) return tn_fail(TENON_ERR_NO_DEVICE, "it has no device");
  return status;
}

static tenon_status ask_for_target(const tn_choice *choice, const char *target) {
  tenon_compiler_traits traits = {0};
  tenon_status status = choice->plugin->ops.compiler_describe(choice->settings, target, &traits);
  return status == TENON_ERR_INVALID ? TENON_ERR_NO_DEVICE : status;
}

/* TENON_ERR_NO_DEVICE moves the list on. */
static tenon_status try_backend(const char *name, const char *target, tn_choice *choice) {
  tenon_status status = tn_plugin_open(choice->config, name, &choice->plugin);
  if (status != TENON_OK) return status;
  const tenon_setting *table = choice->plugin->ops.settings;
  status = tn_config_section(choice->config, name, table, false, &choice->settings);
  if (status != TENON_OK) return status;
  status = target ? ask_for_target(choice, target) : ask_for_devices(choice);
  if (status != TENON_OK) return status;
  return tn_config_section(choice->config, name, table, true, &choice->settings);
}

static tenon_status try_list(const char *target, tn_choice *choice, tn_text *reasons) {
  for (const char *const *name = tn_config_backends(choice->config); *name; name++) {
    tenon_status status = try_backend(*name, target, choice);
    if (status != TENON_ERR_NO_DEVICE) return status;
    tn_text_printf(reasons, "%s%s: %s", reasons->bytes ? "; " : "", *name, tn_reason());
    tn_log(tn_config_core(choice->config), "passing over %s: %s", *name, tn_reason());
  }
  if (target) {
    return tn_fail(TENON_ERR_NO_DEVICE, "no backend compiles for \"%s\": %s", target, tn_text_string(reasons));
  }
  return tn_fail(TENON_ERR_NO_DEVICE, "no backend is present: %s", tn_text_string(reasons));
}

tenon_status tn_choose(const char *spec, const char *target, tn_choice *choice) {
  *choice = (tn_choice){0};
  tenon_status status = tn_config_read(spec, &choice->config);
  if (status != TENON_OK) return status;

  tn_text reasons = {0};
  status = try_list(target, choice, &reasons);
  choice->passed_over = tn_text_take(&reasons);
  if (status == TENON_OK && !choice->passed_over) status = tn_out_of_memory();
  if (status != TENON_OK) tn_choice_free(choice);
  return status;
}

void tn_choice_free(tn_choice *choice) {
  free(choice->passed_over);
  tn_config_free(choice->config);
  *choice = (tn_choice){0};
}
