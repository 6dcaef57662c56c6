/* Allocating. Every kind of memory is host memory. */
#include "backends/cpu/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "backends/cpu/check/allocations.h"
#include "backends/cpu/check/protect.h"
#include "backends/cpu/share.h"
#include "backends/cpu/stream.h"
#include "support/host.h"
#include "support/sizes.h"

enum { ALIGNMENT_BYTES = 256 };

static tenon_status take(tenon_memory kind, size_t bytes, void **pointer) {
  if (kind == TENON_MEM_SHAREABLE) return tn_cpu_shareable_alloc(bytes, pointer);
  if (bytes < TN_HUGE_PAGE_BYTES) {
    if (posix_memalign(pointer, ALIGNMENT_BYTES, bytes) == 0) {
      /* A GPU's new managed memory happens to hold zeros, and programs count on that. */
      if (kind == TENON_MEM_MANAGED || kind == TENON_MEM_MANAGED_HOST) memset(*pointer, 0, bytes);
      return TENON_OK;
    }
  } else {
    void *start = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start != MAP_FAILED) {
      madvise(start, bytes, MADV_HUGEPAGE);
      *pointer = start;
      return TENON_OK;
    }
  }
  return TN_CPU_FAIL(TENON_ERR_NO_MEMORY, "the host cannot give %zu bytes", bytes);
}

static void give_back(tenon_memory kind, void *pointer, size_t bytes) {
  if (kind == TENON_MEM_SHAREABLE) {
    tn_cpu_shareable_free(pointer, bytes);
  } else if (bytes < TN_HUGE_PAGE_BYTES) {
    free(pointer);
  } else {
    munmap(pointer, bytes);
  }
}

static bool checker_makes(const tn_cpu_device *device, tenon_memory kind) {
  return device->is_checked && kind != TENON_MEM_SHAREABLE;
}

static tenon_status allocate(tn_cpu_device *device, tenon_memory kind, size_t bytes, void **pointer) {
  if (checker_makes(device, kind)) return tn_check_alloc(device, kind, bytes, pointer);
  tenon_status status = take(kind, bytes, pointer);
  if (status != TENON_OK) return status;
  status = tn_check_adopt(device, kind, *pointer, bytes);
  if (status != TENON_OK) give_back(kind, *pointer, bytes);
  return status;
}

/* Every device and handle draws on the one host. */
static atomic_size_t granted_bytes;

/* What the parent has is no longer Tenon's in a child, which cannot free it. */
static void forget_grants(void) { granted_bytes = 0; }
static void prepare_for_fork(void) { pthread_atfork(NULL, NULL, forget_grants); }

tenon_status tn_cpu_alloc(void *handle, tenon_memory kind, size_t bytes, void **pointer) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, prepare_for_fork);
  tn_cpu_device *device = handle;
  if (!tn_host_reserve(&granted_bytes, bytes, device->memory_bytes)) {
    return TN_CPU_FAIL(TENON_ERR_NO_MEMORY, "this process may use %zu bytes, and its CPU devices hold %zu",
                       device->memory_bytes, (size_t)granted_bytes);
  }
  const tenon_status status = allocate(device, kind, bytes, pointer);
  if (status != TENON_OK) granted_bytes -= bytes;
  return status;
}

tenon_status tn_cpu_device_free_bytes(void *handle, size_t *bytes) {
  const tn_cpu_device *device = handle;
  *bytes = tn_smaller(tn_host_free_bytes(), device->memory_bytes - tn_smaller(granted_bytes, device->memory_bytes));
  return TENON_OK;
}

void tn_cpu_free(void *device, tenon_memory kind, void *pointer, size_t bytes) {
  granted_bytes -= bytes;
  tn_check_free(device, pointer);
  if (!checker_makes(device, kind)) give_back(kind, pointer, bytes);
}

tenon_status tn_cpu_attach(void *stream, void *pointer, size_t bytes) {
  (void)bytes;
  if (tn_cpu_stream_check(stream)) tn_check_attach(tn_cpu_stream_check(stream), pointer);
  return tn_cpu_device_status(tn_cpu_stream_device(stream));
}

tenon_status tn_cpu_hint(void *stream, const void *pointer, size_t bytes, tenon_hint hint, bool host) {
  (void)pointer;
  (void)bytes;
  (void)hint;
  (void)host;
  return tn_cpu_device_status(tn_cpu_stream_device(stream));
}

tenon_status tn_cpu_pin(void *device, void *pointer, size_t bytes) {
  tenon_status status = tn_cpu_device_status(device);
  return status == TENON_OK ? tn_check_adopt(device, TN_CHECK_PINNED_BY_USER, pointer, bytes) : status;
}

void tn_cpu_unpin(void *device, void *pointer) { tn_check_free(device, pointer); }
