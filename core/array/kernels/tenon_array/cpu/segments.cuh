/* A reduction by segments on a CPU. A block is one thread, and takes one window. */
#include <tenon_array/cpu/tree.cuh>
#include <tenon_array/segments.cuh>

namespace tenon_array {

template <class Op>
struct segments {
  using T = typename Op::type;
  using whole = reduction<Op>;
  using folding = tree<Op>;
  using reader = streamed_op<Op>;

  static constexpr unsigned threads = 1, resident_blocks = 1, width = 0;
  static constexpr unsigned tile = 16384, least_span = tile;

  static TENON_INLINE auto bodies_from(const Op &op, int64_t start) {
    return [&op, start](int64_t k) { return op.body(start + k); };
  }

  static __noinline__ T fold_some(const reader &__restrict__ from, int64_t start, unsigned count) {
    return folding::template some<true>(from.op, bodies_from(from.op, start), count,
                                        [&](int64_t k) { from.fetch_ahead(start + k, folding::stretch); });
  }

  static __noinline__ T fold_many(const reader &from, int64_t start, uint64_t count) {
    typename whole::pending subtrees;
    for (uint64_t at = 0; at < count; at += folding::most) {
      subtrees.push(from.op, fold_some(from, start + at, lesser<uint64_t>(count - at, folding::most)), 1);
    }
    return subtrees.finish(from.op);
  }

  static TENON_INLINE T fold(const Op &op, const reader &from, int64_t start, uint64_t count) {
    if (count == 0) return op.neutral();
    if (count <= folding::radix) return folding::few(op, bodies_from(op, start), 0, count);
    if (count <= folding::most_short) return folding::short_run(op, bodies_from(op, start), count);
    return count <= folding::most ? fold_some(from, start, count) : fold_many(from, start, count);
  }

  static TENON_INLINE void prepare(const tenon_segments_job &job) {
    const uint64_t share = job.is_checked ? 0 : (job.count - 1) / gridDim.x + 1;
    const uint64_t end = lesser(job.count, (blockIdx.x + 1) * share);
    uint64_t decreases = 0;
    for (uint64_t k = blockIdx.x * share; k < end; k++) decreases |= job.offsets[k] > job.offsets[k + 1];
    require_order(!decreases);
    segment_line{job}.plan(blockIdx.x);
  }

  static TENON_INLINE void run(const tenon_segments_job &given, const Op &op, const unaliased &) {
    const tenon_segments_job job = given; /* a copy, which the compiler knows that no result overwrites */
    const window<T> own(job, blockIdx.x);
    const reader from = {op, job.streamed};
    if (const auto task = own.inherited(); task.to) *task.to = fold_many(from, task.start, task.count);

    const uint64_t end = own.end - (own.piece_count() != 0);
    uint64_t start = own.offset(own.first);
    for (uint64_t k = own.first; k < end; k++) {
      const uint64_t stop = job.offsets ? job.offsets[k + 1] : start + job.length;
      if (stop - start <= folding::most_short) from.fetch_ahead(start, 1);
      static_cast<T *>(job.out)[k] = fold(op, from, start, stop - start);
      start = stop;
    }
    if (end != own.end) *own.piece(0) = fold_many(from, start, own.width());
  }

  static TENON_INLINE void join(const tenon_segments_job &job, const Op &op) {
    const window<T> own(job, blockIdx.x);
    const uint64_t count = own.piece_count();
    if (count == 0) return;
    typename whole::pending subtrees;
    for (uint64_t k = 0; k < count; k++) subtrees.push(op, *own.piece(k), 1);
    static_cast<T *>(job.out)[own.end - 1] = subtrees.finish(op);
  }
};

} // namespace tenon_array
