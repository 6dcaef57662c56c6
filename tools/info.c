/* tenon info: opens the configured device as a program would, and describes it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tools/command.h"
#include "tools/output.h"
#include "tools/print.h"

static const char *const FEATURES[] = {"kernels", "managed", "concurrent-managed", "cooperative", "graphs",
                                       "sharing", NULL};
static const char *const LEVELS[] = {
    [TENON_SUPPORT_NONE] = "none", [TENON_SUPPORT_EXPERIMENTAL] = "experimental", [TENON_SUPPORT_FULL] = "full"};

typedef struct {
  tenon_device *device;
  int device_count;
  size_t free_bytes;
} report;

static void print_text(const report *facts) {
  const tenon_device_info *info = tenon_device_describe(facts->device);
  printf("selected: %s:%d\n", info->backend, info->index);
  printf("name: %s\n", info->name);
  printf("target: %s\n", info->target);
  printf("devices: %d\n", facts->device_count);
  printf("memory: %s, %s free\n", spell_size(info->memory_bytes).text, spell_size(facts->free_bytes).text);
  printf("compute units: %u\n", info->compute_units);
  printf("warp: %u threads\n", info->warp_size);
  printf("block: up to %u threads and %s of shared memory\n", info->max_block_threads,
         spell_size(info->max_shared_bytes).text);
  for (const char *const *feature = FEATURES; *feature; feature++) {
    const char *reason = "";
    tenon_support level = tenon_device_supports(facts->device, *feature, &reason);
    printf("%s: %s", *feature, LEVELS[level]);
    if (level != TENON_SUPPORT_FULL) printf(" (%s)", reason);
    putchar('\n');
  }
  if (info->passed_over[0]) printf("passed over: %s\n", info->passed_over);
  printf("version: %s\n", tenon_version());
}

static void print_string_field(const char *name, const char *value) {
  printf("  \"%s\": ", name);
  print_json_string(value);
  puts(",");
}

static void print_number_field(const char *name, size_t value) { printf("  \"%s\": %zu,\n", name, value); }

static void print_json(const report *facts) {
  const tenon_device_info *info = tenon_device_describe(facts->device);
  puts("{");
  print_string_field("version", tenon_version());
  printf("  \"selected\": \"%s:%d\",\n", info->backend, info->index);
  print_string_field("backend", info->backend);
  print_number_field("index", (size_t)info->index);
  print_string_field("name", info->name);
  print_string_field("target", info->target);
  print_string_field("passed_over", info->passed_over);
  print_number_field("device_count", (size_t)facts->device_count);
  print_number_field("memory_bytes", info->memory_bytes);
  print_number_field("free_bytes", facts->free_bytes);
  print_number_field("max_shared_bytes", info->max_shared_bytes);
  print_number_field("warp_size", info->warp_size);
  print_number_field("max_block_threads", info->max_block_threads);
  print_number_field("compute_units", info->compute_units);
  puts("  \"features\": {");
  for (const char *const *feature = FEATURES; *feature; feature++) {
    const char *reason = "";
    tenon_support level = tenon_device_supports(facts->device, *feature, &reason);
    printf("    \"%s\": {\"support\": \"%s\", \"reason\": ", *feature, LEVELS[level]);
    print_json_string(level == TENON_SUPPORT_FULL ? "" : reason);
    puts(feature[1] ? "}," : "}");
  }
  puts("  }\n}");
}

int command_info(const char *spec, char **words) {
  bool as_json = words[0] && strcmp(words[0], "--json") == 0;
  if (words[as_json]) return fail_usage("info does not take \"%s\"", words[as_json]);
  if (!trace_spares_files(spec)) return EXIT_FAILURE;

  report facts = {0};
  tenon_status status = tenon_device_open(spec, &facts.device);
  if (status == TENON_OK) status = tenon_device_count(spec, &facts.device_count);
  if (status == TENON_OK) status = tenon_device_free_bytes(facts.device, &facts.free_bytes);
  if (status == TENON_OK) (as_json ? print_json : print_text)(&facts);
  tenon_device_close(facts.device);
  return status == TENON_OK ? EXIT_SUCCESS : fail_in_library();
}
