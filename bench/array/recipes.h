/* The operations that the array benchmarks time, for any element type. */
#ifndef TN_BENCH_ARRAY_RECIPES_H
#define TN_BENCH_ARRAY_RECIPES_H

#include <stdio.h>

#include "bench/common/bench.h"

enum { LABEL_BYTES = 96 };

typedef struct {
  const char *name, *type;
  size_t bytes;
} element;

enum { U8, F32, F64, ELEMENT_COUNT };
static const element elements[ELEMENT_COUNT] = {
    {"u8", "unsigned char", 1}, {"f32", "float", sizeof(float)}, {"f64", "double", sizeof(double)}};

typedef struct {
  tenon_elementwise *scatter, *add; /* scatter writes small integers, whose sums are exact in any order */
  tenon_reduction *sum, *count_differences;
  tenon_scan *scan;
} operations;

static inline operations operations_create(tenon_device *device, const element *of) {
  char define[LABEL_BYTES];
  (void)snprintf(define, sizeof define, "-DT=%s", of->type);
  const char *const options[] = {define, NULL};
  const tenon_recipe scatter = {.params = "T *x, uint64_t seed",
                                .body =
                                    "uint64_t bits = (i + seed) * 0x9e3779b97f4a7c15;\n"
                                    "bits = (bits ^ bits >> 29) * 0xbf58476d1ce4e5b9;\n"
                                    "x[i] = int((bits >> 40) % 201) - 100;",
                                .options = options};
  const tenon_recipe add = {
      .params = "const T *x, const T *y, T *z", .body = "z[i] = x[i] + y[i];", .options = options};
  const tenon_recipe sum = {
      .params = "const T *x", .body = "x[i]", .type = "T", .combine = "a + b", .neutral = "0", .options = options};
  const tenon_recipe differences = {.params = "const T *x, const T *y",
                                    .body = "x[i] != y[i]",
                                    .type = "size_t",
                                    .combine = "a + b",
                                    .neutral = "0",
                                    .options = options};
  operations ops;
  bench_check(tenon_elementwise_create(device, &scatter, &ops.scatter));
  bench_check(tenon_elementwise_create(device, &add, &ops.add));
  bench_check(tenon_reduction_create(device, &sum, &ops.sum));
  bench_check(tenon_reduction_create(device, &differences, &ops.count_differences));
  bench_check(tenon_scan_create(device, &sum, TENON_INCLUSIVE, &ops.scan));
  return ops;
}

static inline void operations_destroy(operations ops) {
  tenon_elementwise_destroy(ops.scatter);
  tenon_elementwise_destroy(ops.add);
  tenon_reduction_destroy(ops.sum);
  tenon_reduction_destroy(ops.count_differences);
  tenon_scan_destroy(ops.scan);
}

static inline void require_equal(tenon_stream *stream, const operations *ops, const char *what, const void *ours,
                                 const void *theirs, size_t count) {
  size_t differences = 0;
  bench_check(tenon_reduction_run(stream, ops->count_differences, tenon_upto(count), &differences, sizeof differences,
                                  TENON_ARGS(ours, theirs)));
  if (differences) bench_die("%s: %zu of %zu results differ from the peer's", what, differences, count);
}

#endif
