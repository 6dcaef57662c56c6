/* What cases commonly need. Each thing is released when the case ends; a failure to make it fails the case. */
#ifndef TN_T_HARNESS_FIXTURE_H
#define TN_T_HARNESS_FIXTURE_H

#include <stdint.h>

#include "t/harness/tap.h"

#define OPTIONS(...) ((const char *const[]){__VA_ARGS__, NULL})

const char *tap_format(const char *format, ...) TN_PRINTF(1);

/* A path under the top of the source tree, or of the build tree. In a static build, asking for a shared library
 * skips the case. */
const char *tap_source_path(const char *relative);
const char *tap_build_path(const char *relative);

/* A new, empty folder. */
const char *tap_directory(void);

/* Writes a file, with the folders above it, and returns its path. */
const char *tap_write_file(const char *directory, const char *name, const char *text);

/* For tap_defer, of what the functions here did not make. */
void tap_free_memory(void *pointer);
void tap_destroy_stream(void *stream);
void tap_destroy_module(void *module);
void tap_destroy_graph(void *graph);

/* Zeroed ordinary memory, and memory of tap_device(). */
void *tap_host_memory(size_t bytes);
void *tap_memory(tenon_memory kind, size_t bytes);

/* Device memory that holds a copy of `data`, and ordinary memory that holds a copy of the device's. */
void *tap_upload(const void *data, size_t bytes);
void *tap_download(const void *data, size_t bytes);

tenon_device *tap_open(const char *spec);
tenon_stream *tap_new_stream(void);
tenon_event *tap_new_event(void);

/* A module of tap_device(), from a file under the top of the source tree. */
tenon_module *tap_module(const char *relative, const char *const *options);
tenon_kernel *tap_kernel(tenon_module *module, const char *name);

/* Skips the case, with the device's reason, unless tap_device() has the feature. */
void tap_need(const char *feature);

/* The next number of a seeded sequence. */
uint64_t tap_random(uint64_t *state);

#endif
