/* What the threads at a point have left in storage for its operation. */
#ifndef TN_CPU_EXECUTE_POINTS_H
#define TN_CPU_EXECUTE_POINTS_H

#include "backends/cpu/execute/runner.h"

static inline void *tn_cpu_point_array(const tn_cpu_runner *runner, int32_t offset) {
  return runner->block.loops.storage + offset;
}

static inline unsigned tn_cpu_point_mask(const tn_cpu_runner *runner, const tn_cpu_point *point, unsigned rank) {
  if (point->masks_offset == TN_CPU_NO_OFFSET) return point->mask;
  return ((const uint32_t *)tn_cpu_point_array(runner, point->masks_offset))[rank];
}

static inline uint64_t tn_cpu_point_value(const tn_cpu_runner *runner, const tn_cpu_point *point, unsigned rank) {
  const void *values = tn_cpu_point_array(runner, point->values_offset);
  if (point->value_bytes == sizeof(uint64_t)) return ((const uint64_t *)values)[rank];
  return point->value_bytes ? ((const uint32_t *)values)[rank] : 0;
}

static inline void tn_cpu_point_set_value(const tn_cpu_runner *runner, const tn_cpu_point *point, unsigned rank,
                                          uint64_t value) {
  void *values = tn_cpu_point_array(runner, point->values_offset);
  if (point->value_bytes == sizeof(uint64_t)) ((uint64_t *)values)[rank] = value;
  if (point->value_bytes == sizeof(uint32_t)) ((uint32_t *)values)[rank] = (uint32_t)value;
}

#endif
