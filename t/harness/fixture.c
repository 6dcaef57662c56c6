/* What cases commonly need. */
#include "t/harness/fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/file.h"
#include "support/temporary.h"

/* Not an expectation: a case that only sets things up still expects nothing. */
#define SET_UP(condition, reason) ((condition) ? (void)0 : tap_fail(__FILE__, __LINE__, "%s", reason))
#define SET_UP_OK(call) SET_UP((call) == TENON_OK, tenon_last_error())

static void *freed_later(void *memory) {
  SET_UP(memory, "out of memory");
  tap_defer(free, memory);
  return memory;
}

const char *tap_format(const char *format, ...) {
  tn_text text = {0};
  va_list values;
  va_start(values, format);
  tn_text_vprintf(&text, format, values);
  va_end(values);
  return freed_later(tn_text_take(&text));
}

const char *tap_source_path(const char *relative) { return tap_format("%s/%s", getenv("TAP_SOURCE_DIR"), relative); }

const char *tap_build_path(const char *relative) {
  const char *top = getenv("TAP_BUILD_DIR");
  if (strstr(relative, ".so") && access(tap_format("%s/.libs/libtenon.so", top), F_OK) != 0) {
    SKIP("this build has no shared libraries");
  }
  return tap_format("%s/%s", top, relative);
}

static void remove_tree(void *path) { tn_remove_tree(path); }

const char *tap_directory(void) {
  const char *parent = getenv("TMPDIR");
  char *path = freed_later(tn_format("%s/tenon-test-XXXXXX", parent ? parent : "/tmp"));
  SET_UP(mkdtemp(path), "cannot make a temporary folder");
  tap_defer(remove_tree, path);
  return path;
}

const char *tap_write_file(const char *directory, const char *name, const char *text) {
  const char *path = tap_format("%s/%s", directory, name);
  SET_UP(tn_make_directories(freed_later(tn_directory_of(path))) == 0, "cannot make the file's folder");
  FILE *file = fopen(path, "w");
  SET_UP(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write the file");
  return path;
}

void *tap_host_memory(size_t bytes) { return freed_later(calloc(bytes ? bytes : 1, 1)); }

void tap_free_memory(void *pointer) { tenon_free(pointer); }

void *tap_memory(tenon_memory kind, size_t bytes) {
  void *pointer = NULL;
  SET_UP_OK(tenon_alloc(tap_device(), kind, bytes, &pointer));
  tap_defer(tap_free_memory, pointer);
  return pointer;
}

void *tap_upload(const void *data, size_t bytes) {
  void *copy = tap_memory(TENON_MEM_DEVICE, bytes);
  SET_UP_OK(tenon_copy(tap_stream(), copy, data, bytes));
  return copy;
}

void *tap_download(const void *data, size_t bytes) {
  void *copy = tap_host_memory(bytes);
  SET_UP_OK(tenon_copy(tap_stream(), copy, data, bytes));
  return copy;
}

static void close_device(void *device) { tenon_device_close(device); }
void tap_destroy_stream(void *stream) { tenon_stream_destroy(stream); }
static void destroy_event(void *event) { tenon_event_destroy(event); }
void tap_destroy_module(void *module) { tenon_module_destroy(module); }

void tap_destroy_graph(void *graph) { tenon_graph_destroy(graph); }

tenon_device *tap_open(const char *spec) {
  tenon_device *device = NULL;
  SET_UP_OK(tenon_device_open(spec, &device));
  tap_defer(close_device, device);
  return device;
}

tenon_stream *tap_new_stream(void) {
  tenon_stream *stream = NULL;
  SET_UP_OK(tenon_stream_create(tap_device(), &stream));
  tap_defer(tap_destroy_stream, stream);
  return stream;
}

tenon_event *tap_new_event(void) {
  tenon_event *event = NULL;
  SET_UP_OK(tenon_event_create(tap_device(), &event));
  tap_defer(destroy_event, event);
  return event;
}

tenon_module *tap_module(const char *relative, const char *const *options) {
  tenon_module *module = NULL;
  SET_UP_OK(tenon_module_load(tap_device(), tap_source_path(relative), options, &module));
  tap_defer(tap_destroy_module, module);
  return module;
}

tenon_kernel *tap_kernel(tenon_module *module, const char *name) {
  tenon_kernel *kernel = NULL;
  SET_UP_OK(tenon_module_kernel(module, name, &kernel));
  return kernel;
}

void tap_need(const char *feature) {
  const char *reason = NULL;
  if (tenon_device_supports(tap_device(), feature, &reason) == TENON_SUPPORT_NONE) SKIP("no %s: %s", feature, reason);
}

uint64_t tap_random(uint64_t *state) { /* SplitMix64 */
  uint64_t bits = *state += 0x9e3779b97f4a7c15U;
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}
