/* What the plugin and the code from compiler/ share.
 *
 * A kernel runs in one of two ways. On fibers, each thread is a call of `run_thread` on a stack of its own, and calls
 * `wait` wherever it meets other threads. As loops, the kernel is cut at those points into regions, and `run_regions`
 * runs each region for all the threads that have reached its point. Either way one worker runs the whole of a block. */
#ifndef TN_CPU_ABI_H
#define TN_CPU_ABI_H

#include <stdint.h>

#include "backends/cpu/dialect/primitives.h"

/* A GPU's limits. */
enum {
  TN_CPU_WARP_LANES = 32,
  TN_CPU_MAX_BLOCK_THREADS = 1024,
  TN_CPU_MAX_STATIC_SHARED_BYTES = 48 * 1024,
  TN_CPU_MAX_SHARED_BYTES = 227 * 1024
};

enum {
  TN_CPU_CACHE_LINE_BYTES = 64,
  /* Shared memory and storage start at a multiple of this, and may be read and rewritten this far past either end. */
  TN_CPU_MARGIN_BYTES = 1024,
  /* Of blocks that run as one, if the kernel has more than one region. */
  TN_CPU_MAX_MERGED_THREADS = 2048,
  TN_CPU_MAX_POINTS = 4096,
  /* Loops run on the worker's own stack. A kernel whose functions have more local memory than this runs on fibers. */
  TN_CPU_MAX_LOOP_FRAME_BYTES = 1024 * 1024
};

/* A type's alignment divides its size, so each argument is aligned to the largest power of two that does. */
#define TN_CPU_ARGUMENT_ALIGNMENT(bytes) ((bytes) & -(bytes))
#define TN_CPU_ARGUMENT_OFFSET(end, bytes) \
  (((end) + TN_CPU_ARGUMENT_ALIGNMENT(bytes) - 1) & -TN_CPU_ARGUMENT_ALIGNMENT(bytes))

typedef struct {
  uint32_t x, y, z;
} tn_cpu_xyz;

/* The hidden first parameter of every function. As loops, `index` and `rank` hold only during a call by a thread. */
typedef struct {
  tn_cpu_xyz index;
  uint32_t rank;
  struct tn_cpu_block *block;
  const char *stack_limit; /* a function that can recurse fails if it starts below this */
} tn_cpu_thread;

/* Points are numbered so that each edge but a loop's back edge leads to a higher number. Point 0 is the kernel's start,
 * to which nothing leads. */
enum { TN_CPU_ACTIVE = 0, TN_CPU_ENDED = INT16_MAX };

/* Which of the limits below a point has. Any other kind of point always returns to the plugin. */
enum { TN_CPU_JOIN_LIMIT, TN_CPU_WARP_LIMIT, TN_CPU_BARRIER_LIMIT, TN_CPU_LIMIT_COUNT };

enum { TN_CPU_COUNTER_SETS = 4, TN_CPU_COUNTER_BYTES = 256 * 1024, TN_CPU_COUNTER_GROUP_BYTES = 256 };

/* The first groups always count as touched, so that adding to a small histogram is one store. */
enum { TN_CPU_UNFLAGGED_COUNTER_BYTES = 2048 };

/* What a worker has yet to add to the integers at the start of an array. Between launches it is nothing. */
typedef struct {
  char *array;
  uint32_t element_bytes;
  uint8_t is_touched[TN_CPU_COUNTER_BYTES / TN_CPU_COUNTER_GROUP_BYTES];
  char sums[TN_CPU_COUNTER_BYTES] __attribute__((aligned(TN_CPU_CACHE_LINE_BYTES)));
} tn_cpu_counters;

typedef struct {
  /* The active threads have ranks from `first` to before `end`. If they are dense, all of those are active. */
  uint32_t first, end, is_dense;
  tn_cpu_xyz first_index;
  uint32_t width; /* of a row: the block's, times the number of blocks that run as one */
  /* The active threads go on through a point by themselves if its number is less than its limit. */
  uint32_t limits[TN_CPU_LIMIT_COUNT];
  uint32_t has_split; /* a region has left some threads at another point than the one that it returns */
  uint32_t tally;     /* of the last counting barrier */
  uint64_t *uniforms; /* the values that cross a point, and are the same in all threads */
  char *storage;      /* the others, with an element for each thread; and local arrays */
  /* By rank: the point at which a thread was left, or one of the two values above. A vector may reach past the end. */
  int16_t waiting[TN_CPU_MAX_MERGED_THREADS + TN_CPU_WARP_LANES];
  uint8_t has_waiters[TN_CPU_MAX_POINTS];
  tn_cpu_counters counters[TN_CPU_COUNTER_SETS];
} tn_cpu_loops;

/* One worker's view of a launch, and of the block that it runs now. */
typedef struct tn_cpu_block {
  tn_cpu_xyz index, size, grid;
  uint32_t dynamic_shared_bytes, is_cooperative;
  const void *arguments;
  char *shared;

  /* The primitives that call the plugin. */
  uint64_t (*wait)(tn_cpu_thread *thread, uint32_t operation, uint32_t mask, uint64_t value, uint32_t operand,
                   uint32_t width);
  void (*fail)(tn_cpu_thread *thread, const char *what, const char *file, int line); /* does not return */
  long long (*now_nanoseconds)(tn_cpu_thread *thread);
  void (*swap_wide)(tn_cpu_thread *thread, void *address, const void *expected, const void *value, void *old);
  void (*settle)(tn_cpu_thread *thread, tn_cpu_counters *counters, uint64_t offset);

  tn_cpu_loops loops;
} tn_cpu_block;

enum { TN_CPU_NO_OFFSET = -1 };

typedef struct {
  uint32_t operation;
  uint32_t mask; /* unless each thread has stored its own */
  /* Of arrays in `storage`, by rank. A thread leaves its value there, and finds the result, or the others' values. */
  int32_t masks_offset, values_offset;
  uint32_t value_bytes;
  uint32_t reaches_barrier; /* whether a path leads from it to a barrier */
  uint32_t uniform_count;   /* at a barrier: of `uniforms` that are live, and their places */
  const uint32_t *uniforms;
} tn_cpu_point;

enum { TN_CPU_NEVER_MERGES = 0, TN_CPU_MERGES_AT_ANY_WIDTH = -1 };

/* A module exports its kernels and variables under these names, each followed by a number. */
#define TN_CPU_KERNEL_PREFIX "__tenon_kernel_"
#define TN_CPU_VARIABLE_PREFIX "__tenon_variable_"

/* A kernel. It has `run_thread` or `run_regions`. */
typedef struct {
  void (*run_thread)(tn_cpu_thread *thread);
  /* Returns the point that the threads which are still active have come to, or TN_CPU_ENDED. */
  uint32_t (*run_regions)(tn_cpu_thread *thread, uint32_t point);
  void (*run_unshadowed)(tn_cpu_thread *thread); /* in place of `run_thread`, for a launch that is not to be checked */
  const tn_cpu_point *points;
  const char *description; /* of how it runs, for the log */
  uint64_t shared_bytes;   /* to reserve for `shared`, where the module's variables lie side by side */
  uint64_t storage_bytes;
  uint32_t point_count, uniform_count, counter_set_count;
  uint32_t static_shared_bytes, max_threads;
  uint32_t waits; /* whether a thread can wait at all */
  uint32_t spins; /* whether it can wait for another block */
  /* Of a checked kernel: whether one call runs all of a block's threads in turn; and see check/races.h. */
  uint32_t runs_block, has_fine_sync;
  /* Neighbours along x can run as one block, whose threadIdx.x counts on, if blockDim.x is this. */
  int32_t merge_width;
  uint32_t merges_only_small_grids; /* those with fewer than 2^31 threads along x */
} tn_cpu_code;

#endif
