/* Runs generated kernels, and prints the seed of each with a digest of all that it wrote.
 *
 * Usage: digests SPEC FIRST_SEED COUNT, where a SPEC of --source prints the kernels instead. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "t/generator/generate.h"

enum { KERNELS_PER_MODULE = 25, DECIMAL = 10 };

/* As in thread.cuh. */
typedef struct {
  uint64_t wide_sum, wide_max;
  double double_sum;
  float float_sum;
  int32_t least, greatest;
  uint32_t sum, any, all, parity, wheel, swapped, tickets, ticket_sum, padding;
} counters;

static void check(tenon_status status, unsigned seed) {
  if (status == TENON_OK) return;
  fprintf(stderr, "seed %u: %s\n", seed, tenon_last_error());
  exit(EXIT_FAILURE);
}

static uint64_t digest_of(const unsigned char *data, size_t bytes) { /* FNV-1a */
  static const uint64_t basis = 0xcbf29ce484222325U;
  static const uint64_t prime = 0x100000001b3U;
  uint64_t digest = basis;
  for (size_t i = 0; i < bytes; i++) digest = (digest ^ data[i]) * prime;
  return digest;
}

static size_t volume(tenon_dim sides) { return sides.x * sides.y * sides.z; }

static void run_kernel(tenon_device *device, tenon_module *module, unsigned seed, tenon_shape shape) {
  const size_t bytes =
      sizeof(counters) + volume(shape.grid) * volume(shape.block) * VALUES_PER_THREAD * sizeof(unsigned);
  tenon_stream *stream = tenon_device_stream(device);
  counters *host = NULL;
  counters *totals = NULL;
  check(tenon_alloc(device, TENON_MEM_PINNED, bytes, (void **)&host), seed);
  check(tenon_alloc(device, TENON_MEM_DEVICE, bytes, (void **)&totals), seed);
  memset(host, 0, bytes);
  host->all = UINT32_MAX;

  char name[sizeof "kernel_4294967295"];
  snprintf(name, sizeof name, "kernel_%u", seed);
  tenon_kernel *kernel = NULL;
  check(tenon_module_kernel(module, name, &kernel), seed);
  check(tenon_copy(stream, totals, host, bytes), seed);
  check(tenon_launch(stream, kernel, shape, TENON_ARGS((unsigned *)(totals + 1), totals)), seed);
  check(tenon_copy(stream, host, totals, bytes), seed);
  check(tenon_sync(stream), seed);

  printf("%u %016" PRIx64 "\n", seed, digest_of((const unsigned char *)host, bytes));
  fflush(stdout);
  check(tenon_free(totals), seed);
  check(tenon_free(host), seed);
}

/* Without a device, prints the module. */
static void run_module(tenon_device *device, unsigned first_seed, unsigned count) {
  static const char *const options[] = {"--no-fma", "-I" GENERATOR_DIR, NULL};
  tenon_shape shapes[KERNELS_PER_MODULE];
  tn_text source = {0};
  tn_text_add(&source, "#include \"thread.cuh\"\n");
  for (unsigned i = 0; i < count; i++) shapes[i] = generate_kernel(first_seed + i, &source);

  if (device) {
    tenon_module *module = NULL;
    check(tenon_module_compile(device, tn_text_string(&source), options, &module), first_seed);
    for (unsigned i = 0; i < count; i++) run_kernel(device, module, first_seed + i, shapes[i]);
    tenon_module_destroy(module);
  } else {
    fputs(tn_text_string(&source), stdout);
  }
  tn_text_free(&source);
}

int main(int argc, char **argv) {
  if (argc != 4) {
    fprintf(stderr, "usage: %s SPEC|--source FIRST_SEED COUNT\n", argv[0]);
    return EXIT_FAILURE;
  }
  const unsigned first_seed = (unsigned)strtoul(argv[2], NULL, DECIMAL);
  const unsigned count = (unsigned)strtoul(argv[3], NULL, DECIMAL);

  tenon_device *device = NULL;
  if (strcmp(argv[1], "--source") != 0) check(tenon_device_open(argv[1], &device), first_seed);
  for (unsigned done = 0; done < count; done += KERNELS_PER_MODULE)
    run_module(device, first_seed + done, count - done < KERNELS_PER_MODULE ? count - done : KERNELS_PER_MODULE);
  tenon_device_close(device);
  return EXIT_SUCCESS;
}
