/* Where a backend's plugin is. */
#ifndef TN_PLUGIN_SEARCH_H
#define TN_PLUGIN_SEARCH_H

#include "core/config/config.h"

/* The plugin's absolute path, or its bare archive's name if it is linked in, which the caller frees.
 * TENON_ERR_NO_DEVICE lists the places tried. */
tenon_status tn_plugin_find(const tn_config *config, const char *name, char **path_out);

#endif
