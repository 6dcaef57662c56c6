/* Choosing a backend from the configured list. */
#ifndef TN_PLUGIN_CHOOSE_H
#define TN_PLUGIN_CHOOSE_H

#include "core/plugin/plugin.h"

/* A backend, with the configuration that chose it. */
typedef struct {
  tn_config *config;
  const tn_plugin *plugin;
  const tenon_settings *settings;
  char *passed_over; /* why earlier backends were not used */
  int device_count;  /* 0 when chosen for a target */
} tn_choice;

/* Chooses the first backend that has a device or, given a `target`, the first that can compile for it. On failure
 * there is nothing to free. */
tenon_status tn_choose(const char *spec, const char *target, tn_choice *choice);
void tn_choice_free(tn_choice *choice);

#endif
