/* The CPU backend, changed in one way. The name that its file has been given says how. */
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <tenon/backend.h>
#include <unistd.h>

#include "support/text.h"

static const tenon_services *core;
static const tenon_backend *cpu;
static tenon_backend table;

/* Core then takes the routes that it takes for a GPU: staging, its own copy kernel, fills by doubling. */
static tenon_status open_as_remote(const tenon_settings *settings, int index, tenon_device_traits *traits,
                                   void **device) {
  tenon_status status = cpu->device_open(settings, index, traits, device);
  traits->host_addressable = false;
  traits->max_fill_bytes = 4;
  return status;
}

static tenon_status count_as_broken(const tenon_settings *settings, int *count) {
  (void)settings;
  *count = 0;
  return core->fail(TENON_ERR_BACKEND, "the driver is broken");
}

/* ---- Mistakes that `tenon selftest` must find ---- */

static tenon_status copy_too_little(void *stream, void *dst, const void *src, size_t bytes) {
  return cpu->copy(stream, dst, src, bytes > 1 ? bytes - 1 : bytes);
}

static tenon_status wait_for_nothing(void *stream, void *event) {
  (void)stream, (void)event;
  return TENON_OK;
}

static tenon_status launch_one_block(void *stream, void *kernel, const tenon_shape *shape, void **values) {
  tenon_shape smaller = *shape;
  smaller.grid.x = 1;
  return cpu->launch(stream, kernel, &smaller, values);
}

static tenon_status crash_in_sync(void *event) {
  (void)event;
  abort();
}

static tenon_status hang_in_sync(void *event) {
  while (event) pause();
  return TENON_OK;
}

static void make_mistake(const char *file) {
  if (strstr(file, "tenon-truncating")) table.copy = copy_too_little;
  if (strstr(file, "tenon-impatient")) table.stream_wait = wait_for_nothing;
  if (strstr(file, "tenon-lazy")) table.launch = launch_one_block;
  if (strstr(file, "tenon-crashing")) table.event_sync = crash_in_sync;
  if (strstr(file, "tenon-hanging")) table.event_sync = hang_in_sync;
}

const tenon_backend *tenon_backend_entry(const tenon_services *services) {
  char *path = tn_format("%s/.libs/tenon-cpu.so", getenv("TAP_BUILD_DIR"));
  void *address = dlsym(dlopen(path, RTLD_NOW), "tenon_backend_entry");
  free(path);
  const tenon_backend *(*entry)(const tenon_services *) = NULL;
  memcpy(&entry, &address, sizeof entry);
  core = services;
  cpu = entry(services);
  table = *cpu;

  Dl_info self;
  dladdr(&table, &self);
  if (strstr(self.dli_fname, "tenon-future")) table.abi++;
  if (strstr(self.dli_fname, "tenon-partial")) table.launch = NULL;
  if (strstr(self.dli_fname, "tenon-older")) table.size = offsetof(tenon_backend, stream_native);
  if (strstr(self.dli_fname, "tenon-broken")) table.device_count = count_as_broken;
  if (strstr(self.dli_fname, "tenon-remote")) {
    table.device_open = open_as_remote;
    table.copy_strided = NULL;
  }
  make_mistake(self.dli_fname);
  return &table;
}
