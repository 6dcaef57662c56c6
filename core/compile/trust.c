/* Whether others could have put code in a cache that the user did not name. */
#include "core/compile/trust.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/base/error.h"
#include "support/file.h"

enum { OTHERS_WRITE = S_IWGRP | S_IWOTH };

static bool is_trusted_owner(uid_t owner) { return owner == geteuid() || owner == 0; }

bool tn_is_trusted_file(const struct stat *status) {
  return is_trusted_owner(status->st_uid) && !(status->st_mode & OTHERS_WRITE);
}

/* In a sticky folder, others cannot replace what is the user's. The user's own group may write, since a umask of 002
 * leaves every folder so. In a user namespace, root's folders show another owner, which is that of "/". */
static bool is_trusted_parent(const struct stat *status) {
  struct stat top;
  if (!is_trusted_owner(status->st_uid) && (stat("/", &top) != 0 || status->st_uid != top.st_uid)) return false;
  if (status->st_mode & S_ISVTX) return true;
  return !(status->st_mode & (status->st_gid == getegid() ? S_IWOTH : OTHERS_WRITE));
}

static bool is_home(const struct stat *status) {
  const char *path = getenv("HOME");
  struct stat home;
  return path && stat(path, &home) == 0 && home.st_dev == status->st_dev && home.st_ino == status->st_ino;
}

static tenon_status fail_to_make(const char *path, int error) {
  if (error == ENOMEM) return tn_out_of_memory();
  return tn_fail(TENON_ERR_IO, "cannot make the folder %s: %s; see the setting cache_dir", path, strerror(error));
}

static tenon_status fail_as_exposed(const char *path) {
  return tn_fail(TENON_ERR_IO,
                 "the default cache is not used, because other users can write to %s; stop them, or name a folder that "
                 "you trust in cache_dir",
                 path);
}

/* Checks the folder and those above it, as parents of the cache. Changes `real_path`. */
static tenon_status check_upwards(char *real_path) {
  for (;;) {
    struct stat status;
    if (stat(real_path, &status) != 0) return fail_to_make(real_path, errno);
    if (!is_trusted_parent(&status)) return fail_as_exposed(real_path);
    if (!real_path[1] || is_home(&status)) return TENON_OK;
    char *slash = strrchr(real_path, '/');
    slash[slash == real_path] = '\0';
  }
}

/* Nothing is made inside a folder that is not trusted. `path` is absolute. */
static tenon_status make_and_check(const char *path) {
  char *real_path = realpath(path, NULL);
  if (!real_path && errno == ENOENT && path[1]) {
    char *parent = tn_directory_of(path);
    const tenon_status status = parent ? make_and_check(parent) : tn_out_of_memory();
    free(parent);
    if (status != TENON_OK) return status;
    if (mkdir(path, ACCESSPERMS & ~OTHERS_WRITE) == 0 || errno == EEXIST) real_path = realpath(path, NULL);
  }
  const tenon_status status = real_path ? check_upwards(real_path) : fail_to_make(path, errno);
  free(real_path);
  return status;
}

tenon_status tn_make_trusted_folder(const char *path) {
  /* Not through a link, which may lead to a folder that is shared on purpose. */
  struct stat folder;
  if (lstat(path, &folder) == 0 && S_ISDIR(folder.st_mode) && folder.st_uid == geteuid() &&
      (folder.st_mode & OTHERS_WRITE)) {
    (void)chmod(path, folder.st_mode & ALLPERMS & ~(mode_t)OTHERS_WRITE);
  }
  const tenon_status status = make_and_check(path);
  if (status != TENON_OK) return status;
  if (stat(path, &folder) != 0) return fail_to_make(path, errno);
  return tn_is_trusted_file(&folder) ? TENON_OK : fail_as_exposed(path);
}
