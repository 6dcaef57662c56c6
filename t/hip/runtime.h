/* Puts the fake HIP runtime under the HIP plugin. */
#ifndef TN_T_HIP_RUNTIME_H
#define TN_T_HIP_RUNTIME_H

#include <dlfcn.h>

#include "t/cuda/driver.h"
#include "t/hip/compiler.h"
#include "t/hip/fake.h"

static fake_control *fake;
static fake_hip_control *fake_runtime;
static void *fake_library;

/* For the rest of the process; resets the knobs. */
static inline void use_fake_runtime(void) {
  fake = use_fake();
  fake_library = dlopen(tap_build_path("t/hip/.libs/libamdhip64.so.6"), RTLD_NOW | RTLD_LOCAL);
  EXPECT_THAT(fake_library, "%s", dlerror());
  fake_runtime = dlsym(fake_library, "fake_hip");
  *fake_runtime = (fake_hip_control){.version = FAKE_HIP_VERSION};
}

static inline void expect_no_breach(void) { EXPECT_THAT(!fake->violation[0], "%s", fake->violation); }

static inline tenon_device *open_fake(const char *spec) {
  use_fake_runtime();
  return tap_open(spec);
}

#endif
