/* Compiling, loading and launching. */
#include <stdlib.h>
#include <string.h>

#include "simple.h"

/* A module, or one of its kernels, which it chains. */
typedef struct member {
  void *in_engine;
  const tenon_kernel_record *record;
  struct member *next;
} member;

/* These two may be called without a device. */
static tenon_status compiler_describe(const tenon_settings *settings, const char *target,
                                      tenon_compiler_traits *traits) {
  if (!engine) return core->fail(TENON_ERR_INVALID, "the simple backend has no compiler");
  return engine->compiler_describe(settings, target, traits);
}

static tenon_status compile(const tenon_settings *settings, const tenon_compile_job *job, tenon_product *product) {
  return engine->compile(settings, job, product);
}

static tenon_status module_load(void *handle, const void *image, size_t bytes, void **module_out) {
  const simple_device *device = handle;
  member *module = calloc(1, sizeof *module);
  if (!module) return OUT_OF_MEMORY();
  tenon_status status = engine->module_load(device->in_engine, image, bytes, &module->in_engine);
  if (status == TENON_OK) {
    *module_out = module;
  } else {
    free(module);
  }
  return status;
}

static void module_unload(void *handle) {
  member *module = handle;
  engine->module_unload(module->in_engine);
  for (member *next; module; module = next) {
    next = module->next;
    free(module);
  }
}

static tenon_status module_kernel(void *handle, const tenon_kernel_record *record, tenon_kernel_traits *traits,
                                  void **kernel_out) {
  member *module = handle;
  member *kernel = malloc(sizeof *kernel);
  if (!kernel) return OUT_OF_MEMORY();
  *kernel = (member){.record = record, .next = module->next};
  *kernel_out = module->next = kernel;
  return engine->module_kernel(module->in_engine, record, traits, &kernel->in_engine);
}

static tenon_status module_variable(void *handle, const char *symbol, void **pointer, size_t *bytes) {
  const member *module = handle;
  return engine->module_variable(module->in_engine, symbol, pointer, bytes);
}

typedef struct {
  void *kernel;
  tenon_shape shape;
  void **values; /* the bytes that they point to follow them */
} launching;

static tenon_status run_launch(void *engine_stream, void *state) {
  const launching *job = state;
  tenon_status status = engine->launch(engine_stream, job->kernel, &job->shape, job->values);
  free((void *)job->values);
  return status == TENON_OK ? engine->stream_sync(engine_stream) : status;
}

/* The values are valid during the call only, and the kernel's record gives their sizes. */
static tenon_status launch(void *stream, void *handle, const tenon_shape *shape, void **values) {
  const member *kernel = handle;
  const tenon_parameter *parameters = kernel->record->parameters;
  const size_t count = kernel->record->parameter_count;
  size_t bytes = (count + 1) * sizeof(void *);
  for (size_t i = 0; i < count; i++) bytes += parameters[i].bytes;
  launching job = {kernel->in_engine, *shape, (void **)malloc(bytes)};
  if (!job.values) return OUT_OF_MEMORY();

  char *next = (char *)(job.values + count);
  for (size_t i = 0; i < count; next += parameters[i++].bytes)
    job.values[i] = memcpy(next, values[i], parameters[i].bytes);
  tenon_status status = simple_queue(stream, run_launch, &job, sizeof job);
  if (status != TENON_OK) free((void *)job.values);
  return status;
}

void add_kernel_entries(tenon_backend *table) {
  table->compiler_describe = compiler_describe;
  table->compile = compile;
  table->module_load = module_load;
  table->module_unload = module_unload;
  table->module_kernel = module_kernel;
  table->module_variable = module_variable;
  table->launch = launch;
}
