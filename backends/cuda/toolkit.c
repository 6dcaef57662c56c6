/* Finds NVRTC and the toolkit's headers, by looking at files alone. */
#include "backends/cuda/toolkit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backends/gpu/search.h"

#if defined(__aarch64__)
#define TARGET "targets/sbsa-linux"
#elif defined(__powerpc64__)
#define TARGET "targets/ppc64le-linux"
#else
#define TARGET "targets/x86_64-linux"
#endif

static const char *const library_names[] = {"libnvrtc.so.13", "libnvrtc.so.12", NULL};
static const char *const library_folders[] = {"lib64", "lib", (TARGET "/lib"), ("lib/" TN_MULTIARCH), ".", NULL};
static const char *const header_folders[] = {"include", (TARGET "/include"), "../include"};

static void find_headers(const char *root, tn_cuda_toolkit *toolkit) {
  for (size_t i = 0; i < TN_COUNT(header_folders); i++) {
    if (!tn_search_file(toolkit->headers, root, header_folders[i], "cuda_fp16.h")) continue;
    *strrchr(toolkit->headers, '/') = 0;
    return;
  }
  toolkit->headers[0] = 0;
}

/* A root is a toolkit, or its folder of libraries. One that was asked for by name is the only one tried. */
static bool find_library(const tenon_settings *settings, tn_search *nvrtc) {
  const char *configured = tn_cuda_services->setting_text(settings, "toolkit");
  if (*configured) return tn_search_root(nvrtc, configured);
  return tn_search_root(nvrtc, getenv("CUDA_HOME")) || tn_search_root(nvrtc, getenv("CUDA_PATH")) ||
         tn_search_root(nvrtc, TN_CUDA_ROOT) || tn_search_list(nvrtc, getenv("LD_LIBRARY_PATH")) ||
         tn_search_list(nvrtc, "/usr/local/cuda:/opt/cuda:/usr");
}

static bool search(const tenon_settings *settings, tn_cuda_toolkit *toolkit, tn_text *tried) {
  tn_search nvrtc = {.names = library_names, .folders = library_folders, .tried = tried};
  if (!find_library(settings, &nvrtc)) return false;
  memcpy(toolkit->library, nvrtc.library, sizeof toolkit->library);
  find_headers(nvrtc.root, toolkit);
  return true;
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

tenon_status tn_cuda_compiler_describe(const tenon_settings *settings, const char *target,
                                       tenon_compiler_traits *traits) {
  if (!is_target(target)) {
    return tn_cuda_fail(TENON_ERR_INVALID, "\"%s\" is not a CUDA target, which is written like sm_90", target);
  }
  snprintf(traits->configuration, sizeof traits->configuration, "nvrtc");
  tn_cuda_toolkit toolkit;
  if (!search(settings, &toolkit, NULL)) return TENON_OK;

  char header_path[PATH_MAX];
  struct stat library = tn_search_status(toolkit.library);
  struct stat header = tn_search_status(
      *toolkit.headers && tn_search_file(header_path, toolkit.headers, ".", "cuda_fp16.h") ? header_path : "");
  snprintf(traits->identity, sizeof traits->identity, "nvrtc %lld %lld, headers %lld %lld", (long long)library.st_size,
           (long long)library.st_mtime, (long long)header.st_size, (long long)header.st_mtime);
  return TENON_OK;
}
