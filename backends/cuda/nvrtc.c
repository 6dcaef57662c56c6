/* Opens NVRTC, and runs it once on a program, within a time limit.
 *
 * NVRTC runs on a thread of its own. That gives it a deep stack, and lets the caller leave at the deadline, since NVRTC
 * checks whether to stop only between its phases. */
#include "backends/cuda/nvrtc.h"

#include <dlfcn.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/file.h"

enum { STACK_BYTES = 256 << 20, RELEASES_PER_MAJOR = 100 };

#define CALL(field, name) \
  { name, offsetof(tn_nvrtc, field) }
static const tn_symbol symbols[] = {
    CALL(version, "nvrtcVersion"),
    CALL(error_text, "nvrtcGetErrorString"),
    CALL(create, "nvrtcCreateProgram"),
    CALL(destroy, "nvrtcDestroyProgram"),
    CALL(add_expression, "nvrtcAddNameExpression"),
    CALL(compile, "nvrtcCompileProgram"),
    CALL(lowered_name, "nvrtcGetLoweredName"),
    CALL(log_bytes, "nvrtcGetProgramLogSize"),
    CALL(log, "nvrtcGetProgramLog"),
    CALL(image_bytes, "nvrtcGetCUBINSize"),
    CALL(image, "nvrtcGetCUBIN"),
    {NULL, 0},
};
static const tn_symbol optional_symbols[] = {CALL(set_stop_check, "nvrtcSetFlowCallback"), {NULL, 0}};

/* Shared by the caller and the compiler's thread. The last to be done with it frees it. */
typedef struct {
  tn_nvrtc nvrtc;
  nvrtcProgram program;
  tn_strings option_text;
  const char **options;
  int option_count;
  pthread_mutex_t lock;
  pthread_cond_t changed;
  bool finished;
  atomic_bool abandoned;
  nvrtcResult result;
} compilation;

void tn_strings_add(tn_strings *strings, const char *format, ...) {
  va_list values;
  va_start(values, format);
  tn_text_vprintf(strings, format, values);
  va_end(values);
  tn_text_add_bytes(strings, "", 1);
}

const char *tn_strings_next(const tn_strings *strings, const char *previous) {
  size_t offset = previous ? (size_t)(previous - strings->data) + strlen(previous) + 1 : 0;
  return offset < strings->bytes ? strings->data + offset : NULL;
}

/* NVRTC opens its built-ins by bare name, which fails outside the loader's path unless they are open already. */
static void open_built_ins(const char *path, int major, int minor) {
  char built_ins[PATH_MAX];
  snprintf(built_ins, sizeof built_ins, "%.*slibnvrtc-builtins.so.%d.%d", (int)(tn_base_name(path) - path), path, major,
           minor);
  (void)dlopen(built_ins, RTLD_NOW | RTLD_LOCAL);
}

tenon_status tn_nvrtc_open(const char *path, tn_nvrtc *nvrtc) {
  *nvrtc = (tn_nvrtc){0};
  void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  if (!library)
    return tn_cuda_fail(TENON_ERR_COMPILE, "NVRTC does not load (%s); reinstall the CUDA toolkit", dlerror());
  const char *missing = tn_symbols_bind(library, symbols, nvrtc);
  if (missing) return tn_cuda_fail(TENON_ERR_COMPILE, "%s has no %s; reinstall the CUDA toolkit", path, missing);
  tn_symbols_bind(library, optional_symbols, nvrtc);
  int major = 0, minor = 0;
  nvrtc->version(&major, &minor);
  nvrtc->release = major * RELEASES_PER_MAJOR + minor;
  open_built_ins(path, major, minor);
  return TENON_OK;
}

static tenon_status check(const tn_nvrtc *nvrtc, nvrtcResult result) {
  if (result == NVRTC_SUCCESS) return TENON_OK;
  if (result == NVRTC_ERROR_OUT_OF_MEMORY) return tn_cuda_out_of_memory();
  return tn_cuda_fail(TENON_ERR_BACKEND, "NVRTC gave %s", nvrtc->error_text(result));
}

static compilation *new_compilation(const tn_nvrtc *nvrtc) {
  compilation *work = calloc(1, sizeof *work);
  if (!work) return NULL;
  work->nvrtc = *nvrtc;
  pthread_condattr_t attributes;
  pthread_condattr_init(&attributes);
  pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
  pthread_cond_init(&work->changed, &attributes);
  pthread_condattr_destroy(&attributes);
  pthread_mutex_init(&work->lock, NULL);
  return work;
}

static void free_compilation(compilation *work) {
  if (work->program) work->nvrtc.destroy(&work->program);
  pthread_cond_destroy(&work->changed);
  pthread_mutex_destroy(&work->lock);
  tn_text_free(&work->option_text);
  free((void *)work->options);
  free(work);
}

static bool copy_options(compilation *work, const tn_strings *options) {
  size_t count = 0;
  for (const char *option = NULL; (option = tn_strings_next(options, option));) count++;
  tn_text_add_bytes(&work->option_text, options->data, options->bytes);
  work->options = (const char **)calloc(count + 1, sizeof *work->options);
  if (!work->options || work->option_text.failed) return false;
  for (const char *option = NULL; (option = tn_strings_next(&work->option_text, option));) {
    work->options[work->option_count++] = option;
  }
  return true;
}

static int should_stop(void *context, void *reserved) {
  compilation *work = context;
  (void)reserved;
  return work->abandoned;
}

static tenon_status prepare(compilation *work, const tn_nvrtc_input *input) {
  if (input->options.failed || input->expressions.failed || !copy_options(work, &input->options))
    return tn_cuda_out_of_memory();
  const tn_nvrtc *nvrtc = &work->nvrtc;
  nvrtcResult result = nvrtc->create(&work->program, input->text, input->name, 0, NULL, NULL);
  for (const char *expression = NULL; !result && (expression = tn_strings_next(&input->expressions, expression));) {
    result = nvrtc->add_expression(work->program, expression);
  }
  if (!result && nvrtc->set_stop_check) result = nvrtc->set_stop_check(work->program, should_stop, work);
  return check(nvrtc, result);
}

static void *compile_on_thread(void *context) {
  compilation *work = context;
  work->result = work->nvrtc.compile(work->program, work->option_count, work->options);
  pthread_mutex_lock(&work->lock);
  work->finished = true;
  bool abandoned = work->abandoned;
  pthread_cond_signal(&work->changed);
  pthread_mutex_unlock(&work->lock);
  if (abandoned) free_compilation(work);
  return NULL;
}

/* The thread takes none of the application's signals. */
static tenon_status start_thread(compilation *work, pthread_t *thread) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, STACK_BYTES);
  sigset_t all, callers;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &callers);
  int error = pthread_create(thread, &attributes, compile_on_thread, work);
  pthread_sigmask(SIG_SETMASK, &callers, NULL);
  pthread_attr_destroy(&attributes);
  return error ? tn_cuda_fail(TENON_ERR_NO_MEMORY, "cannot start a thread for NVRTC: %s", strerror(error)) : TENON_OK;
}

/* False if the deadline came first: the work then belongs to its thread. */
static bool finish(compilation *work, pthread_t thread, double deadline_seconds) {
  const double nanoseconds_per_second = 1e9;
  struct timespec deadline = {.tv_sec = (time_t)deadline_seconds};
  deadline.tv_nsec = (long)((deadline_seconds - (double)deadline.tv_sec) * nanoseconds_per_second);

  pthread_mutex_lock(&work->lock);
  for (int error = 0; !work->finished && !error;)
    error = pthread_cond_timedwait(&work->changed, &work->lock, &deadline);
  bool finished = work->finished;
  work->abandoned = !finished;
  pthread_mutex_unlock(&work->lock);
  if (finished) {
    pthread_join(thread, NULL);
  } else {
    pthread_detach(thread);
  }
  return finished;
}

static nvrtcResult fetch(nvrtcProgram program, nvrtcResult (*get_bytes)(nvrtcProgram, size_t *),
                         nvrtcResult (*get)(nvrtcProgram, char *), char **data, size_t *bytes) {
  nvrtcResult result = get_bytes(program, bytes);
  if (result) return result;
  *data = calloc(*bytes + 1, 1);
  if (!*data) return NVRTC_ERROR_OUT_OF_MEMORY;
  return *bytes ? get(program, *data) : NVRTC_SUCCESS;
}

static tenon_status collect(const compilation *work, const tn_nvrtc_input *input, tn_nvrtc_output *output) {
  const tn_nvrtc *nvrtc = &work->nvrtc;
  if (work->result == NVRTC_ERROR_OUT_OF_MEMORY) return tn_cuda_out_of_memory();
  size_t log_bytes = 0;
  nvrtcResult result = fetch(work->program, nvrtc->log_bytes, nvrtc->log, &output->log, &log_bytes);
  output->accepted = work->result == NVRTC_SUCCESS;
  if (result || !output->accepted) return check(nvrtc, result || *output->log ? result : work->result);

  result = fetch(work->program, nvrtc->image_bytes, nvrtc->image, &output->image, &output->image_bytes);
  for (const char *expression = NULL; !result && (expression = tn_strings_next(&input->expressions, expression));) {
    const char *symbol = "";
    result = nvrtc->lowered_name(work->program, expression, &symbol);
    tn_strings_add(&output->symbols, "%s", symbol);
  }
  return output->symbols.failed ? tn_cuda_out_of_memory() : check(nvrtc, result);
}

tenon_status tn_nvrtc_run(const tn_nvrtc *nvrtc, const tn_nvrtc_input *input, double deadline_seconds,
                          tn_nvrtc_output *output) {
  *output = (tn_nvrtc_output){0};
  compilation *work = new_compilation(nvrtc);
  if (!work) return tn_cuda_out_of_memory();

  pthread_t thread;
  tenon_status status = prepare(work, input);
  if (status == TENON_OK) status = start_thread(work, &thread);
  if (status == TENON_OK && !finish(work, thread, deadline_seconds)) return TENON_ERR_TIMEOUT;
  if (status == TENON_OK) status = collect(work, input, output);
  free_compilation(work);
  return status;
}

void tn_nvrtc_output_free(tn_nvrtc_output *output) {
  free(output->log);
  free(output->image);
  tn_text_free(&output->symbols);
  *output = (tn_nvrtc_output){0};
}
