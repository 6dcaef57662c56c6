/* Finds the libraries of ROCm, by looking at files alone. */
#include "backends/hip/rocm.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const compiler_names[] = {"libhiprtc.so.7", "libhiprtc.so.6", NULL};

/* An installation that was asked for by name is the only one tried. */
bool tn_hip_search(const tenon_settings *settings, tn_search *search) {
  static const char *const folders[] = {"lib", "lib64", ("lib/" TN_MULTIARCH), ".", NULL};
  search->folders = folders;
  const char *configured = tn_hip_services->setting_text(settings, "rocm");
  if (*configured) return tn_search_root(search, configured);
  return tn_search_root(search, getenv("ROCM_PATH")) || tn_search_root(search, getenv("HIP_PATH")) ||
         tn_search_root(search, TN_HIP_ROOT) || tn_search_list(search, getenv("LD_LIBRARY_PATH")) ||
         tn_search_list(search, "/opt/rocm:/usr");
}

tenon_status tn_hip_require_compiler(const tenon_settings *settings, tn_search **found_out) {
  tn_search *found = *found_out = calloc(1, sizeof *found);
  if (!found) return tn_hip_out_of_memory();
  tn_text tried = {0};
  found->names = compiler_names;
  found->tried = &tried;
  tenon_status status = TENON_OK;
  if (!tn_hip_search(settings, found)) {
    status = tn_hip_fail(TENON_ERR_COMPILE,
                         "the kernel is not in the cache, and hipRTC (%s or %s) is not under %s; install ROCm 6.3 or "
                         "7, and name its folder in ROCM_PATH or as `rocm` in [hip]",
                         compiler_names[0], compiler_names[1], tn_text_string(&tried));
  }
  found->tried = NULL;
  tn_text_free(&tried);
  return status;
}

static bool is_target(const char *target) {
  if (!tn_starts_with(target, "gfx")) return false;
  const char *number = target + strlen("gfx");
  return strlen(number) >= strlen("90a") && !number[strspn(number, "0123456789abcdef")];
}

tenon_status tn_hip_compiler_describe(const tenon_settings *settings, const char *target,
                                      tenon_compiler_traits *traits) {
  if (!is_target(target)) {
    return tn_hip_fail(TENON_ERR_INVALID, "\"%s\" is not a HIP target, which is written like gfx90a", target);
  }
  snprintf(traits->configuration, sizeof traits->configuration, "hiprtc");
  tn_search *found = calloc(1, sizeof *found);
  if (!found) return tn_hip_out_of_memory();
  found->names = compiler_names;
  if (tn_hip_search(settings, found)) {
    const struct stat library = tn_search_status(found->library);
    snprintf(traits->identity, sizeof traits->identity, "hiprtc %lld %lld", (long long)library.st_size,
             (long long)library.st_mtime);
  }
  free(found);
  return TENON_OK;
}
