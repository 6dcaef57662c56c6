/* A private folder for a while, and the files in it. */
#include "support/temporary.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "support/file.h"

enum { LISTING_BYTES = 640 }; /* room for any one entry, and little enough for a deep tree on a small stack */

int tn_temporary_create(tn_temporary *folder) {
  const char *places[] = {getenv("TMPDIR"), "/tmp", "/dev/shm", "/var/tmp"};
  int error = ENAMETOOLONG;
  for (size_t i = 0; i < TN_COUNT(places); i++) {
    if (!places[i] || *places[i] != '/') continue;
    if ((size_t)snprintf(folder->path, sizeof folder->path, "%s/tenon-XXXXXX", places[i]) >= sizeof folder->path)
      continue;
    if (mkdtemp(folder->path)) {
      folder->guard = tn_guard_start(folder->path);
      return 0;
    }
    error = errno;
  }
  *folder->path = '\0';
  return error;
}

int tn_temporary_write(const char *folder, const char *name, const void *data, size_t bytes) {
  char path[PATH_MAX];
  if (snprintf(path, sizeof path, "%s/%s", folder, name) >= PATH_MAX) return ENAMETOOLONG;

  int error = tn_file_write_new(path, S_IRUSR | S_IWUSR, data, bytes);
  if (error == ENOENT) {
    for (char *slash = path + strlen(folder); (slash = strchr(slash + 1, '/'));) {
      *slash = '\0';
      mkdir(path, S_IRWXU);
      *slash = '/';
    }
    error = tn_file_write_new(path, S_IRUSR | S_IWUSR, data, bytes);
  }
  return error == EEXIST ? 0 : error;
}

/* It lists folders by system call, since opendir allocates. */
static void remove_tree(int parent, const char *name) {
  if (unlinkat(parent, name, 0) == 0) return;
  int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  if (folder < 0) return;
  _Alignas(struct dirent64) char listing[LISTING_BYTES] = {0};
  for (long bytes; (bytes = syscall(SYS_getdents64, folder, listing, sizeof listing - sizeof(struct dirent64))) > 0;) {
    for (long at = 0; at < bytes;) {
      const struct dirent64 *entry = (const void *)(listing + at);
      if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) remove_tree(folder, entry->d_name);
      at += entry->d_reclen;
    }
  }
  close(folder);
  unlinkat(parent, name, AT_REMOVEDIR);
}

void tn_remove_tree(const char *path) { remove_tree(AT_FDCWD, path); }

void tn_temporary_remove(tn_temporary *folder) {
  if (*folder->path) tn_remove_tree(folder->path);
  *folder->path = '\0';
  tn_guard_stop(&folder->guard);
}
