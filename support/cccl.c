/* Finding CCCL, which is NVIDIA's Thrust, CUB and libcu++. build-aux/find-cccl.sh knows the same layouts. */
#include "support/cccl.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "support/file.h"

/* A version is MMMmmmppp. */
enum { MAJOR_UNIT = 1000000, OLDEST_MAJOR = 3, VERSION_HEADER_BYTES = 4096, DECIMAL = 10 };

static bool status_of(const char *root, const char *header, char path[PATH_MAX], struct stat *status) {
  return snprintf(path, PATH_MAX, "%s/%s", root, header) < PATH_MAX && stat(path, status) == 0;
}

static bool try_root(const char *root, tn_cccl *cccl) {
  static const char definition[] = "#define CCCL_VERSION ";
  char path[PATH_MAX];
  char text[VERSION_HEADER_BYTES];
  struct stat status;
  if (!status_of(root, "cub/version.cuh", path, &status)) return false;
  cccl->version = 1; /* the oldest have no CCCL_VERSION */
  if (!status_of(root, "cuda/std/__cccl/version.h", path, &status)) return false;
  tn_file_read_start(path, text, sizeof text);
  const char *found = strstr(text, definition);
  if (found) cccl->version = strtol(found + strlen(definition), NULL, DECIMAL);
  cccl->change_seconds = status.st_mtim.tv_sec;
  return cccl->version / MAJOR_UNIT >= OLDEST_MAJOR && realpath(root, cccl->root);
}

bool tn_cccl_find(const char *configured, tn_cccl *cccl) {
  static const char *const layouts[] = {"", "/include/cccl", "/include", "/nvidia/cu13/include/cccl"};
  *cccl = (tn_cccl){.place = configured && *configured ? configured : TN_CCCL_ROOT};
  for (size_t i = 0; *cccl->place && i < TN_COUNT(layouts); i++) {
    char root[PATH_MAX];
    if (snprintf(root, sizeof root, "%s%s", cccl->place, layouts[i]) < PATH_MAX && try_root(root, cccl)) return true;
  }
  *cccl->root = '\0';
  return false;
}

static bool misses_header(const char *log) {
  static const char *const folders[] = {"'thrust/", "'cub/", "'cuda/", "'nv/"};
  const char *end = strstr(log, "' file not found");
  const char *quote = end ? memrchr(log, '\'', (size_t)(end - log)) : NULL;
  for (size_t i = 0; quote && i < TN_COUNT(folders); i++) {
    if (tn_starts_with(quote, folders[i])) return true;
  }
  return false;
}

void tn_cccl_explain(const tn_cccl *cccl, const char *log, tn_text *message) {
  if (*cccl->root || !misses_header(log)) return;
  tn_text_add(message, "Thrust, CUB and libcu++ need NVIDIA's CCCL 3, and ");
  if (!*cccl->place) {
    tn_text_add(message, "Tenon was built without it");
  } else {
    tn_text_printf(message, cccl->version ? "the one in %s is older" : "there is none in %s", cccl->place);
  }
  tn_text_add(message,
              "; run `pip install --target DIR 'nvidia-cuda-cccl==13.0.*'`, and name that DIR, or a CUDA 13 toolkit, "
              "with `cccl` in [cpu] or " TN_CCCL_VARIABLE);
}
