// Part of <tenon/device.cuh>: ordered access to a 64-bit word that other devices and the host use too, and a clock.
#ifndef TENON_DEVICE_ORDER_CUH
#define TENON_DEVICE_ORDER_CUH

#include <stddef.h>
#include <stdint.h>

namespace tenon_detail {

#if defined(TENON_BACKEND_CUDA) || defined(__NVCC__)

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 700
#error "<tenon/device.cuh> needs compute capability 7.0 or later"
#endif

// A word that never changes, or 0 if `base` is NULL. Each acquire empties the L1 cache, so a plain load in a loop of
// waits would go to L2 every time; this one the compiler may lift out of the loop.
__device__ inline uint64_t load_fixed(const void *base, size_t offset) {
  uint64_t value;
  asm("{ .reg .pred there; .reg .u64 word; setp.ne.u64 there, %1, 0; mov.u64 word, 0;"
      "  @there ld.global.nc.u64 word, [%2]; mov.u64 %0, word; }"
      : "=l"(value)
      : "l"(base), "l"((uintptr_t)base + offset));
  return value;
}

__device__ inline uint64_t load_acquire(const uint64_t *word) {
  uint64_t value;
  asm volatile("ld.acquire.sys.global.u64 %0, [%1];" : "=l"(value) : "l"(word) : "memory");
  return value;
}

__device__ inline void store_release(uint64_t *word, uint64_t value) {
  asm volatile("st.release.sys.global.u64 [%0], %1;" : : "l"(word), "l"(value) : "memory");
}

// Every reader of a GPU's own memory, near or far, goes through that GPU's L2 cache, so writes that stay on the device
// need only get that far.
__device__ inline void add_release(uint64_t *word, uint64_t add, bool stays_on_device) {
  if (stays_on_device) {
    asm volatile("red.release.gpu.global.add.u64 [%0], %1;" : : "l"(word), "l"(add) : "memory");
  } else {
    asm volatile("red.release.sys.global.add.u64 [%0], %1;" : : "l"(word), "l"(add) : "memory");
  }
}

// In PTX a release covers what other threads wrote before a barrier that they shared with the releasing thread.
__device__ inline void fence_before_barrier() {}

__device__ inline uint64_t now_nanoseconds() {
  uint64_t now;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
  return now;
}

#else

__device__ inline uint64_t load_fixed(const void *base, size_t offset) {
  uint64_t value = 0;
  if (base) memcpy(&value, (const char *)base + offset, sizeof value);
  return value;
}

__device__ inline uint64_t load_acquire(const uint64_t *word) { return __atomic_load_n(word, __ATOMIC_ACQUIRE); }
__device__ inline void store_release(uint64_t *word, uint64_t value) {
  __atomic_store_n(word, value, __ATOMIC_RELEASE);
}
__device__ inline void add_release(uint64_t *word, uint64_t add, bool) {
  __atomic_fetch_add(word, add, __ATOMIC_RELEASE);
}
__device__ inline void fence_before_barrier() { __threadfence_system(); }

// A backend whose clock64 does not tick once a nanosecond defines this.
#ifndef TENON_NOW_NANOSECONDS
#define TENON_NOW_NANOSECONDS clock64
#endif
__device__ inline uint64_t now_nanoseconds() { return TENON_NOW_NANOSECONDS(); }

#endif

// After a poll that may be repeated. On the CPU, whoever is being waited for may need this core.
__device__ inline void relax() {
#ifdef TENON_BACKEND_CPU
  __nanosleep(0);
#endif
}

// Polls at least once. The clock costs more than a poll, so a short wait never reads it.
template <class Condition>
__device__ inline bool poll_until(double timeout_seconds, Condition is_met) {
  constexpr int polls_per_reading = 8;
  constexpr double seconds_per_nanosecond = 1e-9;
  for (uint64_t start = 0;;) {
#pragma unroll 1
    for (int poll = 0; poll < polls_per_reading; poll++) {
      if (is_met()) return true;
      relax();
      if (!(timeout_seconds > 0)) return false;
    }
    const uint64_t now = now_nanoseconds();
    if (!start) start = now;
    if ((double)(int64_t)(now - start) * seconds_per_nanosecond >= timeout_seconds) return is_met();
  }
}

} // namespace tenon_detail

#endif
