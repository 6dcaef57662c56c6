/* What the checker and a checked module share. compiler/check/ makes the module's side.
 *
 * The module calls a hook before each access, atomic, fence and meeting of threads, and after a failed test of an
 * index, a conversion or a divisor. Each call is a site. A site in a built-in or a library has no line of its own, and
 * takes that of the user's call which led there. A hook that has a finding ends the thread, and does not return. */
#ifndef TN_CPU_CHECK_ABI_H
#define TN_CPU_CHECK_ABI_H

#include "backends/cpu/abi.h"

/* The module exports its tn_check_module under this name. */
#define TN_CHECK_MODULE_SYMBOL "__tenon_checked_module"

enum {
  TN_CHECK_SHARED_GAP_BYTES = 64 * 1024,   /* before each shared variable */
  TN_CHECK_VARIABLE_ALIGNMENT = 16 * 1024, /* of the user's variables, which keeps them apart */
  TN_CHECK_MOST_ALIGNMENT = 16             /* that an instruction of a GPU needs */
};

/* From the top: the number of the user's call, or 0 if the site has a line; the site's number; and the bits that must
 * be clear in the address of an access. */
typedef uint64_t tn_check_place;

enum { TN_CHECK_SITE_SHIFT = 4, TN_CHECK_CALLER_SHIFT = 32 };

/* Names are offsets in the module's `names`. Site 0 stands for none. */
typedef struct {
  uint32_t file, line;
  uint32_t variable; /* 1 more than the number of the one that the address was computed from; 0 if that is not known */
  uint32_t is_in_cub;
} tn_check_site;

enum { TN_CHECK_IS_STATIC_SHARED, TN_CHECK_IS_DYNAMIC_SHARED, TN_CHECK_IS_WRITABLE, TN_CHECK_IS_CONSTANT };

typedef struct {
  uintptr_t address; /* of a shared variable, from the start of the block's shared memory */
  uint64_t bytes;
  uint32_t name, kind;
} tn_check_variable;

/* What an atomic does. */
enum {
  TN_CHECK_ATOMIC_READS = 1,    /* the memory must have been written */
  TN_CHECK_ATOMIC_TESTS = 2,    /* a stale value does it no harm, so a plain read may go before it */
  TN_CHECK_ATOMIC_RELEASES = 4, /* it has a fence of its own */
  TN_CHECK_ATOMIC_SIGNALS = 8,  /* it only acquires or only releases, as Tenon's signals do, which the host may use */
  TN_CHECK_ATOMIC_STARTS_LOOP = 16 /* a built-in's load before its compare-and-swap, which may be for a plain store */
};

#define TN_CHECK_HOOK(name, ...) (*name)(tn_cpu_thread * thread, tn_check_place place, __VA_ARGS__)

typedef struct {
  void TN_CHECK_HOOK(read4, const void *address), TN_CHECK_HOOK(write4, const void *address);
  void TN_CHECK_HOOK(read8, const void *address), TN_CHECK_HOOK(write8, const void *address);
  void TN_CHECK_HOOK(read, const void *address, uint64_t bytes);
  void TN_CHECK_HOOK(write, const void *address, uint64_t bytes);
  void TN_CHECK_HOOK(access_volatile, const void *address, uint64_t bytes, uint64_t writes);
  /* The address was computed from a local variable or a constant, of which only the bounds matter. */
  void TN_CHECK_HOOK(access_private, const void *address, uint64_t bytes, uint64_t writes, const void *variable,
                     uint64_t variable_bytes);

  /* Both come before the atomic. Once the first has passed the address, the module finds out whether it will write. */
  void TN_CHECK_HOOK(begin_atomic, const void *address, uint64_t bytes, uint64_t how);
  void TN_CHECK_HOOK(record_atomic, uint64_t writes);
  void TN_CHECK_HOOK(fence, uint64_t is_for_block);

  /* Before a barrier or a warp operation. `path` is a digest of the user's calls that led there. */
  void TN_CHECK_HOOK(meet, uint64_t path);
  void (*leave)(tn_cpu_thread *thread, tn_check_place place); /* at a `return;` */

  void *TN_CHECK_HOOK(allocate, uint64_t bytes, uint64_t alignment);
  void TN_CHECK_HOOK(release, void *pointer);

  void TN_CHECK_HOOK(bad_index, int64_t index, uint64_t count);
  void TN_CHECK_HOOK(bad_conversion, double value, uint64_t bits, uint64_t is_signed);
  void (*bad_division)(tn_cpu_thread *thread, tn_check_place place);
} tn_check_hooks;

typedef struct {
  tn_check_hooks *hooks; /* for the plugin to fill in */
  const char *names;
  const tn_check_site *sites;
  const tn_check_variable *variables; /* the shared ones first */
  uint32_t site_count, variable_count, shared_count;
} tn_check_module;

#endif
