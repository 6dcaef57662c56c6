/* Elementwise operations, reductions and scans, each made from a few lines of CUDA C.
 *
 *   tenon_recipe dot = {.params = "const double *x, const double *y", .body = "x[i] * y[i]",
 *                       .type = "double", .combine = "a + b", .neutral = "0"};
 *   tenon_reduction_create(device, &dot, &op);
 *   tenon_reduction_run(stream, op, tenon_upto(n), &sum, sizeof sum, TENON_ARGS(x, y));
 *
 * The body runs exactly once for each index, in no set order. Arguments are checked and converted as for a launch. One
 * operation may run on several streams at once, and in a graph. */
#ifndef TENON_ARRAY_H
#define TENON_ARRAY_H

#include <stdint.h>
#include <tenon/args.h>
#include <tenon/stream.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tenon_elementwise tenon_elementwise;
typedef struct tenon_reduction tenon_reduction;
typedef struct tenon_scan tenon_scan;

/* `i` is an int64_t. Any other name that does not begin with tenon_ is free. A mistake in a field is TENON_ERR_COMPILE,
 * with the field's name and the line in it. The texts are needed only while the operation is created. */
typedef struct {
  const char *params;         /* "double a, const double *x, double *y"; up to 64; may be NULL */
  const char *body;           /* elementwise: statements on index i; reduction and scan: the value at index i */
  const char *type;           /* reduction and scan: the result's type, of up to 512 bytes */
  const char *combine;        /* an expression of a and b, which hide parameters of those names */
  const char *neutral;        /* the result of combining nothing */
  const char *preamble;       /* optional types and __device__ functions */
  const char *const *options; /* as for a module */
  const void *reserved[4];    /* zero */
} tenon_recipe;

/* i = start, start + step, ... short of stop. `step` may be negative, but not 0. */
typedef struct {
  int64_t start, stop, step;
} tenon_range;

/* {0, n, 1}. For an n past INT64_MAX, a range that every operation refuses. */
tenon_range tenon_upto(size_t n);

typedef enum { TENON_INCLUSIVE, TENON_EXCLUSIVE } tenon_scan_kind;

tenon_status tenon_elementwise_create(tenon_device *device, const tenon_recipe *recipe, tenon_elementwise **op);
tenon_status tenon_elementwise_run(tenon_stream *stream, tenon_elementwise *op, tenon_range range, tenon_args args);
void tenon_elementwise_destroy(tenon_elementwise *op);

/* `combine` is associative and commutative. Neighbours are combined in pairs, then pairs of those, and so on, so the
 * same values give the same bits on every run, device and backend. An empty range gives `neutral`.
 *
 * `result` is host or device memory, and may lie in an array that the body reads. If it is ordinary host memory, it is
 * complete on return. `result_bytes` is the size of `type`. */
tenon_status tenon_reduction_create(tenon_device *device, const tenon_recipe *recipe, tenon_reduction **op);
tenon_status tenon_reduction_run(tenon_stream *stream, tenon_reduction *op, tenon_range range, void *result,
                                 size_t result_bytes, tenon_args args);
void tenon_reduction_destroy(tenon_reduction *op);

/* `combine` is associative; `a` is the earlier operand. A scan gives the same bits on every run on one device.
 *
 * The k-th result goes to out[k]. `out` is host or device memory; if it is ordinary host memory, it is complete on
 * return. `element_bytes` is the size of `type`. If `out` is itself an argument x, over tenon_upto(n), the scan is in
 * place, and the body reads no element of x but x[i]. If it may overlap an argument in any other way, as when the two
 * lie in one allocation, the results go through a buffer. */
tenon_status tenon_scan_create(tenon_device *device, const tenon_recipe *recipe, tenon_scan_kind kind, tenon_scan **op);
tenon_status tenon_scan_run(tenon_stream *stream, tenon_scan *op, tenon_range range, void *out, size_t element_bytes,
                            tenon_args args);
void tenon_scan_destroy(tenon_scan *op);

#ifdef __cplusplus
}
#endif

#endif
