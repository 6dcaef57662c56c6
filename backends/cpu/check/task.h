/* The launch, copy or fill that has the turn, and the block of it that runs. */
#ifndef TN_CPU_CHECK_TASK_H
#define TN_CPU_CHECK_TASK_H

#include "backends/cpu/check/module_tables.h"
#include "backends/cpu/check/turns.h"
#include "backends/cpu/execute/runner.h"

enum { TN_CHECK_FOR_DEVICE, TN_CHECK_FOR_BLOCK, TN_CHECK_SCOPE_COUNT };

/* Fences cover the accesses before these times: of a thread, of its warp, and of its block. */
typedef struct {
  tn_check_time own, warp, block;
} tn_check_cover;

/* A thread's latest barrier or warp operation, and what it has done since. */
typedef struct {
  tn_check_place place;
  uint64_t bit;
  uint64_t shadow; /* of the value that it offers */
  uint32_t origin;
  bool has_returned;
  uint64_t passed;
} tn_check_meeting;

/* A thread's tries for a lock, since it last fenced, met others, or acquired in any other way. */
typedef struct {
  bool has_tried, has_lock;
  tn_check_time acquired_before;
} tn_check_locking;

typedef struct {
  tn_check_meeting meeting;
  tn_check_time acquired; /* it has acquired all that was released up to then */
  tn_check_time met;      /* its last warp operation */
  tn_check_cover fenced[TN_CHECK_SCOPE_COUNT], released[TN_CHECK_SCOPE_COUNT];
  const tn_check_frame *volatile_read; /* its last, unless it has fenced or met others since */
  unsigned copy_group;                 /* of its next asynchronous copy */
  unsigned stage_count;                /* the groups that `pipeline` has committed, and not waited for */
  const void *pipeline;
  tn_check_locking locking;
} tn_check_thread;

typedef struct {
  tn_check_time barrier;                                   /* the last operation of the whole warp */
  tn_check_time met[TN_CPU_WARP_LANES][TN_CPU_WARP_LANES]; /* of any other, for each pair of lanes */
  tn_check_cover fenced[TN_CHECK_SCOPE_COUNT];
  bool has_fence[TN_CHECK_SCOPE_COUNT]; /* since its last operation */
  tn_check_time polled;                 /* the latest write that one of its lanes has polled */
  /* What each lane offered at its last operation. */
  unsigned undefined_lanes;
  uint64_t shadows[TN_CPU_WARP_LANES];
  uint32_t origins[TN_CPU_WARP_LANES];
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
  bool has_fenced;
  bool has_meetings; /* so that those need clearing */
  unsigned thread_count, yield_count;
  tn_check_thread *threads;
  tn_check_warp *warps;
  bool has_copied;
  tn_text *copies, copy_barriers; /* the first by thread; see copies.c */
  char *first_shared;
  tn_check_region *shared; /* one for each of the module's shared variables */
  struct tn_check_block *next;
} tn_check_block;

typedef struct {
  tn_check_stream *stream;
  const char *name; /* the kernel's, or "copy" */
  /* Of a launch. */
  const tn_cpu_grid *grid;
  tn_check_image *image;
  size_t shared_bytes;
  bool is_left_out;   /* by the options of `tenon check` */
  bool has_fine_sync; /* see races.h */
  tn_check_block *first_block;

  /* tn_check_task_begin sets the rest. */
  unsigned kinds;       /* of finding */
  bool is_shadowed;     /* its accesses are recorded, and their bits followed */
  size_t reader_budget; /* how many more readers it may keep beside the first of their word */
  bool is_contested;    /* it has touched a region that is */
  tn_check_time start;
  tn_check_time floor;   /* its start, or its last grid-wide barrier */
  tn_check_time settled; /* everything older comes before all that it does */
  tn_check_time acquired, most_acquired;
  bool listens;                 /* it has polled memory that the host may write */
  void (*before_finding)(void); /* reports what has come first, and is not yet settled */
  struct tn_check_finding *deferred;
  tn_text excused; /* see findings.h */
} tn_check_task;

/* Blocks take turns with so many places for their shared memory, so that a pointer to an earlier block's shows. */
enum { TN_CHECK_SHARED_PLACES = 13 };

static inline size_t tn_check_shared_stride(const tn_cpu_code *code) {
  return (code->shared_bytes / TN_CPU_MARGIN_BYTES + 1) * TN_CPU_MARGIN_BYTES + TN_CHECK_SHARED_GAP_BYTES;
}

extern tn_check_task *tn_check_running __attribute__((visibility("hidden")));
extern tn_check_block *tn_check_running_block __attribute__((visibility("hidden"))); /* NULL in a copy */

static inline tn_check_thread *tn_check_running_thread(void) {
  return &tn_check_running_block->threads[tn_check_rank()];
}

/* At a fence, a barrier or a warp operation. */
static inline void tn_check_note_sync(tn_check_thread *thread) {
  thread->volatile_read = NULL;
  thread->locking.has_tried = thread->locking.has_lock = false;
}

static inline bool tn_check_finds(tn_check_kind kind) { return tn_check_running->kinds >> kind & 1; }

static inline const tn_check_frame *tn_check_frame_at(tn_check_place place) {
  return tn_check_cache_at(tn_check_running->image, place)->frame;
}

static inline tn_check_time tn_check_later(tn_check_time a, tn_check_time b) { return a > b ? a : b; }

/* Whether to keep a reader that another stands for. If so, it is counted. */
bool tn_check_keep_reader(void);

/* Tells the module which earlier readers it may not let stand for a new one. It follows each change of that. */
void tn_check_set_review(void);

/* Moves time on, and returns it. */
tn_check_time tn_check_tick(void);

#endif
