/* Stream compaction: keeps the primes among the numbers below a million, in order.
 *
 *   cc compact.c $(pkg-config --cflags --libs tenon) -o compact && ./compact
 *
 * A scan counts the primes up to each number. Where the count rises, it is also the place to write to. */
#include <stdio.h>
#include <stdlib.h>
#include <tenon.h>

enum { COUNT = 1000000 };

static const tenon_recipe count_recipe = {.preamble =
                                              "__device__ bool is_prime(int n) {\n"
                                              "  for (int d = 2; d * d <= n; d++) if (n % d == 0) return false;\n"
                                              "  return n > 1;\n"
                                              "}",
                                          .body = "is_prime(i)",
                                          .type = "int",
                                          .combine = "a + b",
                                          .neutral = "0"};

static const tenon_recipe gather_recipe = {.params = "const int *counts, int *kept",
                                           .body =
                                               "int before = i > 0 ? counts[i - 1] : 0;\n"
                                               "if (counts[i] > before) kept[before] = i;"};

static void check(tenon_status status) {
  if (status == TENON_OK) return;
  fprintf(stderr, "%s\n", tenon_last_error());
  exit(EXIT_FAILURE);
}

int main(void) {
  tenon_device *device = NULL;
  tenon_scan *count = NULL;
  tenon_elementwise *gather = NULL;
  check(tenon_device_open(NULL, &device));
  check(tenon_scan_create(device, &count_recipe, TENON_INCLUSIVE, &count));
  check(tenon_elementwise_create(device, &gather_recipe, &gather));
  tenon_stream *stream = tenon_device_stream(device);

  int *counts = NULL;
  int kept_count = 0;
  check(tenon_alloc(device, TENON_MEM_DEVICE, COUNT * sizeof *counts, (void **)&counts));
  check(tenon_scan_run(stream, count, tenon_upto(COUNT), counts, sizeof *counts, TENON_NO_ARGS));
  check(tenon_copy(stream, &kept_count, &counts[COUNT - 1], sizeof kept_count));

  int *kept = NULL;
  check(tenon_alloc(device, TENON_MEM_MANAGED, (size_t)kept_count * sizeof *kept, (void **)&kept));
  check(tenon_elementwise_run(stream, gather, tenon_upto(COUNT), TENON_ARGS(counts, kept)));
  check(tenon_sync(stream));
  printf("%d primes: %d, %d, %d ... %d\n", kept_count, kept[0], kept[1], kept[2], kept[kept_count - 1]);

  check(tenon_free(counts));
  check(tenon_free(kept));
  tenon_scan_destroy(count);
  tenon_elementwise_destroy(gather);
  tenon_device_close(device);
  return EXIT_SUCCESS;
}
