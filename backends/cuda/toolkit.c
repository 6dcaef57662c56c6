/* Finds NVRTC and the toolkit's headers, by looking at files alone. */
#include "backends/cuda/toolkit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/text.h"

#if defined(__aarch64__)
#define TARGET "targets/sbsa-linux"
#define MULTIARCH "aarch64-linux-gnu"
#elif defined(__powerpc64__)
#define TARGET "targets/ppc64le-linux"
#define MULTIARCH "powerpc64le-linux-gnu"
#else
#define TARGET "targets/x86_64-linux"
#define MULTIARCH "x86_64-linux-gnu"
#endif

static const char *const library_names[] = {"libnvrtc.so.13", "libnvrtc.so.12"};
static const char *const library_folders[] = {"lib64", "lib", (TARGET "/lib"), ("lib/" MULTIARCH), "."};
static const char *const header_folders[] = {"include", (TARGET "/include"), "../include"};

/* Puts the file's path in `path`, and says whether it is there. */
static bool find_file(char path[PATH_MAX], const char *root, const char *folder, const char *name) {
  int bytes = snprintf(path, PATH_MAX, "%s/%s/%s", root, folder, name);
  return bytes < PATH_MAX && access(path, R_OK) == 0;
}

static void find_headers(const char *root, tn_cuda_toolkit *toolkit) {
  for (size_t i = 0; i < TN_COUNT(header_folders); i++) {
    if (!find_file(toolkit->headers, root, header_folders[i], "cuda_fp16.h")) continue;
    *strrchr(toolkit->headers, '/') = 0;
    return;
  }
  toolkit->headers[0] = 0;
}

/* `root` is a toolkit, or its folder of libraries. A relative one would load code from the working directory. */
static bool try_root(const char *root, tn_cuda_toolkit *toolkit, tn_text *tried) {
  if (!root || root[0] != '/') return false;
  for (size_t i = 0; i < TN_COUNT(library_folders); i++) {
    for (size_t j = 0; j < TN_COUNT(library_names); j++) {
      if (!find_file(toolkit->library, root, library_folders[i], library_names[j])) continue;
      find_headers(root, toolkit);
      return true;
    }
  }
  if (tried) tn_text_add_item(tried, ", ", root);
  return false;
}

static bool try_list(const char *list, tn_cuda_toolkit *toolkit, tn_text *tried) {
  while (list && *list) {
    char root[PATH_MAX];
    size_t bytes = strcspn(list, ":");
    if (snprintf(root, sizeof root, "%.*s", (int)bytes, list) < PATH_MAX && try_root(root, toolkit, tried)) return true;
    list += list[bytes] ? bytes + 1 : bytes;
  }
  return false;
}

/* A toolkit that was asked for by name is the only one tried. */
static bool search(const tenon_settings *settings, tn_cuda_toolkit *toolkit, tn_text *tried) {
  const char *configured = tn_cuda_services->setting_text(settings, "toolkit");
  if (*configured) return try_root(configured, toolkit, tried);
  return try_root(getenv("CUDA_HOME"), toolkit, tried) || try_root(getenv("CUDA_PATH"), toolkit, tried) ||
         try_root(TN_CUDA_ROOT, toolkit, tried) || try_list(getenv("LD_LIBRARY_PATH"), toolkit, tried) ||
         try_list("/usr/local/cuda:/opt/cuda:/usr", toolkit, tried);
}

tenon_status tn_cuda_toolkit_require(const tenon_settings *settings, tn_cuda_toolkit *toolkit) {
  tn_text tried = {0};
  tenon_status status = TENON_OK;
  if (!search(settings, toolkit, &tried)) {
    status = tn_cuda_fail(TENON_ERR_COMPILE,
                          "the kernel is not in the cache, and NVRTC (%s or %s) is not under %s; install the CUDA "
                          "toolkit, and name its folder in CUDA_HOME or as `toolkit` in [cuda]",
                          library_names[0], library_names[1], tn_text_string(&tried));
  }
  tn_text_free(&tried);
  return status;
}

static bool is_target(const char *target) {
  if (!tn_starts_with(target, "sm_")) return false;
  const char *number = target + strlen("sm_");
  const char *suffix = number + strspn(number, "0123456789");
  return suffix > number && (!*suffix || strcmp(suffix, "a") == 0 || strcmp(suffix, "f") == 0);
}

/* A file that is not there has size and time 0. */
static struct stat status_of(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 ? status : (struct stat){0};
}

tenon_status tn_cuda_compiler_describe(const tenon_settings *settings, const char *target,
                                       tenon_compiler_traits *traits) {
  if (!is_target(target)) {
    return tn_cuda_fail(TENON_ERR_INVALID, "\"%s\" is not a CUDA target, which is written like sm_90", target);
  }
  snprintf(traits->configuration, sizeof traits->configuration, "nvrtc");
  tn_cuda_toolkit toolkit;
  if (!search(settings, &toolkit, NULL)) return TENON_OK;

  char header_path[PATH_MAX];
  struct stat library = status_of(toolkit.library);
  struct stat header =
      status_of(*toolkit.headers && find_file(header_path, toolkit.headers, ".", "cuda_fp16.h") ? header_path : "");
  snprintf(traits->identity, sizeof traits->identity, "nvrtc %lld %lld, headers %lld %lld", (long long)library.st_size,
           (long long)library.st_mtime, (long long)header.st_size, (long long)header.st_mtime);
  return TENON_OK;
}
