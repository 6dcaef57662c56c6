/* What an allocation, a free and a copy's check cost among a million live allocations, over among a thousand. */
#include <stdlib.h>

#include "bench/common/bench.h"
#include "support/sorting.h"

enum { FEW = 1000, MANY = 1000000, BATCH = 250, ROUNDS = 201, BYTES = 200, STRIDE = 7919 };
enum { ALLOC, FREE, CHECK, OPERATION_COUNT };

static const bench_target TARGET = {3, 1.5};

/* A copy onto itself is checked like any other, and then queues nothing. */
static void operate(tenon_device *device, int operation, void **block) {
  if (operation == ALLOC) *block = bench_alloc(device, TENON_MEM_DEVICE, BYTES);
  if (operation == FREE) bench_check(tenon_free(*block));
  if (operation == CHECK) bench_check(tenon_copy(tenon_device_stream(device), *block, *block, BYTES));
}

/* Each batch is spread over all the blocks. With `moving`, each round has new ones, which the cache has not seen. */
static void measure(tenon_device *device, size_t count, bool moving, double *seconds) {
  static double samples[OPERATION_COUNT][ROUNDS];
  void **blocks = malloc(count * sizeof *blocks);
  if (!blocks) bench_die("out of memory");
  for (size_t i = 0; i < count; i++) operate(device, ALLOC, &blocks[i]);

  for (size_t round = 0; round < ROUNDS; round++) {
    for (int operation = CHECK; operation >= ALLOC; operation--) {
      void *batch[BATCH];
      const size_t first = moving ? (round * 2 + (operation == CHECK)) * BATCH : 0;
      for (size_t i = 0; i < BATCH; i++) batch[i] = blocks[(first + i) * STRIDE % count];
      const double start = tn_now_seconds();
      for (size_t i = 0; i < BATCH; i++) operate(device, operation, &batch[i]);
      samples[operation][round] = (tn_now_seconds() - start) / BATCH;
      for (size_t i = 0; i < BATCH; i++) blocks[(first + i) * STRIDE % count] = batch[i];
    }
  }
  for (int operation = 0; operation < OPERATION_COUNT; operation++) {
    tn_sort_doubles(samples[operation], ROUNDS);
    seconds[operation] = samples[operation][ROUNDS / 2];
  }
  for (size_t i = 0; i < count; i++) operate(device, FREE, &blocks[i]);
  free(blocks);
}

int main(void) {
  static const char *const NAMES[] = {"tenon_alloc", "tenon_free", "a copy's check"};
  tenon_device *device = bench_open(NULL, "A million live allocations (Tenon) beside a thousand (peer)");
  for (int moving = 0; moving <= 1; moving++) {
    double few[OPERATION_COUNT];
    double many[OPERATION_COUNT];
    measure(device, FEW, moving, few);
    measure(device, MANY, moving, many);
    for (int operation = 0; operation < OPERATION_COUNT; operation++) {
      char *what = tn_format("%s, %s", NAMES[operation], moving ? "new blocks each round" : "the same blocks");
      bench_print_time(what, (bench_times){many[operation], few[operation]}, TARGET);
      free(what);
    }
  }
  tenon_device_close(device);
  return EXIT_SUCCESS;
}
