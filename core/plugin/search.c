/* Where a backend's plugin is: linked in, or on the configured path, or beside libtenon. */
#include "core/plugin/search.h"

#include <dirent.h>
#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "core/base/error.h"
#include "core/plugin/builtin.h"
#include "support/file.h"

static const char PREFIX[] = "tenon-";
static const char SUFFIX[] = ".so";

/* The loader's name for a library may be relative to a working directory that has since changed; its origin is not. */
static bool find_own_directory(char directory[PATH_MAX]) {
  Dl_info info;
  struct link_map *map = NULL;
  if (!dladdr1(PREFIX, &info, (void **)&map, RTLD_DL_LINKMAP)) return false;
  if (map->l_name[0] && map->l_name[0] != '/') return dlinfo(map, RTLD_DI_ORIGIN, directory) == 0;
  if (!realpath(map->l_name[0] ? map->l_name : "/proc/thread-self/exe", directory)) return false;
  *strrchr(directory, '/') = '\0';
  return true;
}

/* Adds each folder with its NUL. A build tree has its plugins in libtenon's own folder. */
static void list_directories(const tn_config *config, tn_text *directories) {
  for (const char *rest = tn_setting_text(tn_config_core(config), "plugin_path"); *rest;) {
    size_t bytes = strcspn(rest, ":");
    if (bytes) tn_text_printf(directories, "%.*s%c", (int)bytes, rest, '\0');
    rest += bytes + (rest[bytes] == ':');
  }
  char own[PATH_MAX];
  if (find_own_directory(own)) tn_text_printf(directories, "%s/tenon%c%s%c", own, '\0', own, '\0');
}

static void add_installed_names(const char *directory, tn_text *names) {
  DIR *listing = opendir(directory);
  if (!listing) return;
  for (const struct dirent *entry = NULL; (entry = readdir(listing));) {
    if (!tn_starts_with(entry->d_name, PREFIX) || !tn_ends_with(entry->d_name, SUFFIX)) continue;
    const char *name = entry->d_name + strlen(PREFIX);
    tn_text_printf(names, "%s%.*s", names->bytes ? ", " : "", (int)(strlen(name) - strlen(SUFFIX)), name);
  }
  closedir(listing);
}

static tenon_status fail_as_absent(const char *name, const tn_text *directories) {
  tn_text tried = {0};
  tn_text installed = {0};
  tn_builtin_list(&installed);
  for (size_t at = 0; at < directories->bytes; at += strlen(directories->data + at) + 1) {
    tn_text_add_item(&tried, ", ", directories->data + at);
    add_installed_names(directories->data + at, &installed);
  }
  tn_draft("not installed: no %s%s%s in %s (installed: %s); build Tenon with it, or add its folder to plugin_path",
           PREFIX, name, SUFFIX, tn_text_string(&tried), installed.bytes ? installed.data : "none");
  tn_text_free(&tried);
  tn_text_free(&installed);
  return TENON_ERR_NO_DEVICE;
}

static tenon_status look_in(const tn_text *directories, const char *name, char **path_out) {
  for (size_t at = 0; at < directories->bytes; at += strlen(directories->data + at) + 1) {
    char *path = tn_format("%s/%s%s%s", directories->data + at, PREFIX, name, SUFFIX);
    if (!path) return tn_out_of_memory();
    struct stat status;
    bool present = lstat(path, &status) == 0;
    if (present) *path_out = tn_absolute_path(path);
    free(path);
    if (present) return *path_out ? TENON_OK : tn_out_of_memory();
  }
  return fail_as_absent(name, directories);
}

tenon_status tn_plugin_find(const tn_config *config, const char *name, char **path_out) {
  const char *archive = tn_builtin_find(name);
  if (archive) return (*path_out = strdup(archive)) ? TENON_OK : tn_out_of_memory();

  tn_text directories = {0};
  list_directories(config, &directories);
  tenon_status status = directories.failed ? tn_out_of_memory() : look_in(&directories, name, path_out);
  tn_text_free(&directories);
  return status;
}
