/* Finding a program that is installed with the plugins. */
#include "backends/common/helper.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/text.h"

static const char INSTALLED[] = TN_PLUGIN_DIR;

static char *beside_plugin(const char *program) {
  Dl_info info;
  char *plugin = dladdr(INSTALLED, &info) ? realpath(info.dli_fname, NULL) : NULL;
  if (!plugin) return NULL;
  *strrchr(plugin, '/') = '\0';
  char *path = tn_format("%s%s/%s", plugin, tn_ends_with(plugin, "/.libs") ? "/.." : "", program);
  free(plugin);
  return path;
}

char *tn_find_helper(const char *configured, const char *program) {
  char *path = *configured ? NULL : beside_plugin(program);
  if (path && access(path, X_OK) == 0) return path;
  free(path);
  return tn_format("%s/%s", *configured ? configured : INSTALLED, program);
}
