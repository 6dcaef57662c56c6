/* tenon-hiprtc REQUEST REPLY: runs hipRTC once, for the HIP plugin. */
#include "backends/gpu/rtc_program.h"

/* Some packages of HIP's headers leave this one out. */
#if __has_include(<hip/hiprtc.h>)
#include <hip/hiprtc.h>
_Static_assert((int)HIPRTC_ERROR_INVALID_OPTION == TN_RTC_ERROR_INVALID_OPTION &&
                   (int)HIPRTC_ERROR_COMPILATION == TN_RTC_ERROR_COMPILATION,
               "hipRTC's errors");
#endif

int main(int argc, char **argv) {
  static const tn_symbol symbols[] = TN_RTC_SYMBOLS("hiprtc", "Code");
  return tn_rtc_main(argc, argv, symbols, NULL);
}
