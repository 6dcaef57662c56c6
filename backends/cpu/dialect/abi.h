/* What the plugin (C) and a compiled module (C++) share. It includes nothing, as a module has no C library headers. */
#ifndef TN_CPU_DIALECT_ABI_H
#define TN_CPU_DIALECT_ABI_H

enum {
  __TENON_WARP_LANES = 32,
  __TENON_DYNAMIC_SHARED_BYTES = 227 * 1024,
  __TENON_SHARED_ALIGNMENT = 1024,
  __TENON_CACHE_LINE_BYTES = 64
};

/* In a checked module each variable starts at a multiple of one of these, which leaves a gap after it. */
#define __TENON_CHECKED_SHARED_ALIGNMENT 65536
#define __TENON_CHECKED_VARIABLE_ALIGNMENT 16384

/* A type's alignment divides its size, so each argument is aligned to the largest power of two that does. */
#define __TENON_ARGUMENT_ALIGNMENT(bytes) ((bytes) & -(bytes))
#define __TENON_ARGUMENT_OFFSET(end, bytes) \
  (((end) + __TENON_ARGUMENT_ALIGNMENT(bytes) - 1) & -__TENON_ARGUMENT_ALIGNMENT(bytes))

typedef struct {
  unsigned x, y, z;
} __tenon_xyz;

/* Each word with a bit for each lane is a set of lanes. A live lane that is in none of the other sets, and is not
 * about to run, waits at the block's barrier. */
typedef struct {
  unsigned live;
  unsigned exchanging; /* wait for the other lanes of their mask */
  unsigned gathering;  /* wait in __activemask for whoever else comes to the same place */
  unsigned yielding;   /* could go on, but may be spinning */
  unsigned ready;      /* run when the warp next has its turn */
  unsigned linked;     /* chained by __tenon_thread.next */
  unsigned masks[__TENON_WARP_LANES];
  unsigned long long offered[__TENON_WARP_LANES];
  /* The outcome of a lane's last wait. It stays until every lane that was released with it has run. */
  unsigned groups[__TENON_WARP_LANES], ballots[__TENON_WARP_LANES];
  unsigned long long delivered[__TENON_WARP_LANES];
} __tenon_warp;

/* The switch knows the offsets of the first three. On the portable path, `stack` points to a ucontext_t. */
typedef struct __tenon_thread {
  void *stack;
  void (*resume)(void);
  void *frame;
  struct __tenon_thread *next; /* of this warp; the scheduler decides after the last */
  __tenon_xyz index;
  unsigned lane;
  __tenon_warp *warp;
  void *first_frame;
} __attribute__((aligned(__TENON_CACHE_LINE_BYTES))) __tenon_thread;

/* One worker's view of a launch, and of the block that it runs now. */
typedef struct __tenon_block {
  __tenon_thread home; /* the worker itself */
  __tenon_thread *first;
  const unsigned char *arguments;
  __tenon_xyz grid, size, index;
  unsigned count;  /* of the blocks from `index` on, along x, that `claim` handed out */
  unsigned votes;  /* counted on the way to the barrier */
  unsigned tally;  /* of the last barrier's votes */
  unsigned polls;  /* since a thread last yielded */
  int cooperative; /* whether the launch is */
  int syncs_grid;  /* whether the coming barrier is the grid's */
  const char *shared_start;
  unsigned long shared_bytes;
  void *checker; /* the __tenon_checker, in a checked launch */

  /* These always return: no frame of the plugin is ever suspended or abandoned. */
  int (*claim)(struct __tenon_block *block);
  __tenon_thread *(*schedule)(struct __tenon_block *block);
  void (*fail)(struct __tenon_block *block, __tenon_xyz thread, const char *what, const char *file, int line);
  long long (*now_nanoseconds)(void);
  /* Of 16 bytes. Without `expected`, the swap always happens. */
  void (*swap_wide)(void *address, const void *expected, const void *value, void *old);
} __tenon_block;

/* A module exports one for each kernel. */
typedef struct {
  void (*entry)(__tenon_thread *self); /* starts on a stack of its own, and never returns */
  int suspends;                        /* whether each thread needs its own stack */
  unsigned long static_shared_bytes, most_threads, frame_bytes;
} __tenon_kernel;

/* A module exports one. The plugin fills the last. */
typedef struct {
  void (*enter)(__tenon_block *block); /* returns when the worker has no more to do in this launch */
  int portable;
  unsigned long anchor_offset; /* of __tenon_this_block in the module's thread-local storage */
} __tenon_module;

#endif
