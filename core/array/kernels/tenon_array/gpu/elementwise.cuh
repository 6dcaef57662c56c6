/* An elementwise operation on a GPU. */
#include <tenon_array/bound.cuh>

namespace tenon_array {

template <class Op>
struct elementwise {
  static constexpr unsigned threads = 256;
  static constexpr unsigned resident_blocks = 1;
  static constexpr unsigned width = Op::packet_width();
  static constexpr unsigned tile = threads * width, least_span = threads;

  /* A thread takes one packet. The first threads also take what lies before the first packet, and after the last. */
  static TENON_INLINE void run_packed(const tenon_array_job &job, const Op &op, const unaliased &pointers) {
    const uint64_t own = uint64_t(blockIdx.x) * threads + threadIdx.x;
    const unsigned head = lesser(-job.start % width, job.count);
    const uint64_t packets = (job.count - head) / width;
    if (own < packets) op.template packed_bodies<width>(pointers, job.start + head + own * width);
    if (own < job.count - packets * width) op.body(job.start + (own < head ? own : own + packets * width));
  }

  static TENON_INLINE void run(const tenon_array_job &job, const Op &op, const unaliased &pointers) {
    if (job.packed) return run_packed(job, op, pointers);
    const uint64_t first = blockIdx.x * job.span;
    const unsigned count = lesser(job.count - first, job.span);
#pragma unroll 1
    for (unsigned k = threadIdx.x; k < count; k += threads) op.body(job.start + (first + k) * job.step);
  }
};

} // namespace tenon_array
