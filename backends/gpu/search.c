/* Finds a vendor's library, by looking at files alone. */
#include "backends/gpu/search.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

bool tn_search_file(char path[PATH_MAX], const char *root, const char *folder, const char *name) {
  int bytes = snprintf(path, PATH_MAX, "%s/%s/%s", root, folder, name);
  return bytes < PATH_MAX && access(path, R_OK) == 0;
}

bool tn_search_root(tn_search *search, const char *root) {
  if (!root || root[0] != '/') return false;
  for (const char *const *folder = search->folders; *folder; folder++) {
    for (const char *const *name = search->names; *name; name++) {
      if (!tn_search_file(search->library, root, *folder, *name)) continue;
      (void)snprintf(search->root, sizeof search->root, "%s", root);
      return true;
    }
  }
  if (search->tried) tn_text_add_item(search->tried, ", ", root);
  return false;
}

bool tn_search_list(tn_search *search, const char *list) {
  while (list && *list) {
    char root[PATH_MAX];
    size_t bytes = strcspn(list, ":");
    if (snprintf(root, sizeof root, "%.*s", (int)bytes, list) < PATH_MAX && tn_search_root(search, root)) return true;
    list += list[bytes] ? bytes + 1 : bytes;
  }
  return false;
}

struct stat tn_search_status(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 ? status : (struct stat){0};
}
