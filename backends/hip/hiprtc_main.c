/* tenon-hiprtc REQUEST REPLY: runs hipRTC once, for the HIP plugin. */
#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>

#include "backends/gpu/rtc_program.h"
#include "support/file.h"

/* Some packages of HIP's headers leave this one out. */
#if __has_include(<hip/hiprtc.h>)
#include <hip/hiprtc.h>
_Static_assert((int)HIPRTC_ERROR_INVALID_OPTION == TN_RTC_ERROR_INVALID_OPTION &&
                   (int)HIPRTC_ERROR_COMPILATION == TN_RTC_ERROR_COMPILATION,
               "hipRTC's errors");
#endif

/* hipRTC opens the compiler proper by bare name, and crashes if the loader does not find it. One that is open is found.
 */
static tn_rtc_habits prepare(const tn_rtc_calls *hiprtc, const char *path) {
  static const char *const names[] = {"libamd_comgr.so.3", "libamd_comgr.so.2"};
  (void)hiprtc;
  for (size_t i = 0; i < TN_COUNT(names); i++) {
    char beside[PATH_MAX];
    (void)snprintf(beside, sizeof beside, "%.*s%s", (int)(tn_base_name(path) - path), path, names[i]);
    if (dlopen(beside, RTLD_LAZY | RTLD_LOCAL)) break;
  }
  return (tn_rtc_habits){0};
}

int main(int argc, char **argv) {
  static const tn_symbol symbols[] = TN_RTC_SYMBOLS("hiprtc", "Code");
  return tn_rtc_main(argc, argv, symbols, prepare);
}
