/* The knobs and gauges of the fake CUDA driver, which exports them as `fake_cuda`.
 *
 * The fake checks the protocol of calls: contexts, lifetimes, sizes. Its memory is the host's, its copies happen at
 * once, and its kernels do not run. */
#ifndef TN_T_CUDA_FAKE_CONTROL_H
#define TN_T_CUDA_FAKE_CONTROL_H

#include <cuda.h>
#include <stdbool.h>

enum {
  FAKE_VERSION = 13000,
  FAKE_DEVICE_COUNT = 2,
  FAKE_TEXT_BYTES = 256,
  FAKE_PARAMETER_LIMIT = 16,
  FAKE_PARAMETER_BYTES = 32
};
enum { FAKE_MEMORY_BYTES = 1 << 30, FAKE_SHARED_BYTES = 227 << 10, FAKE_STATIC_SHARED_BYTES = 1024, FAKE_UNITS = 4 };
enum { FAKE_REGISTERS = 40, FAKE_PRIORITIES = 5 };
enum { FAKE_BLOCKS_PER_UNIT = 2, FAKE_GOOD_BLOCK_THREADS = 768, FAKE_ELAPSED_MILLISECONDS = 250 };

typedef struct {
  char symbol[FAKE_TEXT_BYTES];
  int device;
  unsigned grid[3], block[3], shared_bytes;
  bool cooperative;
  unsigned char values[FAKE_PARAMETER_LIMIT][FAKE_PARAMETER_BYTES];
} fake_launch;

typedef struct {
  /* Set by the test: */
  int version; /* the plugin reads it once */
  int attributes[CU_DEVICE_ATTRIBUTE_MAX];
  size_t fail_at;        /* the call that brings call_count to this fails; a release that fails still releases */
  const char *fail_name; /* every call of this name fails, or of any name if it is "" */
  CUresult fail_with;
  void (*during_init)(void); /* called inside cuInit; may be NULL */
  bool peers_are_apart;
  size_t parameter_bytes[FAKE_PARAMETER_LIMIT]; /* how much of each parameter a launch keeps */

  /* Set by the fake: */
  size_t call_count, launch_count;
  size_t wait_count;   /* syncs of a stream or an event */
  size_t live_count;   /* allocations, streams, events, modules and graphs */
  size_t pinned_bytes; /* ever asked for */
  int retained[FAKE_DEVICE_COUNT];
  bool reaches[FAKE_DEVICE_COUNT][FAKE_DEVICE_COUNT]; /* peer access, from the first to the second */
  const char *failed_call;                            /* the latest that failed on request */
  char violation[FAKE_TEXT_BYTES];                    /* the first breach of the protocol; "" if none */
  unsigned managed_flags;                             /* of the latest managed allocation */
  int priority;                                       /* of the latest stream that was made with one */
  size_t limits[CU_LIMIT_MAX];
  fake_launch launch; /* the latest */
} fake_control;

#endif
