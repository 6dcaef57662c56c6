/* Puts the fake driver, or the real one, under the CUDA plugin. */
#include "t/cuda/driver.h"

#include <dlfcn.h>
#include <string.h>

#include "support/file.h"

enum { MAPS_LIMIT_BYTES = 16 << 20 };

/* The loader gives the plugin a library that is open already, if it has the name asked for. */
fake_control *use_fake(void) {
  static fake_control *fake;
  static fake_control defaults;
  if (!fake) {
    void *library = dlopen(tap_build_path("t/cuda/fake/.libs/libcuda.so.1"), RTLD_NOW | RTLD_LOCAL);
    EXPECT_THAT(library, "%s", dlerror());
    fake = dlsym(library, "fake_cuda");
    defaults = *fake;
  }
  defaults.live_count = fake->live_count;
  memcpy(defaults.retained, fake->retained, sizeof defaults.retained);
  *fake = defaults;
  return fake;
}

tenon_device *use_gpu(void) {
  int count = 0;
  if (tenon_device_count("cuda", &count) == TENON_ERR_NO_DEVICE) SKIP("needs a GPU: %s", tenon_last_error());
  return tap_open("cuda");
}

void expect_fake_is_clean(const fake_control *fake) {
  EXPECT_THAT(!fake->violation[0], "%s", fake->violation);
  EXPECT_EQUAL(fake->live_count, 0);
  for (int device = 0; device < FAKE_DEVICE_COUNT; device++) EXPECT_EQUAL(fake->retained[device], 0);
}

any_function *driver_function(const char *name) {
  void *address = dlsym(dlopen("libcuda.so.1", RTLD_NOW | RTLD_LOCAL), name);
  EXPECT_THAT(address, "the driver has no %s", name);
  any_function *function = NULL;
  memcpy((void *)&function, (const void *)&address, sizeof function);
  return function;
}

CUcontext current_context(void) {
  CUcontext context = NULL;
  EXPECT_EQUAL(DRIVER(cuCtxGetCurrent)(&context), CUDA_SUCCESS);
  return context;
}

tenon_module *load_module(tenon_device *device, const char *relative, const char *const *options) {
  tenon_module *module = NULL;
  EXPECT_OK(tenon_module_load(device, tap_source_path(relative), options, &module));
  tap_defer(tap_destroy_module, module);
  return module;
}

bool is_mapped(const char *part) {
  tn_text maps = {0};
  EXPECT_EQUAL(tn_file_read("/proc/self/maps", MAPS_LIMIT_BYTES, &maps), 0);
  bool found = strstr(tn_text_string(&maps), part) != NULL;
  tn_text_free(&maps);
  return found;
}
