/* The launch, copy or fill that has the turn, and the block of it that runs. */
#ifndef TN_CPU_CHECK_TASK_H
#define TN_CPU_CHECK_TASK_H

#include "backends/cpu/check/image.h"
#include "backends/cpu/check/turns.h"
#include "backends/cpu/execute/runner.h"

enum { TN_CHECK_FOR_DEVICE, TN_CHECK_FOR_BLOCK, TN_CHECK_SCOPE_COUNT };

/* Fences cover the accesses before these times: of a thread, of its warp, and of its block. */
typedef struct {
  tn_check_time own, warp, block;
} tn_check_cover;

typedef struct {
  tn_check_time acquired; /* it has acquired all that was released up to then */
  tn_check_time met;      /* its last warp operation */
  tn_check_cover fenced[TN_CHECK_SCOPE_COUNT], released[TN_CHECK_SCOPE_COUNT];
  unsigned volatile_line; /* of its last volatile read, unless it has fenced since */
  tn_check_place wait_place;
  uint64_t wait_path;
} tn_check_thread;

typedef struct {
  tn_check_time barrier;                                   /* the last operation of the whole warp */
  tn_check_time met[TN_CPU_WARP_LANES][TN_CPU_WARP_LANES]; /* of any other, for each pair of lanes */
  tn_check_cover fenced[TN_CHECK_SCOPE_COUNT];
  bool has_fence[TN_CHECK_SCOPE_COUNT]; /* since its last operation */
} tn_check_warp;

/* One for each worker of a launch; it goes on from block to block. */
typedef struct tn_check_block {
  tn_cpu_runner *runner;
  const tn_cpu_worker *worker;
  uint64_t rank;
  tn_check_time start; /* which also tells it from every other block */
  tn_check_time barrier, acquired, most_acquired, fenced[TN_CHECK_SCOPE_COUNT];
  bool has_fence[TN_CHECK_SCOPE_COUNT];
  bool has_synced; /* through atomics or fences, so that the threads' state needs clearing */
  unsigned thread_count, yield_count;
  tn_check_thread *threads;
  tn_check_warp *warps;
  bool *returned;          /* by thread: whether it has run a `return;` since it last met others */
  tn_check_region *shared; /* one for each of the module's shared variables */
} tn_check_block;

typedef struct {
  tn_check_stream *stream;
  const char *name; /* the kernel's, or "copy" */
  /* Of a launch. */
  const tn_cpu_grid *grid;
  tn_check_image *image;
  size_t shared_bytes;

  tn_check_time floor;   /* its start, or its last grid-wide barrier */
  tn_check_time settled; /* everything older comes before all that it does */
  tn_check_time acquired, most_acquired;
  bool listens;     /* it has polled memory that the host may write */
  tn_text deferred; /* see conflicts.c */
} tn_check_task;

extern tn_check_task *tn_check_running __attribute__((visibility("hidden")));
extern tn_check_block *tn_check_running_block __attribute__((visibility("hidden"))); /* NULL in a copy */

static inline tn_check_thread *tn_check_running_thread(void) {
  return &tn_check_running_block->threads[tn_check_thread_of(tn_check_state.self)];
}

static inline bool tn_check_finds(tn_check_kind kind) {
  return tn_cpu_device_finds(tn_check_running->stream->device, kind);
}

static inline tn_check_time tn_check_later(tn_check_time a, tn_check_time b) { return a > b ? a : b; }

/* Around a task that touches memory, which has the turn. It is zeroed but for the first five fields. */
void tn_check_task_begin(tn_check_task *task);
void tn_check_task_end(void);

/* Lets other streams' work run. The caller then resumes its block. */
void tn_check_task_give_way(void);

/* Follows a grid-wide barrier. */
void tn_check_task_pass_barrier(void);

/* Moves time on, and returns it. */
tn_check_time tn_check_tick(void);

#endif
