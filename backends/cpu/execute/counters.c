/* Adds what a worker has counted by itself to the kernel's arrays. */
#include "backends/cpu/execute/counters.h"

#include <stdbool.h>
#include <string.h>

enum { GROUP_BYTES = TN_CPU_COUNTER_GROUP_BYTES };

/* An element whose sum is 0 may lie past the array's end. */
static void settle_group(tn_cpu_counters *counters, size_t group) {
  char *sums = counters->sums + group * GROUP_BYTES;
  char *elements = counters->array + group * GROUP_BYTES;
  for (size_t offset = 0; offset < GROUP_BYTES; offset += counters->element_bytes) {
    const void *sum = sums + offset;
    void *element = elements + offset;
    if (counters->element_bytes == sizeof(uint32_t)) {
      if (*(const uint32_t *)sum) __atomic_fetch_add((uint32_t *)element, *(const uint32_t *)sum, __ATOMIC_RELAXED);
    } else if (*(const uint64_t *)sum) {
      __atomic_fetch_add((uint64_t *)element, *(const uint64_t *)sum, __ATOMIC_RELAXED);
    }
  }
  memset(sums, 0, GROUP_BYTES);
  counters->is_touched[group] = false;
}

void tn_cpu_counters_settle(tn_cpu_thread *thread, tn_cpu_counters *counters, uint64_t offset) {
  (void)thread;
  settle_group(counters, offset / GROUP_BYTES);
}

void tn_cpu_counters_settle_all(tn_cpu_counters *counters) {
  if (!counters->element_bytes) return;
  memset(counters->is_touched, true, TN_CPU_UNFLAGGED_COUNTER_BYTES / GROUP_BYTES);
  const uint8_t *flags = counters->is_touched;
  const uint8_t *end = flags + sizeof counters->is_touched;
  for (const uint8_t *next = flags; (next = memchr(next, true, (size_t)(end - next)));) {
    settle_group(counters, (size_t)(next - flags));
  }
}
