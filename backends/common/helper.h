/* Finding a program that is installed with the plugins. */
#ifndef TN_BACKENDS_COMMON_HELPER_H
#define TN_BACKENDS_COMMON_HELPER_H

#include <tenon/backend.h>

/* A row for the plugin's table of settings. */
#define TN_HELPER_SETTING                                                                             \
  {                                                                                                   \
    .name = "helper_dir", .type = TENON_SETTING_PATH, .flags = TENON_SETTING_TRUSTED, .fallback = "", \
    .help = "the folder of the program that runs the compiler; empty for the plugin's own"            \
  }

/* In the `configured` folder, unless that is ""; beside the plugin; in a build tree, one folder up; or else where
 * `make install` puts it. The caller frees the path; NULL if memory ran out. */
char *tn_find_helper(const char *configured, const char *program);

#endif
