/* What the checker (C) and a checked module (C++) share. One kernel thread of the process runs at a time, so there is
 * one state. It includes nothing. */
#ifndef TN_CPU_DIALECT_CHECK_STATE_H
#define TN_CPU_DIALECT_CHECK_STATE_H

#define __TENON_CHECKED_SHARED_ALIGNMENT 65536
#define __TENON_CHECKED_VARIABLE_ALIGNMENT 16384

/* An access to a word, as the shadow remembers it. The time is in the top bits, so records compare by age. */
typedef unsigned long long __tenon_record;

enum {
  __TENON_RECORD_LINKED = 1, /* see tn_check_cell */
  __TENON_RECORD_STRONG = 2, /* atomic or volatile */
  __TENON_RECORD_WRITES = 4,
  __TENON_RECORD_BYTES_SHIFT = 3, /* a bit for each byte of the word */
  __TENON_RECORD_SITE_SHIFT = 7,
  __TENON_RECORD_THREAD_SHIFT = 21,
  __TENON_RECORD_TIME_SHIFT = 31,
  __TENON_RECORD_BYTES = 15 << __TENON_RECORD_BYTES_SHIFT,
  __TENON_RECORD_THREAD = 1023 << __TENON_RECORD_THREAD_SHIFT
};

/* The return address of a hook, and the frame of its caller. */
typedef struct {
  const void *code, *frame;
} __tenon_place;

enum { __TENON_ACCESS_WRITES = 1, __TENON_ACCESS_VOLATILE = 2 };

/* Each that returns an int returns 0 after a finding, and the thread then goes home. */
typedef struct {
  int (*access)(const void *address, unsigned long bytes, int how, __tenon_place place);
  /* `kind` is one of language/atomic_kinds.h. The swap sets `*old` to what it found, and `*is_done`. */
  int (*atomic_load)(void *address, void *old, unsigned long bytes, int kind, __tenon_place place);
  int (*atomic_swap)(void *address, void *old, const void *value, unsigned long bytes, int kind, int *is_done);
  void (*fence)(int is_for_block);
  int (*index)(const void *array, long offset, unsigned long bytes, const char *file, int line);
  int (*settle)(void);
  void (*waits)(__tenon_place place);
} __tenon_check_calls;

typedef struct {
  const char *stack; /* of the running thread */
  unsigned long stack_bytes;
  __tenon_record now, self; /* the time, and the same with the running thread */
  /* When the launch, and the block, last began to run; and the block's last barrier, if that is later. */
  __tenon_record launch_since, since, barrier;
  const char *stacks;
  const char *indices; /* threadIdx and its kin */
  int has_doubt;       /* a write waits for `settle` to say whether it changed anything */
  /* By thread: whether it has run a `return;` since it last waited for others. */
  unsigned char *returned;
  __tenon_check_calls calls;
  void (*go_home)(void); /* the module's */
} __tenon_checker;

#endif
