/* A handle of the CPU device: its threads, its limits, and the fault that ends its work. */
#ifndef TN_CPU_DEVICE_H
#define TN_CPU_DEVICE_H

#include "backends/cpu/check/kinds.h"
#include "backends/cpu/pool.h"
#include "support/text.h"

/* A GPU's limits. */
enum {
  TN_CPU_MAX_BLOCK_THREADS = 1024,
  TN_CPU_MAX_STATIC_SHARED_BYTES = 48 * 1024,
  TN_CPU_MAX_SHARED_BYTES = __TENON_DYNAMIC_SHARED_BYTES
};

enum { TN_CPU_FAULT_BYTES = 2048 };

typedef struct {
  unsigned threads, resident_blocks;
  size_t stack_bytes, memory_bytes;
  tn_cpu_pool pool;

  /* A cooperative launch has a thread for each block, so these serve one launch at a time, and nothing else. */
  tn_cpu_pool residents;
  pthread_mutex_t residents_lock;
  tn_cpu_bell grid_changed;

  bool is_debugged; /* its kernels are compiled with -g */
  bool is_checked;
  unsigned kinds; /* of finding; none unless it is checked */
  /* A finding tells allocations and streams by their numbers. */
  _Atomic uint64_t allocation_count;
  unsigned stream_count;

  atomic_bool fault_claimed, faulted;
  char fault[TN_CPU_FAULT_BYTES]; /* fixed once `faulted` is set */
} tn_cpu_device;

static inline bool tn_cpu_device_finds(const tn_cpu_device *device, tn_check_kind kind) {
  return device->kinds >> kind & 1;
}

/* The first fault stays for the life of the handle. Work that has not started is skipped, and waits give up. */
void tn_cpu_device_fault(tn_cpu_device *device, const char *format, ...) TN_PRINTF(2);

/* TENON_ERR_FAULT, with its reason, after a fault. */
tenon_status tn_cpu_device_status(const tn_cpu_device *device);

tenon_status tn_cpu_device_count(const tenon_settings *settings, int *count);
tenon_status tn_cpu_device_open(const tenon_settings *settings, int index, tenon_device_traits *traits, void **device);
void tn_cpu_device_close(void *device);
tenon_support tn_cpu_device_supports(void *device, const char *feature, const char **reason);

#endif
