/* tenon-nvrtc REQUEST REPLY: runs NVRTC once, for the CUDA plugin.
 *
 * It is a process of its own because nothing else can stop NVRTC's front end, which also holds a lock against every
 * other compile in its process. It ends itself at the time limit, so it does not outlive a killed parent for long. */
#include <dlfcn.h>
#include <nvrtc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#include "backends/cuda/exchange.h"
#include "backends/gpu/symbols.h"
#include "support/file.h"

enum { RELEASES_PER_MAJOR = 100, FIRST_WITH_SYNTAX_ONLY = 1208, FIRST_WITH_CACHE = 1209 };
enum { MICROSECONDS_PER_SECOND = 1000000 };

typedef struct {
  nvrtcResult (*version)(int *major, int *minor);
  const char *(*error_text)(nvrtcResult error);
  nvrtcResult (*create)(nvrtcProgram *program, const char *text, const char *name, int header_count,
                        const char *const *headers, const char *const *header_names);
  nvrtcResult (*add_expression)(nvrtcProgram program, const char *expression);
  nvrtcResult (*compile)(nvrtcProgram program, int option_count, const char *const *options);
  nvrtcResult (*lowered_name)(nvrtcProgram program, const char *expression, const char **symbol);
  nvrtcResult (*log_bytes)(nvrtcProgram program, size_t *bytes);
  nvrtcResult (*log)(nvrtcProgram program, char *log);
  nvrtcResult (*image_bytes)(nvrtcProgram program, size_t *bytes);
  nvrtcResult (*image)(nvrtcProgram program, char *image);
} nvrtc_calls;

#define CALL(field, name) \
  { name, offsetof(nvrtc_calls, field) }
static const tn_symbol symbols[] = {
    CALL(version, "nvrtcVersion"),
    CALL(error_text, "nvrtcGetErrorString"),
    CALL(create, "nvrtcCreateProgram"),
    CALL(add_expression, "nvrtcAddNameExpression"),
    CALL(compile, "nvrtcCompileProgram"),
    CALL(lowered_name, "nvrtcGetLoweredName"),
    CALL(log_bytes, "nvrtcGetProgramLogSize"),
    CALL(log, "nvrtcGetProgramLog"),
    CALL(image_bytes, "nvrtcGetCUBINSize"),
    CALL(image, "nvrtcGetCUBIN"),
    {NULL, 0},
};

static nvrtc_calls nvrtc;
static nvrtcProgram program;
static tn_strings request;
static const char *reply_path;

/* NVRTC's teardown takes time, and does nothing that the end of the process does not. */
static _Noreturn void finish(const tn_strings *reply) {
  _exit(tn_strings_write(reply, reply_path) ? EXIT_FAILURE : EXIT_SUCCESS);
}

static _Noreturn void give_up(const char *what, const char *detail) {
  tn_strings reply = {0};
  tn_strings_add(&reply, TN_NVRTC_BROKEN);
  tn_strings_add(&reply, "%s: %s", what, detail);
  finish(&reply);
}

static void check(nvrtcResult result) {
  if (result != NVRTC_SUCCESS) give_up("it gave an error", nvrtc.error_text(result));
}

static void *allocate(size_t bytes) {
  void *memory = calloc(bytes, 1);
  if (!memory) give_up("it cannot run", "the host is out of memory");
  return memory;
}

static const char *field_after(const char *previous) {
  const char *field = tn_strings_next(&request, previous);
  if (!field) give_up("it was not started", "the request is cut short");
  return field;
}

static void limit_time(long long microseconds) {
  const struct itimerval timer = {
      .it_value = {microseconds / MICROSECONDS_PER_SECOND, microseconds % MICROSECONDS_PER_SECOND}};
  setitimer(ITIMER_REAL, &timer, NULL);
}

/* Returns the release: 1209 for 12.9. */
static int open_nvrtc(const char *path) {
  void *library = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
  if (!library) give_up("it does not load", dlerror());
  const char *missing = tn_symbols_bind(library, symbols, &nvrtc);
  if (missing) give_up("it lacks a function", missing);
  int major = 0;
  int minor = 0;
  check(nvrtc.version(&major, &minor));

  /* NVRTC opens its built-ins by bare name, which fails outside the loader's path unless they are open already. */
  char built_ins[PATH_MAX];
  (void)snprintf(built_ins, sizeof built_ins, "%.*slibnvrtc-builtins.so.%d.%d", (int)(tn_base_name(path) - path), path,
                 major, minor);
  (void)dlopen(built_ins, RTLD_LAZY | RTLD_LOCAL);
  return major * RELEASES_PER_MAJOR + minor;
}

static nvrtcResult compile(const char *before_items, int release) {
  size_t item_count = 0;
  for (const char *item = before_items; (item = tn_strings_next(&request, item));) item_count++;
  const char **options = (const char **)allocate((item_count + 1) * sizeof *options);
  int count = 0;
  /* Its own cache would have NVRTC start the driver, and write to the home folder. */
  if (release >= FIRST_WITH_CACHE) options[count++] = "--no-cache";
  for (const char *item = before_items; (item = tn_strings_next(&request, item));) {
    if (*item == TN_NVRTC_OPTION) options[count++] = item + 1;
    if (*item == TN_NVRTC_CHECK_ONLY && release >= FIRST_WITH_SYNTAX_ONLY) options[count++] = "--fdevice-syntax-only";
    if (*item == TN_NVRTC_EXPRESSION) check(nvrtc.add_expression(program, item + 1));
  }
  nvrtcResult result = nvrtc.compile(program, count, options);
  free((void *)options);
  return result;
}

static void add_output(tn_strings *reply, nvrtcResult (*get_bytes)(nvrtcProgram, size_t *),
                       nvrtcResult (*get)(nvrtcProgram, char *), bool is_text) {
  size_t bytes = 0;
  check(get_bytes(program, &bytes));
  char *data = allocate(bytes + 1);
  if (bytes) check(get(program, data));
  tn_text_add_bytes(reply, data, is_text ? strlen(data) + 1 : bytes);
  free(data);
}

static _Noreturn void answer(nvrtcResult result, const char *before_items) {
  if (result != NVRTC_ERROR_COMPILATION && result != NVRTC_ERROR_INVALID_OPTION) check(result);
  tn_strings reply = {0};
  tn_strings_add(&reply, result == NVRTC_SUCCESS ? TN_NVRTC_ACCEPTED : TN_NVRTC_REJECTED);
  add_output(&reply, nvrtc.log_bytes, nvrtc.log, true);
  if (result != NVRTC_SUCCESS) finish(&reply);

  for (const char *item = before_items; (item = tn_strings_next(&request, item));) {
    const char *symbol = NULL;
    if (*item != TN_NVRTC_EXPRESSION) continue;
    check(nvrtc.lowered_name(program, item + 1, &symbol));
    tn_strings_add(&reply, "%s", symbol);
  }
  add_output(&reply, nvrtc.image_bytes, nvrtc.image, false);
  finish(&reply);
}

int main(int argc, char **argv) {
  enum { DECIMAL = 10 };
  if (argc != 3 || tn_file_read(argv[1], TN_NVRTC_FILE_LIMIT_BYTES, &request) != 0) {
    (void)fputs("tenon-nvrtc is run by Tenon's CUDA plugin; to compile a kernel, use `tenon compile`\n", stderr);
    return EXIT_FAILURE;
  }
  reply_path = argv[2];
  const char *library = field_after(NULL);
  const char *microseconds = field_after(library);
  const char *path = field_after(microseconds);
  const char *text = field_after(path);

  limit_time(strtoll(microseconds, NULL, DECIMAL));
  int release = open_nvrtc(library);
  check(nvrtc.create(&program, text, path, 0, NULL, NULL));
  answer(compile(text, release), text);
}
