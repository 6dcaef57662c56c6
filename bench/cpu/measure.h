/* Timing kernels and builds beside their peers. */
#ifndef TN_BENCH_CPU_MEASURE_H
#define TN_BENCH_CPU_MEASURE_H

#include "bench/cpu/problem.h"

/* The last two run on one thread, for the speed-up, where the others have several. */
typedef enum { TENON, PEER, POCL, SERIAL_TENON, SERIAL_PEER, CONTENDER_COUNT } contender;

/* Where a family's kernels run. */
typedef struct {
  int threads;
  tenon_device *device, *serial_device; /* the second is NULL if `threads` is 1 */
  tenon_module *module, *serial_module;
  const char *twins; /* their source; NULL without PoCL */
} testbed;

/* Gives each contender's best time for one launch, or NAN if it did not run. False if their results differ. */
bool measure_kernel(const testbed *bed, const benchmark *row, double seconds[CONTENDER_COUNT]);

/* From a source to the end of its first launch, with nothing cached. Each time is NAN if it was not measured. */
typedef struct {
  double first, pocl_first;           /* one small kernel, as the first build of the process */
  double one, ten, hundred, pocl_one; /* the best of later builds, by the kernels in the module */
} build_seconds;

/* `device` has no cache. If it cannot compile, this says why. */
build_seconds measure_builds(tenon_device *device, bool has_pocl);

#endif
