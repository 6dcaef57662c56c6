/* The entry function, the settings and the device. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#include "simple.h"

#ifndef CPU_PLUGIN
#define CPU_PLUGIN "tenon-cpu.so"
#endif

enum { SETTING_LIMIT = 64 };

const tenon_services *core;
const tenon_backend *engine;

/* The section [simple] of tenon.conf. The engine's settings follow this one. */
static tenon_setting settings_table[SETTING_LIMIT] = {{.name = "capacity",
                                                       .type = TENON_SETTING_BYTES,
                                                       .fallback = "8 GiB",
                                                       .help = "how much memory the device has",
                                                       .least = 1,
                                                       .most = INT64_MAX}};

/* TENON_ERR_NO_DEVICE says "absent", and core goes on to the next backend of the list. */
static tenon_status device_count(const tenon_settings *settings, int *count) {
  (void)settings;
  *count = 1;
  return engine ? TENON_OK : core->fail(TENON_ERR_NO_DEVICE, "%s does not load", CPU_PLUGIN);
}

static tenon_status device_open(const tenon_settings *settings, int index, tenon_device_traits *traits,
                                void **device_out) {
  simple_device *device = calloc(1, sizeof *device);
  if (!device) return OUT_OF_MEMORY();
  /* The engine fills in the target, and the limits of a launch. */
  tenon_status status = engine->device_open(settings, index, traits, &device->in_engine);
  if (status != TENON_OK) {
    free(device);
    return status;
  }
  device->capacity_bytes = (size_t)core->setting_number(settings, "capacity");
  snprintf(traits->name, sizeof traits->name, "A simple device");
  traits->memory_bytes = device->capacity_bytes;
  traits->max_fill_bytes = SIMPLE_PATTERN_BYTES;
  traits->host_addressable = true;
  core->log(settings, "the simple device has %zu bytes", device->capacity_bytes);
  *device_out = device;
  return TENON_OK;
}

static void device_close(void *handle) {
  simple_device *device = handle;
  engine->device_close(device->in_engine);
  free(device);
}

static tenon_support device_supports(void *device, const char *feature, const char **reason) {
  (void)device, (void)feature;
  *reason = "the simple backend leaves it out";
  return TENON_SUPPORT_NONE;
}

/* A real backend opens its driver later, in device_count. This one needs the engine's settings now. */
static void open_engine(void) {
  void *library = dlopen(CPU_PLUGIN, RTLD_NOW | RTLD_LOCAL);
  __typeof__(&tenon_backend_entry) entry = NULL;
  if (library) *(void **)&entry = dlsym(library, "tenon_backend_entry");
  if (entry) engine = entry(core);
  for (size_t i = 0; engine && engine->settings[i].name && i + 2 < SETTING_LIMIT; i++)
    settings_table[i + 1] = engine->settings[i];
}

const tenon_backend *tenon_backend_entry(const tenon_services *services) {
  static tenon_backend table = {.size = sizeof table,
                                .abi = TENON_BACKEND_ABI,
                                .settings = settings_table,
                                .device_count = device_count,
                                .device_open = device_open,
                                .device_close = device_close,
                                .device_supports = device_supports};
  core = services;
  open_engine();
  table.build_id = engine ? engine->build_id : "none";
  add_memory_entries(&table);
  add_stream_entries(&table);
  add_kernel_entries(&table);
  return &table;
}
