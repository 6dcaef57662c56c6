/* What the checker (C) and a checked module (C++) share. One kernel thread of the process runs at a time, so there is
 * one state. It includes nothing. */
#ifndef TN_CPU_DIALECT_CHECK_STATE_H
#define TN_CPU_DIALECT_CHECK_STATE_H

/* An access to a word, as the shadow remembers it. The time is in the top bits, so records compare by age. */
typedef unsigned long long __tenon_record;

enum {
  __TENON_RECORD_LINKED = 1, /* see __tenon_cell */
  __TENON_RECORD_STRONG = 2, /* atomic or volatile */
  __TENON_RECORD_WRITES = 4,
  __TENON_RECORD_BYTES_SHIFT = 3, /* a bit for each byte of the word */
  __TENON_RECORD_SITE_SHIFT = 7,
  __TENON_RECORD_THREAD_SHIFT = 21,
  __TENON_RECORD_TIME_SHIFT = 31,
  __TENON_RECORD_BYTES = 15 << __TENON_RECORD_BYTES_SHIFT,
  __TENON_RECORD_THREAD = 1023 << __TENON_RECORD_THREAD_SHIFT,

  __TENON_WORD_BYTES = 4,
  __TENON_POISON = 0x7fa5c3e7, /* fills new memory; a signalling NaN, which no arithmetic gives */
  __TENON_WINDOW_COUNT = 512
};

/* A word's last plain write, and its reads and strong writes since. A linked `other` says that there is a second one,
 * in an array of its own. A linked `write` says that the two are not plain reads of one launch. */
typedef struct {
  __tenon_record write, other;
} __tenon_cell;

/* The memory that one place in the code last touched. */
typedef struct {
  const void *code;
  const char *base;
  unsigned long bytes;
  __tenon_cell *cells; /* NULL if the memory has no shadow */
  __tenon_record *seconds;
  const __tenon_record *past; /* no record below it can conflict */
  __tenon_record site;
  unsigned long is_shared; /* a record of the past then means "not written" */
} __tenon_window;

/* The return address of a hook, and its frame. */
typedef struct {
  const void *code, *frame;
} __tenon_place;

enum { __TENON_ACCESS_WRITES = 1, __TENON_ACCESS_VOLATILE = 2 };

enum {
  __TENON_BUILTIN_LOAD,
  __TENON_BUILTIN_STORE,
  __TENON_BUILTIN_COMPARE,
  __TENON_BUILTIN_ADD,
  __TENON_BUILTIN_SUB,
  __TENON_BUILTIN_AND,
  __TENON_BUILTIN_OR,
  __TENON_BUILTIN_XOR
};

enum { __TENON_TRAP_INDEX, __TENON_TRAP_ALIGNMENT, __TENON_TRAP_CONVERSION, __TENON_TRAP_DIVISION };

/* Each that returns an int returns 0 after a finding, and the thread then goes home. */
typedef struct {
  int (*access)(const void *address, unsigned long bytes, int how, __tenon_place place);
  /* `kind` is one of language/atomic_kinds.h. The swap sets `*old` to what it found, and `*is_done`. */
  int (*atomic_load)(void *address, void *old, unsigned long bytes, int kind, __tenon_place place);
  int (*atomic_swap)(void *address, void *old, const void *value, unsigned long bytes, int kind, int *is_done);
  /* One of the compiler's __atomic functions. It replaces values[0], the operand, by what it found. */
  int (*builtin)(void *address, unsigned long bytes, int operation, int order, unsigned long long values[2],
                 __tenon_place place);
  void (*fence)(int is_for_block);
  int (*trap)(int kind, const void *data, unsigned long first, unsigned long second, __tenon_place place);
  int (*settle)(void);
  void (*waits)(__tenon_place place);
  void *(*allocate)(unsigned long bytes, unsigned long alignment, __tenon_place place);
  int (*release)(void *pointer, __tenon_place place);
} __tenon_check_calls;

typedef struct {
  const char *stack; /* of the running thread */
  unsigned long stack_bytes;
  __tenon_record now, self; /* the time, and the same with the running thread */
  /* When the launch, and the block, last began to run; and the block's last barrier, if that is later. */
  __tenon_record launch_since, since, barrier;
  const char *stacks;
  __tenon_thread *threads;
  int has_doubt; /* a write waits for `settle` to say whether it changed anything */
  /* By thread: whether it has run a `return;` since it last waited for others. */
  unsigned char *returned;
  __tenon_check_calls calls;
  __attribute__((aligned(__TENON_CACHE_LINE_BYTES))) __tenon_window windows[__TENON_WINDOW_COUNT];
} __tenon_checker;

/* A read and a write at one place, as in memcpy, have a window each. */
#define __TENON_WINDOW_KEY(code, writes) ((const char *)(code) + (writes))
#define __TENON_WINDOW_OF(checker, key) (&(checker)->windows[(unsigned long)(key) % __TENON_WINDOW_COUNT])

#endif
