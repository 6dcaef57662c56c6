/* What the tests that need the real hipRTC share. */
#ifndef TN_T_HIP_COMPILER_H
#define TN_T_HIP_COMPILER_H

#include <string.h>

#include "t/harness/fixture.h"

/* Skips the case unless hipRTC is installed. */
static inline void need_compiler(void) {
  tenon_status status = tenon_precompile("hip", "gfx90a", &(tenon_source){.text = ""}, NULL, NULL);
  if (status == TENON_ERR_COMPILE && strstr(tenon_last_error(), "is not under")) SKIP("%s", tenon_last_error());
  if (status != TENON_OK) tap_fail(__FILE__, __LINE__, "%s", tenon_last_error());
}

#endif
