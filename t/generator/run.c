/* Compiles generated kernels, runs them on seeded arrays, and prints what they wrote. */
#include "t/generator/run.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "t/generator/generate.h"
#include "t/harness/fixture.h"

static void check(tenon_status status, const char *what) {
  if (status == TENON_OK) return;
  fprintf(stderr, "%s: %s\n", what, tenon_last_error());
  exit(EXIT_FAILURE);
}

static void *checked(void *memory) {
  if (memory) return memory;
  fputs("out of memory\n", stderr);
  exit(EXIT_FAILURE);
}

static bool is_written(const parameter *p) { return p->kind == OUTPUT || p->kind == COMMON; }
static size_t array_bytes(const parameter *p) { return (size_t)(p->last - p->first + 1) * p->type->bytes; }

/* Floats are within 256 of zero. One number in eight is of those that tend to be special. */
static void fill(unsigned char *data, size_t bytes, composition made_of, uint64_t *random) {
  static const double special_reals[] = {0.0, -0.0, 1, -1, 0.5, 2.5, 1e-39, -100};
  static const uint32_t special_words[] = {0, 0, 1, 2, 32, INT32_MAX, 1U << 31, UINT32_MAX};
  const size_t step = made_of == MADE_OF_DOUBLES ? sizeof(double) : sizeof(float);
  for (size_t at = 0; at < bytes; at += step) {
    const uint64_t bits = tap_random(random);
    const size_t special = bits % (8 * TN_COUNT(special_reals));
    const double real = special < TN_COUNT(special_reals) ? special_reals[special] : (double)(int64_t)bits * 0x1p-55;
    const float single = (float)real;
    const uint32_t word = special < TN_COUNT(special_words) ? special_words[special] : (uint32_t)(bits >> 32);
    const void *const values[] = {[MADE_OF_INTEGERS] = &word, [MADE_OF_FLOATS] = &single, [MADE_OF_DOUBLES] = &real};
    memcpy(data + at, values[made_of], bytes - at < step ? bytes - at : step);
  }
}

static void *make_array(tenon_device *device, const parameter *p, uint64_t *random) {
  const size_t bytes = array_bytes(p);
  unsigned char *host = checked(calloc(1, bytes));
  if (p->kind != COMMON) fill(host, bytes, p->type->made_of, random);
  if (p->initial) memcpy(host, p->initial, p->type->bytes);
  void *array = NULL;
  check(tenon_alloc(device, TENON_MEM_DEVICE, bytes, &array), p->name);
  check(tenon_copy(tenon_device_stream(device), array, host, bytes), p->name);
  check(tenon_sync(tenon_device_stream(device)), p->name);
  free(host);
  return array;
}

/* Backends differ in the sign and payload of a NaN. */
static void make_nans_alike(void *data, size_t bytes, composition made_of) {
  for (float *x = data; made_of == MADE_OF_FLOATS && x < (float *)data + bytes / sizeof *x; x++)
    if (isnan(*x)) *x = NAN;
  for (double *x = data; made_of == MADE_OF_DOUBLES && x < (double *)data + bytes / sizeof *x; x++)
    if (isnan(*x)) *x = NAN;
}

/* Each as one hexadecimal number, so a struct's first member comes last. */
static void print_elements(const parameter *p, const unsigned char *data) {
  for (int64_t i = p->first; i <= p->last; i++, data += p->type->bytes) {
    printf("%s[%" PRId64 "] ", p->name, i);
    for (size_t byte = p->type->bytes; byte-- > 0;) printf("%02x", data[byte]);
    putchar('\n');
  }
}

static uint64_t add_to_digest(uint64_t digest, const unsigned char *data, size_t bytes) { /* FNV-1a */
  static const uint64_t prime = 0x100000001b3U;
  for (size_t i = 0; i < bytes; i++) digest = (digest ^ data[i]) * prime;
  return digest;
}

static uint64_t digest_of(tenon_stream *stream, const generated_kernel *kernel, void *const *arrays, bool elements) {
  static const uint64_t basis = 0xcbf29ce484222325U;
  uint64_t digest = basis;
  for (size_t i = 0; i < kernel->parameter_count; i++) {
    const parameter *p = &kernel->parameters[i];
    if (!is_written(p)) continue;
    unsigned char *host = checked(malloc(array_bytes(p)));
    check(tenon_copy(stream, host, arrays[i], array_bytes(p)), kernel->name);
    check(tenon_sync(stream), kernel->name);
    make_nans_alike(host, array_bytes(p), p->type->made_of);
    if (elements) print_elements(p, host);
    digest = add_to_digest(digest, host, array_bytes(p));
    free(host);
  }
  return digest;
}

static void run_kernel(tenon_device *device, tenon_module *module, const generated_kernel *kernel, unsigned seed,
                       bool elements) {
  tenon_stream *stream = tenon_device_stream(device);
  tenon_arg arguments[MAX_PARAMETERS];
  void *arrays[MAX_PARAMETERS] = {0};
  uint64_t random = ~(uint64_t)seed;
  for (size_t i = 0; i < kernel->parameter_count; i++) {
    const parameter *p = &kernel->parameters[i];
    if (p->kind == NUMBER) {
      arguments[i] = tenon_arg_int(p->value);
    } else if (p->kind == STRUCT) {
      arguments[i] = tenon_arg_bytes(p->initial, p->type->bytes);
    } else if (p->kind == ALIAS) {
      arguments[i] = arguments[p->value];
    } else {
      arrays[i] = make_array(device, p, &random);
      arguments[i] = tenon_arg_pointer((char *)arrays[i] + (size_t)-p->first * p->type->bytes);
    }
  }

  tenon_kernel *compiled = NULL;
  check(tenon_module_kernel(module, kernel->name, &compiled), kernel->name);
  check(tenon_launch(stream, compiled, kernel->shape, (tenon_args){arguments, kernel->parameter_count}), kernel->name);
  check(tenon_sync(stream), kernel->name);
  printf("%u %016" PRIx64 "\n", seed, digest_of(stream, kernel, arrays, elements));
  fflush(stdout);
  for (size_t i = 0; i < kernel->parameter_count; i++)
    if (arrays[i]) check(tenon_free(arrays[i]), kernel->name);
}

static char *module_source(unsigned first_seed, unsigned count) {
  tn_text source = {0};
  tn_text_add(&source, GENERATED_INCLUDES);
  for (unsigned i = 0; i < count; i++) {
    generated_kernel *kernel = generate_kernel(first_seed + i);
    tn_text_add(&source, kernel->source);
    generated_kernel_free(kernel);
  }
  return checked(tn_text_take(&source));
}

void print_source(unsigned first_seed, unsigned count) {
  char *source = module_source(first_seed, count);
  fputs(source, stdout);
  free(source);
}

void run_seeds(const char *spec, unsigned first_seed, unsigned count, bool elements) {
  static const char *const options[] = {"--no-fma", "-I" GENERATOR_DIR, NULL};
  tenon_device *device = NULL;
  if (tenon_device_open(spec, &device) != TENON_OK) {
    fprintf(stderr, "%s\n", tenon_last_error());
    exit(EXIT_NO_DEVICE);
  }

  char *source = module_source(first_seed, count);
  tenon_module *module = NULL;
  const tenon_status compiled = tenon_module_compile(device, source, options, &module);
  free(source);
  check(compiled, "generated kernels");
  for (unsigned i = 0; i < count; i++) {
    generated_kernel *kernel = generate_kernel(first_seed + i);
    run_kernel(device, module, kernel, first_seed + i, elements);
    generated_kernel_free(kernel);
  }
  tenon_module_destroy(module);
  tenon_device_close(device);
}
