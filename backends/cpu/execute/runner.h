/* One worker's part in a launch: it claims blocks, and gives their threads stacks to start on. */
#ifndef TN_CPU_EXECUTE_RUNNER_H
#define TN_CPU_EXECUTE_RUNNER_H

#include "backends/cpu/module.h"

/* A running launch, shared by its workers. */
typedef struct {
  tn_cpu_device *device;
  const tn_cpu_kernel *kernel;
  const unsigned char *arguments;
  __tenon_xyz blocks, threads;
  unsigned blocks_per_item; /* of its job */
  bool cooperative;
  _Atomic uint64_t arrivals;   /* of blocks at grid-wide syncs, over the whole launch */
  atomic_bool has_ended_block; /* after which no further sync can complete */
} tn_cpu_grid;

typedef struct {
  __tenon_block block; /* first: the module hands its address back */
  tn_cpu_grid *grid;
  tn_cpu_job *job;
  tn_cpu_claim claim;
  bool is_checked;
  unsigned thread_count, warp_count;
  /* The scheduler's place: the warp that has its turn, its rounds so far, and the block's passes since a barrier. */
  unsigned turn, rounds, passes;
  __tenon_warp warps[TN_CPU_MAX_BLOCK_THREADS / __TENON_WARP_LANES];
  __tenon_thread threads[TN_CPU_MAX_BLOCK_THREADS];
} tn_cpu_runner;

/* The work of a job whose context is a tn_cpu_grid. */
void tn_cpu_run_blocks(tn_cpu_job *job, tn_cpu_worker *worker);

/* Faults the device, in the name of the running block. */
void tn_cpu_runner_fault(tn_cpu_runner *runner, const char *format, ...) TN_PRINTF(2);

#endif
