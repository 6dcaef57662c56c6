/* What must hold of any GPU compiler: its warnings, its line information, recipes over halves, and its
 * needs of the calling process. */
#ifndef TN_T_CUDA_COMPILING_H
#define TN_T_CUDA_COMPILING_H

#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/file.h"
#include "t/conformance/array_compiling.h"

/* Where stderr goes until end_log, which gives what was written. */
typedef struct {
  const char *path;
  int saved;
} captured_log;

static inline captured_log begin_log(void) {
  const captured_log log = {tap_write_file(tap_directory(), "log", ""), dup(STDERR_FILENO)};
  const int file = open(log.path, O_WRONLY);
  EXPECT(log.saved >= 0 && file >= 0 && dup2(file, STDERR_FILENO) >= 0 && close(file) == 0);
  return log;
}

static inline tn_text read_whole(const char *path) {
  tn_text text = {0};
  EXPECT_EQUAL(tn_file_read(path, SIZE_MAX, &text), 0);
  tap_defer(free, text.data);
  return text;
}

static inline const char *end_log(captured_log log) {
  EXPECT(dup2(log.saved, STDERR_FILENO) >= 0 && close(log.saved) == 0);
  const tn_text text = read_whole(log.path);
  return tn_text_string(&text);
}

/* Of a source, or else of a reduction. */
static inline const char *log_of(const char *backend, const char *target, const tenon_source *source,
                                 const tenon_recipe *recipe) {
  const char *spec = tap_format("%s log=on", backend);
  const captured_log captured = begin_log();
  const tenon_status status = source
                                  ? tenon_precompile(spec, target, source, NULL, NULL)
                                  : tenon_precompile_recipe(spec, target, TENON_RECIPE_REDUCTION, recipe, NULL, NULL);
  const char *log = end_log(captured);
  EXPECT_OK(status);
  return log;
}

static inline void expect_place(const char *log, const char *file, int line) {
  EXPECT_THAT(strstr(log, tap_format("%s(%d): warning", file, line)) || strstr(log, tap_format("%s:%d:", file, line)),
              "line %d of %s is not in: %s", line, file, log);
}

static inline void expect_warnings_are_logged(const char *backend, const char *target) {
  tenon_source source = {.path = "careless.cu",
                         .text = "#include <own.h>\n__global__ void k(int *x) {\n  int unset; *x = unset;\n}",
                         .headers = &(tenon_header){"own.h", "\n#warning a word from the header\n"},
                         .header_count = 1};
  const char *log = log_of(backend, target, &source, NULL);
  expect_place(log, "careless.cu", 3);
  expect_place(log, "own.h", 2);
  EXPECT_CONTAINS(log, "a word from the header");
  EXPECT_THAT(!strstr(log, "tenon_source") && !strstr(log, "diag-suppress"), "%s", log);

  tenon_recipe recipe = SUM_OF("float");
  recipe.preamble = "\n__device__ float f(float x) { int idle; return x; }";
  recipe.body = "f(x[i])";
  expect_place(log_of(backend, target, NULL, &recipe), "preamble", 2);

  source.text = "#include <own.h>\n#error the mistake\n";
  EXPECT_STATUS(tenon_precompile(backend, target, &source, NULL, NULL), TENON_ERR_COMPILE);
  EXPECT_MESSAGE("the mistake");
  EXPECT_THAT(!strstr(tenon_last_error(), "a word from"), "%s", tenon_last_error());
}

static inline void expect_tenon_causes_no_warning(const char *backend, const char *target) {
  const char *text =
      "#include <cuda_runtime.h>\n#include <cassert>\n#include <cfloat>\n#include <cmath>\n#include <cstdint>\n"
      "#include <cuda/std/cmath>\n#include <cuda_fp16.h>\n#include <cub/cub.cuh>\n#include <tenon/device.cuh>\n"
      "template <class T> __global__ void __launch_bounds__(64) scale(T *x) { assert(x); *x = T(INFINITY); }\n"
      "extern \"C\" __global__ void plain(__half *x) { __shared__ int s[2]; s[threadIdx.x] = 1; *x = float(s[0]); }";
  const tenon_source source = {.text = text, .options = OPTIONS("--kernel=scale<float>")};
  const char *log = log_of(backend, target, &source, NULL);
  EXPECT_THAT(strstr(log, "source.cu") && !strstr(log, "warning"), "%s", log);
  log = log_of(backend, target, NULL, &SUM_OF("float"));
  EXPECT_THAT(strstr(log, "tenon_reduction") && !strstr(log, "warning"), "%s", log);
}

static inline void note_entry(const tenon_cache_entry *entry, void *path) {
  *(const char **)path = tap_format("%s", entry->path);
}

/* An entry of the cache holds the image whole, and the image names its sections and the files of its lines. */
static inline bool has_lines(const char *backend, const char *target, const char *option) {
  const char *path = NULL;
  const tenon_source source = {.text = "#line 1 \"profiled.cu\"\n__global__ void k(int *x) { *x = 1; }",
                               .options = OPTIONS(option)};
  EXPECT_OK(tenon_precompile(backend, target, &source, note_entry, (void *)&path));
  const tn_text entry = read_whole(path);
  return memmem(entry.data, entry.bytes, ".debug_line", strlen(".debug_line")) &&
         memmem(entry.data, entry.bytes, "profiled.cu", strlen("profiled.cu"));
}

/* The toolkit's pairs have copy constructors, and the dialect's headers have macros of their own. */
static inline void expect_narrow_recipes_compile(const char *backend, const char *target) {
  static const struct {
    tenon_recipe_kind kind;
    const char *type, *neutral;
  } narrow[] = {{TENON_RECIPE_REDUCTION, "__half", "0"},
                {TENON_RECIPE_REDUCTION, "__half2", "__float2half2_rn(0)"},
                {TENON_RECIPE_INCLUSIVE_SCAN, "__nv_bfloat162", "__float2bfloat162_rn(0)"}};
  for (size_t i = 0; i < TN_COUNT(narrow); i++) {
    const tenon_recipe recipe = {.params = tap_format("const %s *x, %s scale", narrow[i].type, narrow[i].type),
                                 .body = "x[i] * scale",
                                 .type = narrow[i].type,
                                 .combine = "a + b",
                                 .neutral = narrow[i].neutral,
                                 .preamble = "#include <cuda_fp16.h>\n#include <cuda_bf16.h>"};
    EXPECT_OK(tenon_precompile_recipe(backend, target, narrow[i].kind, &recipe, NULL, NULL));
  }
}

typedef struct {
  tenon_device *device;
  const char *path;
  tenon_status status;
} small_job;

static inline void *load_names(void *argument) {
  small_job *job = argument;
  tenon_module *module = NULL;
  job->status = tenon_module_load(job->device, job->path, OPTIONS("--kernel=scale<short, 2>"), &module);
  tenon_module_destroy(module);
  return NULL;
}

/* The cache is off for the device. */
static inline void expect_a_small_stack_is_enough(tenon_device *device) {
  enum { STACK_BYTES = 64 << 10 };
  if (getenv("TAP_SMALL")) SKIP("TAP_SMALL is set, and a sanitizer's frames are larger");
  small_job job = {device, tap_source_path("t/cuda/kernels/names.cu"), TENON_ERR_BACKEND};
  pthread_attr_t attributes;
  pthread_t thread;
  pthread_attr_init(&attributes);
  if (pthread_attr_setstacksize(&attributes, STACK_BYTES) != 0) SKIP("no thread here has a stack of 64 KiB");
  EXPECT(pthread_create(&thread, &attributes, load_names, &job) == 0 && pthread_join(thread, NULL) == 0);
  pthread_attr_destroy(&attributes);
  EXPECT_EQUAL(job.status, TENON_OK);
}

#endif
