/* libtenon loaded as Python and Julia load it: by dlopen, with its symbols kept local. Prints TAP by itself, since the
 * harness links the library. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tenon.h>
#include <unistd.h>

#define FIND(name)                              \
  __typeof__(name) *name##_ = NULL;             \
  void *name##_address = dlsym(library, #name); \
  memcpy(&name##_, &name##_address, sizeof name##_address)

static bool copies_through_the_cpu_plugin(void) {
  void *library = dlopen(BUILT_LIBRARY, RTLD_NOW | RTLD_LOCAL);
  if (!library) return false;
  FIND(tenon_device_open);
  FIND(tenon_device_stream);
  FIND(tenon_copy);
  FIND(tenon_device_close);
  tenon_device *device = NULL;
  char copy[4] = "";
  bool copied = !dlsym(RTLD_DEFAULT, "tenon_copy") && tenon_device_open_("cpu", &device) == TENON_OK &&
                tenon_copy_(tenon_device_stream_(device), copy, "abc", sizeof copy) == TENON_OK;
  tenon_device_close_(device);
  return dlclose(library) == 0 && copied && strcmp(copy, "abc") == 0;
}

int main(void) {
  if (access(BUILT_LIBRARY, F_OK) != 0) return puts("1..0 # SKIP this build has no shared libraries") < 0;
  setenv("TENON_CONFIG", "/dev/null", 1);
  setenv("XDG_CONFIG_HOME", "/no-config", 1);
  printf("%s 1 - works-when-loaded-locally\n", copies_through_the_cpu_plugin() ? "ok" : "not ok");
  printf("%s 2 - works-again-after-dlclose\n1..2\n", copies_through_the_cpu_plugin() ? "ok" : "not ok");
  return EXIT_SUCCESS;
}
