/* The work that `tenon bench` times. */
#ifndef TN_TOOLS_BENCH_TRIALS_H
#define TN_TOOLS_BENCH_TRIALS_H

#include <tenon.h>

/* Starts zeroed. */
typedef struct {
  tenon_device *device;
  tenon_stream *stream;
  tenon_module *module;
  tenon_kernel *nothing, *stream_words;
  tenon_graph *graph;
  tenon_elementwise *axpy;
  tenon_reduction *sum;
  tenon_scan *prefix_sum;
  size_t array_bytes, host_bytes;
  float *x, *y;            /* of array_bytes */
  void *pinned, *ordinary; /* of host_bytes */
} rig;

/* Opens the device, and compiles. The caller closes the rig, whatever the status. */
tenon_status rig_open(const char *spec, rig *bench);
void rig_close(rig *bench);

/* Takes the place of any earlier arrays. `array_bytes` is a power of two. */
tenon_status rig_allocate(rig *bench, size_t array_bytes);

enum { TRIAL_CALLS = 256 };

/* With no passes, it makes TRIAL_CALLS calls, and the figure is the time of one. */
typedef struct {
  const char *name, *description;
  tenon_status (*run)(rig *bench); /* the caller syncs */
  unsigned array_passes, host_passes;
} trial;

/* The first is the memory's bandwidth. */
extern const trial TRIALS[];
enum { TRIAL_COUNT = 14 };

#endif
