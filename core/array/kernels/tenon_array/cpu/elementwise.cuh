/* An elementwise operation on a CPU: a block is one thread, and a plain loop. */
#include <tenon_array/bound.cuh>

namespace tenon_array {

template <class Op>
struct elementwise {
  static constexpr unsigned threads = 1, resident_blocks = 1, width = 0;
#ifdef __TENON_CHECK
  /* The checker sees races only between threads, so each index has a block. */
  static constexpr unsigned tile = 1, least_span = 1;
#else
  static constexpr unsigned tile = 65536, least_span = 1024;
#endif

  static TENON_INLINE void run(const tenon_array_job &job, const Op &op, const unaliased &) {
    const uint64_t first = blockIdx.x * job.span, count = lesser(job.count - first, job.span);
    const int64_t start = job.start + first * job.step;
    if (job.step == 1) {
      for (int64_t index = start, stop = start + count; index < stop; index++) op.body(index);
    } else {
      for (uint64_t k = 0; k < count; k++) op.body(start + k * job.step);
    }
  }
};

} // namespace tenon_array
