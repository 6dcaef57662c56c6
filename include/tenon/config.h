/* Listing the configuration: each value, and where it came from. */
#ifndef TENON_CONFIG_H
#define TENON_CONFIG_H

#include <tenon/status.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct { /* owned by the library, so it may grow; valid during the visit */
  const char *section, *key;
  const char *value;  /* in one spelling: "on", "512 MiB", an absolute path; "" if it is empty */
  const char *origin; /* "default", "spec", an environment variable's name, or "FILE:LINE" */
  const char *help;
} tenon_config_entry;

typedef void tenon_config_visitor(const tenon_config_entry *entry, void *context);

/* Reads the configuration as tenon_device_open would for `spec`, and shows each key to `visit`: those of [tenon], then
 * those of each backend in the list that is installed. It opens no driver. A failure may come after some visits. */
tenon_status tenon_config_list(const char *spec, tenon_config_visitor *visit, void *context);

#ifdef __cplusplus
}
#endif

#endif
