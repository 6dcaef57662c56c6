/* What the checker and a checked module share. compiler/check/ makes the module's side.
 *
 * Each place in the module's code that concerns the checker is a site. The module itself handles an access that is
 * plainly in bounds, written and in order, by the site's cache. For all else it calls a hook, which under `check = on`
 * does not return after a finding.
 *
 * The module also follows undefined bits through registers and local variables. Each value has a shadow, with a bit set
 * for each that is undefined, and an origin, which is 0 exactly if the shadow is. */
#ifndef TN_CPU_CHECK_ABI_H
#define TN_CPU_CHECK_ABI_H

#include "backends/cpu/abi.h"

/* The module exports its tn_check_module under this name. */
#define TN_CHECK_MODULE_SYMBOL "__tenon_checked_module"

enum {
  TN_CHECK_SHARED_GAP_BYTES = 64 * 1024,   /* before each shared variable */
  TN_CHECK_VARIABLE_ALIGNMENT = 16 * 1024, /* of the user's variables, which keeps them apart */
  TN_CHECK_MOST_ALIGNMENT = 16,            /* that an instruction of a GPU needs */
  TN_CHECK_WORD_BYTES = 4,
  TN_CHECK_POISON = 0x7fa5c3e7,  /* fills new memory; a signalling NaN, which no arithmetic gives */
  TN_CHECK_STAND_IN_BYTES = 4096 /* see the hook `access` */
};

/* ---- Records ---- */

/* An access to a word. The time is above the rest, so records compare by age. */
typedef uint64_t tn_check_record;

enum {
  TN_CHECK_LISTED = 1, /* see shadow.h */
  TN_CHECK_STRONG = 2, /* atomic or volatile */
  TN_CHECK_WRITES = 4,
  TN_CHECK_BYTES_SHIFT = 3, /* a bit for each byte of the word */
  TN_CHECK_PLACE_SHIFT = 7, /* see frames.h */
  TN_CHECK_THREAD_SHIFT = 21,
  TN_CHECK_TIME_SHIFT = 31,
  TN_CHECK_BYTES_BITS = 15 << TN_CHECK_BYTES_SHIFT,
  TN_CHECK_PLACE_BITS = (1 << TN_CHECK_THREAD_SHIFT) - (1 << TN_CHECK_PLACE_SHIFT),
  TN_CHECK_THREAD_BITS = (TN_CPU_MAX_BLOCK_THREADS - 1) << TN_CHECK_THREAD_SHIFT
};

/* Set in the cell of a word that has undefined bits, or that an asynchronous copy has yet to write. It makes the cell
 * look too recent for the module to handle. */
#define TN_CHECK_UNDEFINED ((tn_check_record)1 << 63)

/* A record with nothing but its time. Time moves on at each launch, block, barrier, warp operation and fence. */
typedef tn_check_record tn_check_time;

/* ---- Sites ---- */

/* A site's number; and above it, in a function that is not inlined, what the hook `enter` said of the call. */
typedef uint64_t tn_check_place;

enum { TN_CHECK_CONTEXT_SHIFT = 32 };

/* Names are offsets in the module's `names`, where 0 is the empty one. Location 0 and site 0 stand for none. */
typedef struct {
  uint32_t function, file, directory;
  uint32_t text; /* of the line, if the source has no file of its own */
  uint32_t line, column;
  uint32_t caller;   /* the location of the user's call that it was inlined at */
  uint32_t is_users; /* if not, no line of the user's leads to it within its function */
} tn_check_location;

enum {
  TN_CHECK_SITE_WRITES = 1 << 0,
  TN_CHECK_SITE_VOLATILE = 1 << 1,
  TN_CHECK_SITE_POLLS = 1 << 2,     /* an atomic whose result is used, or a volatile read that a thread may wait by */
  TN_CHECK_SITE_COPIES = 1 << 3,    /* it stores a value as it was loaded, so undefined parts may be padding */
  TN_CHECK_SITE_FORWARDS = 1 << 4,  /* what it stores is no result: a library's copy, or a bit-field's neighbours */
  TN_CHECK_SITE_UNBOUNDED = 1 << 5, /* it may be too large for a stand-in */
  TN_CHECK_SITE_SHADOWED = 1 << 6,  /* its function keeps records, and follows undefined bits */
  TN_CHECK_SITE_ATOMIC = 1 << 7,

  TN_CHECK_ATOMIC_UPDATES = 1 << 8,      /* it computes from what the memory holds, which must have been written */
  TN_CHECK_ATOMIC_TESTS = 1 << 9,        /* a stale value does it no harm, so a plain read may go before it */
  TN_CHECK_ATOMIC_RELEASES = 1 << 10,    /* it has a fence of its own */
  TN_CHECK_ATOMIC_SIGNALS = 1 << 11,     /* it only acquires or only releases, as Tenon's signals do */
  TN_CHECK_ATOMIC_FOR_BLOCK = 1 << 12,   /* it is atomic within its block alone */
  TN_CHECK_ATOMIC_STARTS_LOOP = 1 << 13, /* a built-in's load before its compare-and-swap, maybe for a plain store */
  TN_CHECK_ATOMIC_LOCKS = 1 << 14        /* a relaxed compare-and-swap that expects a constant */
};

typedef struct {
  uint32_t location;
  uint32_t variable; /* 1 more than the number of the one that the address was computed from; 0 if that is not known */
  uint32_t bytes;    /* 0 unless it is an access of a constant size */
  uint16_t flags, alignment;
} tn_check_site;

/* The memory that a site last touched. An access is in bounds if its offset, in units of the site's alignment, is below
 * `limit`. In a shadowed site, it may replace a cell that is below `past` with its own record, unless it reads the
 * poison; and a write sets `writers`. */
typedef struct {
  tn_check_place place;
  const char *base;
  uint64_t limit;
  tn_check_record *cells;
  tn_check_time past;  /* it may lag behind the region's */
  tn_check_record tag; /* the bits of its records that are not in `self` */
  uint8_t *writers;
  uint8_t writer;

  /* The rest is the checker's. */
  uint8_t is_filled;
  uint32_t next_filled;
  const struct tn_check_frame *frame;
  struct tn_check_region *region;
} tn_check_cache;

enum { TN_CHECK_IS_STATIC_SHARED, TN_CHECK_IS_DYNAMIC_SHARED, TN_CHECK_IS_WRITABLE, TN_CHECK_IS_CONSTANT };

typedef struct {
  uintptr_t address; /* of a shared variable, from the start of the block's shared memory */
  uint64_t bytes;
  uint32_t name, kind;
} tn_check_variable;

/* ---- Values ---- */

/* An origin is that of a local variable which has not been read yet; or a site's number and TN_CHECK_FIRST_READ, for
 * such a read; or one that a hook has given, which is greater. */
enum { TN_CHECK_UNREAD = 1, TN_CHECK_FIRST_READ = 2, TN_CHECK_GIVEN_ORIGIN = 1 << 30 };

enum { TN_CHECK_FOR_BRANCH, TN_CHECK_FOR_ADDRESS, TN_CHECK_FOR_RESULT, TN_CHECK_FOR_ARGUMENT };

/* The stacks have three copies after them, each `plane_bytes` on. The first has the shadow of each byte, the second the
 * origin of each word, and the third says of each byte whether it is in a local variable whose address has escaped. */
enum { TN_CHECK_SHADOW_PLANE = 1, TN_CHECK_ORIGIN_PLANE, TN_CHECK_LIFE_PLANE, TN_CHECK_PLANE_COUNT };
enum { TN_CHECK_LIVE = 0xa7, TN_CHECK_DEAD = 0xde };

/* ---- Hooks ---- */

typedef struct {
  tn_check_record self; /* the time, and the running thread */
  /* A plain read need not be recorded if the word has one already, unless that is from this stretch of time. */
  tn_check_time review_start, review_span;
  tn_check_record just_read; /* such a record of this moment, without its thread and place; or one that no cell has */
  uint64_t plane_bytes;
  uint64_t received_shadow;
} tn_check_common;

/* Where one call runs all of a block's threads, the state of each is this, or 1 more than its barrier's number. */
enum { TN_CHECK_ENDED = INT32_MAX };

typedef struct {
  tn_check_place place;
  uint64_t bit;
} tn_check_barrier_site;

/* An access that each thread of a row of a block is about to make. */
typedef struct {
  tn_check_place place;
  const char *address; /* in the first thread */
  int64_t stride;      /* from one thread's address to the next's */
} tn_check_row_access;

enum { TN_CHECK_MOST_ROW_ACCESSES = 1024 };

#define TN_CHECK_HOOK(name, ...) (*name)(tn_cpu_thread * thread, tn_check_place place, __VA_ARGS__)

typedef struct {
  tn_check_common *common;

  /* Returns the address to use. That is a stand-in on the stacks if the access is bad, or reads undefined bits; and for
   * an unbounded access that is bad, NULL. `base` is the pointer that the address was computed from. */
  void *TN_CHECK_HOOK(access, void *address, uint64_t bytes, const void *base);
  /* The same, for one that is outside or misaligned in the local variable or constant that it was computed from. */
  void *TN_CHECK_HOOK(miss_variable, void *address, uint64_t bytes, const void *variable, uint64_t variable_bytes);
  void TN_CHECK_HOOK(use_dead_local, uint64_t bytes, uint64_t writes);
  /* Comes between an atomic's `access` and the atomic, once the module has found out whether it will write. */
  void TN_CHECK_HOOK(record_atomic, uint64_t writes);
  void TN_CHECK_HOOK(fence, uint64_t is_for_block);
  /* All the accesses of the running thread and the next ones, in a kernel that never waits. Returns whether it has
   * recorded them, in which case they need no `access`; if not, it has done nothing. */
  uint64_t TN_CHECK_HOOK(record_row, const tn_check_row_access *accesses, uint64_t count, uint64_t thread_count);

  /* These follow the `access` of their operands, and have its place. The first two move the bytes too. The last is
   * of a part of the access that begins at `start`, and has its own TN_CHECK_SITE_COPIES and TN_CHECK_SITE_FORWARDS. */
  void TN_CHECK_HOOK(copy, void *to, const void *from, uint64_t bytes, tn_check_place from_place);
  void TN_CHECK_HOOK(fill, void *to, uint64_t byte, uint64_t bytes);
  void TN_CHECK_HOOK(store_undefined, void *start, void *address, uint64_t bytes, uint64_t shadow, uint64_t origin,
                     uint64_t flags);
  void TN_CHECK_HOOK(use_undefined, uint64_t origin, uint64_t purpose);
  /* At a branch that only chooses between values. Returns their origin. */
  uint64_t TN_CHECK_HOOK(choose_by_undefined, uint64_t origin);

  uint64_t (*enter)(tn_cpu_thread *thread, tn_check_place place); /* before a call */

  /* Before a barrier or a warp operation, which has this bit in the sets that `pass` takes, or none. */
  void TN_CHECK_HOOK(meet, uint64_t bit, uint64_t shadow, uint64_t origin);
  /* In place of that and of the barrier, once each thread has had its turn. Returns whether any has not ended. */
  uint64_t TN_CHECK_HOOK(end_round, const uint32_t *states, const tn_check_barrier_site *barriers);
  /* After one that gives a value. Returns its origin, and sets `received_shadow`. */
  uint64_t TN_CHECK_HOOK(receive, uint64_t operand, uint64_t width);
  void TN_CHECK_HOOK(pass, uint64_t meetings);                /* the thread goes round these, and on */
  void (*leave)(tn_cpu_thread *thread, tn_check_place place); /* at a `return;` */

  void TN_CHECK_HOOK(begin_copy, void *to, uint64_t bytes); /* after the bytes of an asynchronous one have moved */
  void (*commit_copies)(tn_cpu_thread *thread, tn_check_place place);
  void TN_CHECK_HOOK(await_copies, uint64_t groups_left);
  void TN_CHECK_HOOK(bind_copies, const void *barrier, uint64_t barrier_bytes); /* a wait for it now awaits them */
  /* For a thread's own cuda::pipeline, which counts its groups: a commit, and a wait for the oldest group. */
  void TN_CHECK_HOOK(commit_stage, const void *pipeline);
  void TN_CHECK_HOOK(await_stage, const void *pipeline);

  void *TN_CHECK_HOOK(allocate, uint64_t bytes, uint64_t alignment);
  void TN_CHECK_HOOK(release, void *pointer);

  void TN_CHECK_HOOK(bad_index, int64_t index, uint64_t count);
  void TN_CHECK_HOOK(bad_conversion, double value, uint64_t bits, uint64_t is_signed);
  void (*bad_division)(tn_cpu_thread *thread, tn_check_place place);
  void TN_CHECK_HOOK(bad_shift, int64_t count, uint64_t bits);
  void TN_CHECK_HOOK(bad_overflow, int64_t left, uint64_t sign, int64_t right);
} tn_check_hooks;

typedef struct {
  tn_check_hooks *hooks; /* for the plugin to fill in */
  const char *names;
  const tn_check_location *locations;
  const tn_check_site *sites;
  tn_check_cache *caches;             /* by site */
  const tn_check_variable *variables; /* the shared ones first */
  uint32_t site_count, variable_count, shared_count;
  uint32_t is_shadowed;   /* of each kernel's `run_thread` */
  uint32_t marks_returns; /* it calls `leave`, and not `pass` */
} tn_check_module;

#endif
