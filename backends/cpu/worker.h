/* A thread of the plugin, with the memory in which it runs blocks. */
#ifndef TN_CPU_WORKER_H
#define TN_CPU_WORKER_H

#include <pthread.h>

#include "backends/cpu/services.h"

/* Mapped when a kernel first needs it. Only the pages that get touched take memory. */
typedef struct {
  unsigned char *start;
  size_t bytes;
} tn_cpu_region;

typedef struct tn_cpu_worker {
  pthread_t thread;
  void (*run)(struct tn_cpu_worker *worker);
  void *owner;
  unsigned number;    /* 0 for a stream's own thread */
  size_t stack_bytes; /* of its own stack, for kernels that run as loops */
  tn_cpu_region state, stacks;
  size_t stack_stride;
  struct tn_check_stream *check; /* in a checked stream's own thread */
} tn_cpu_worker;

/* Starts worker->run, with every signal blocked that the thread cannot itself cause. */
tenon_status tn_cpu_worker_start(tn_cpu_worker *worker);

/* Waits for worker->run to return, and frees the worker's memory. */
void tn_cpu_worker_join(tn_cpu_worker *worker);

/* Both are false if the memory cannot be had. New state is zeroed. Stack i is the `stack_stride` bytes from
 * stacks.start + i * stack_stride. They have no guard pages, of which Linux allows too few: kernels check their depth.
 */
bool tn_cpu_worker_reserve_state(tn_cpu_worker *worker, size_t bytes);
bool tn_cpu_worker_reserve_stacks(tn_cpu_worker *worker, size_t count, size_t stack_bytes);

#endif
