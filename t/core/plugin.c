/* Finding plugins, and refusing those that are wrong. */
#include <stdio.h>
#include <string.h>

#include "support/file.h"
#include "t/harness/fixture.h"

/* Returns a spec that names a copy of the file, then the CPU. */
static const char *install(const char *name, const char *built) {
  const char *directory = tap_directory();
  tn_text contents = {0};
  EXPECT_EQUAL(tn_file_read(tap_build_path(built), SIZE_MAX, &contents), 0);
  FILE *copy = fopen(tap_format("%s/tenon-%s.so", directory, name), "w");
  EXPECT(copy && fwrite(contents.data, 1, contents.bytes, copy) == contents.bytes && fclose(copy) == 0);
  tn_text_free(&contents);
  return tap_format("%s,cpu plugin_path='%s'", name, directory);
}

static const char FIXTURE[] = "t/core/.libs/tenon-remote.so";

static void expect_refused(const char *spec, const char *first_part, const char *second_part) {
  tenon_device *device = NULL;
  EXPECT_STATUS(tenon_device_open(spec, &device), TENON_ERR_BACKEND);
  EXPECT_MESSAGE(first_part);
  EXPECT_MESSAGE(second_part);
  EXPECT_OK(tenon_sync(tenon_device_stream(tap_open("cpu"))));
}

static void a_missing_backend_says_where_it_was_looked_for(void) {
  tenon_device *device = NULL;
  EXPECT_STATUS(tenon_device_open("cuad plugin_path=/no/such/folder", &device), TENON_ERR_NO_DEVICE);
  EXPECT_MESSAGE("no tenon-cuad.so in /no/such/folder, ");
  EXPECT(strstr(strstr(tenon_last_error(), "installed: no"), "cpu"));
}

static void a_plugin_that_is_present_but_wrong_stops_the_list(void) {
  expect_refused(install("future", FIXTURE), "tenon-future.so has plugin ABI 2", "rebuild");
  expect_refused(install("partial", FIXTURE), "tenon-partial.so", "lacks the required entry launch");
  expect_refused(install("broken", FIXTURE), "tenon_device_open: ", "the driver is broken");
  expect_refused(install("text", "config.status"), "tenon-text.so cannot be loaded", "ELF");
  expect_refused(install("library", ".libs/libtenon.so"), "is not a Tenon plugin", "tenon_backend_entry");
}

static void a_plugin_that_the_list_does_not_reach_is_not_opened(void) {
  const char *path_setting = strchr(install("text", "config.status"), ' ');
  EXPECT_CONTAINS(tenon_device_describe(tap_open(tap_format("cpu,text%s", path_setting)))->backend, "cpu");
}

static void a_shorter_table_lacks_only_what_is_optional(void) {
  tenon_device *device = tap_open(install("older", FIXTURE));
  EXPECT_CONTAINS(tenon_device_describe(device)->backend, "older");
  char text[] = "a-b-";
  EXPECT_OK(tenon_copy2d(tenon_device_stream(device), text + 1, 2, "xy", 1, 1, 2));
  EXPECT_CONTAINS(text, "axby");
  bool done = false;
  EXPECT_STATUS(tenon_stream_done(tenon_device_stream(device), &done), TENON_ERR_UNSUPPORTED);
}

static void objects_of_two_devices_do_not_mix(void) {
  tenon_device *second = tap_open("cpu:1 devices=2");
  tenon_stream *stream = tenon_device_stream(second);
  tenon_kernel *kernel = tap_kernel(tap_module("t/conformance/kernels.cu", NULL), "nothing");
  EXPECT_STATUS(tenon_launch(stream, kernel, tenon_blocks(1, 1), TENON_NO_ARGS), TENON_ERR_INVALID);
  EXPECT_MESSAGE("but the stream to cpu:1");
  EXPECT_STATUS(tenon_event_record(stream, tap_new_event()), TENON_ERR_INVALID);
}

static void two_backends_that_the_host_cannot_reach_exchange_memory(void) {
  const char *specs[] = {install("remote", FIXTURE), install("remote2", FIXTURE)};
  char *memory[2];
  tenon_stream *streams[2];
  for (int i = 0; i < 2; i++) {
    tenon_device *device = tap_open(specs[i]);
    streams[i] = tenon_device_stream(device);
    EXPECT_OK(tenon_alloc(device, TENON_MEM_DEVICE, 4, (void **)&memory[i]));
    EXPECT_OK(tenon_copy(streams[i], memory[i], i ? "----" : "abcd", 4));
  }
  char result[8] = "";
  EXPECT_OK(tenon_copy2d(streams[0], memory[1], 2, memory[0], 1, 1, 2));
  EXPECT_OK(tenon_copy(streams[1], result, memory[1], 4));
  EXPECT_CONTAINS(result, "a-b-");
  for (int i = 0; i < 2; i++) EXPECT_OK(tenon_free(memory[i]));
}

TAP_MAIN(TAP_CASE(a_missing_backend_says_where_it_was_looked_for),
         TAP_CASE(a_plugin_that_is_present_but_wrong_stops_the_list),
         TAP_CASE(a_plugin_that_the_list_does_not_reach_is_not_opened),
         TAP_CASE(a_shorter_table_lacks_only_what_is_optional), TAP_CASE(objects_of_two_devices_do_not_mix),
         TAP_CASE(two_backends_that_the_host_cannot_reach_exchange_memory))
