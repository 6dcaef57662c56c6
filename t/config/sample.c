/* A clean place to read a configuration in, and a backend's table with a key of each type. */
#include "t/config/sample.h"

#include <stdio.h>
#include <unistd.h>

static const char *const STYLES[] = {"off", "on", "very-fast", NULL};

const tenon_setting SAMPLE_TABLE[] = {
    {.name = "threads", .type = TENON_SETTING_INTEGER, .fallback = "0", .most = 4096},
    {.name = "check", .type = TENON_SETTING_SWITCH, .fallback = "off"},
    {.name = "stack", .type = TENON_SETTING_BYTES, .fallback = "64K", .least = 1024, .most = INT64_MAX},
    {.name = "style", .type = TENON_SETTING_CHOICE, .fallback = "off", .choices = STYLES},
    {.name = "flags", .type = TENON_SETTING_TEXT, .flags = TENON_SETTING_TRUSTED},
    {.name = "compiler", .type = TENON_SETTING_PROGRAM, .flags = TENON_SETTING_TRUSTED, .fallback = "c++"},
    {.name = "dump", .type = TENON_SETTING_PATH},
    {.name = "folders", .type = TENON_SETTING_PATHS},
    {.name = NULL}};

static tn_config *config;
static const tenon_settings *toy;

static void forget_config(void) {
  tn_config_free(config);
  config = NULL;
}

static void leave(void *unused) {
  (void)unused;
  forget_config();
  if (chdir("/") != 0) abort();
}

static void unset_variables(const char *part) {
  for (size_t i = 0; environ[i];) {
    const char *name = tap_format("%.*s", (int)strcspn(environ[i], "="), environ[i]);
    i = strstr(name, part) && unsetenv(name) == 0 ? 0 : i + 1;
  }
}

const char *sample_enter(void) {
  if (chdir(tap_directory()) != 0) abort();
  tap_defer(leave, NULL);
  char *here = getcwd(NULL, 0);
  tap_defer(free, here);
  unset_variables("TENON_");
  unset_variables("XDG_");
  unset_variables("LOCAL");
  setenv("HOME", tap_format("%s/home", here), 1);
  return here;
}

void sample_write_bytes(const void *data, size_t bytes) {
  remove("job.conf"); /* a file system may flush a file that is written over */
  FILE *file = fopen("job.conf", "wb");
  if (!file || fwrite(data, 1, bytes, file) != bytes || fclose(file) != 0) abort();
  setenv("TENON_CONFIG", "job.conf", 1);
}

void sample_write(const char *text) { sample_write_bytes(text, strlen(text)); }

tenon_status sample_read(const char *spec) {
  forget_config();
  tenon_status status = tn_config_read(spec, &config);
  return status == TENON_OK ? tn_config_section(config, "toy", SAMPLE_TABLE, true, &toy) : status;
}

tn_config *sample_config(void) { return config; }

static const tenon_settings *section_of(const char *key) {
  for (const tenon_setting *setting = SAMPLE_TABLE; setting->name; setting++) {
    if (strcmp(setting->name, key) == 0) return toy;
  }
  return tn_config_core(config);
}

const char *sample_text(const char *key) { return tn_setting_text(section_of(key), key); }
const char *sample_origin(const char *key) { return tn_setting_origin(section_of(key), key); }
int64_t sample_number(const char *key) { return tn_setting_number(section_of(key), key); }
