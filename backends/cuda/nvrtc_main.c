/* tenon-nvrtc REQUEST REPLY: runs NVRTC once, for the CUDA plugin. */
#include <dlfcn.h>
#include <limits.h>
#include <nvrtc.h>
#include <stdio.h>

#include "backends/gpu/rtc_program.h"
#include "support/file.h"

enum { RELEASES_PER_MAJOR = 100, FIRST_WITH_SYNTAX_ONLY = 1208, FIRST_WITH_CACHE = 1209 };

_Static_assert((int)NVRTC_ERROR_INVALID_OPTION == TN_RTC_ERROR_INVALID_OPTION &&
                   (int)NVRTC_ERROR_COMPILATION == TN_RTC_ERROR_COMPILATION,
               "NVRTC's errors");

static tn_rtc_habits prepare(const tn_rtc_calls *nvrtc, const char *path) {
  int major = 0;
  int minor = 0;
  nvrtc->version(&major, &minor);

  /* NVRTC opens its built-ins by bare name, which fails outside the loader's path unless they are open already. */
  char built_ins[PATH_MAX];
  (void)snprintf(built_ins, sizeof built_ins, "%.*slibnvrtc-builtins.so.%d.%d", (int)(tn_base_name(path) - path), path,
                 major, minor);
  (void)dlopen(built_ins, RTLD_LAZY | RTLD_LOCAL);

  /* Its own cache would have NVRTC start the driver, and write to the home folder. */
  const int release = major * RELEASES_PER_MAJOR + minor;
  return (tn_rtc_habits){.always = release >= FIRST_WITH_CACHE ? "--no-cache" : NULL,
                         .check_only = release >= FIRST_WITH_SYNTAX_ONLY ? "--fdevice-syntax-only" : NULL};
}

int main(int argc, char **argv) {
  static const tn_symbol symbols[] = TN_RTC_SYMBOLS("nvrtc", "CUBIN");
  return tn_rtc_main(argc, argv, symbols, prepare);
}
