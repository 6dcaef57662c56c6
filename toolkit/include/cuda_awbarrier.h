// The memory barrier primitives: a barrier in shared memory, at which threads arrive and later wait.
#ifndef _CUDA_AWBARRIER_H_
#define _CUDA_AWBARRIER_H_

#include <stdint.h>

// clang-format off
#include <tenon/program/begin_device_code.cuh>
#include <tenon/dialect/include/tenon/copy_steps.h>
// clang-format on

// From the lowest bit: the arrivals that the phase still needs, those that each phase needs, and the phase's number.
typedef uint64_t __mbarrier_t;
// The barrier as an arrival found it.
typedef uint64_t __mbarrier_token_t;

constexpr int __tenon_count_bits = 20, __tenon_phase_shift = 2 * __tenon_count_bits;

inline uint32_t __mbarrier_maximum_count() { return (1U << __tenon_count_bits) - 1; }
inline uint32_t __mbarrier_token_pending_count(__mbarrier_token_t token) { return token & __mbarrier_maximum_count(); }

inline void __mbarrier_init(__mbarrier_t *barrier, uint32_t count) {
  *barrier = (uint64_t)count << __tenon_count_bits | count;
}
inline void __mbarrier_inval(__mbarrier_t *barrier) { *barrier = 0; }

inline __mbarrier_token_t __tenon_arrive(__mbarrier_t *barrier, uint64_t dropped) {
  return __tenon_update(barrier, [=](uint64_t state) {
    state -= (dropped << __tenon_count_bits) + 1;
    if (__mbarrier_token_pending_count(state)) return state;
    return state + ((uint64_t)1 << __tenon_phase_shift) + (state >> __tenon_count_bits & __mbarrier_maximum_count());
  });
}
inline __mbarrier_token_t __mbarrier_arrive(__mbarrier_t *barrier) { return __tenon_arrive(barrier, 0); }
inline __mbarrier_token_t __mbarrier_arrive_and_drop(__mbarrier_t *barrier) { return __tenon_arrive(barrier, 1); }

inline bool __mbarrier_test_wait_parity(__mbarrier_t *barrier, bool parity) {
  return (__atomic_load_n(barrier, __ATOMIC_SEQ_CST) >> __tenon_phase_shift & 1) != parity;
}
inline bool __mbarrier_test_wait(__mbarrier_t *barrier, __mbarrier_token_t token) {
  return __mbarrier_test_wait_parity(barrier, token >> __tenon_phase_shift & 1);
}

// The last parameter is the longest that these may sleep, and they do not.
inline bool __mbarrier_try_wait_parity(__mbarrier_t *barrier, bool parity, uint32_t) {
  return __mbarrier_test_wait_parity(barrier, parity);
}
inline bool __mbarrier_try_wait(__mbarrier_t *barrier, __mbarrier_token_t token, uint32_t) {
  return __mbarrier_test_wait(barrier, token);
}

// The pipeline's copies are done at once, so the barrier needs no count of them.
inline void __pipeline_arrive_on(__mbarrier_t *barrier) { __tenon_copies_bind(barrier, sizeof *barrier); }

#include <tenon/program/end_device_code.cuh>
#endif
