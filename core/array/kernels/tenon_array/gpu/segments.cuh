/* A reduction by segments on a GPU. A warp takes one window, 32 segments at a time. Each lane folds a short segment by
 * itself, and then the whole warp folds each of the others. */
#include <tenon_array/gpu/column.cuh>
#include <tenon_array/segments.cuh>

namespace tenon_array {

template <class Op>
struct segments {
  using T = typename Op::type;
  using whole = reduction<Op, 4>; /* with more rows, short segments are slower */
  using warp = lanes<Op>;
  using task = typename window<T>::task;

  static constexpr unsigned threads = 128, resident_blocks = 1, warps = threads / lane_count;
  static constexpr unsigned width = whole::width;
  static constexpr unsigned least_span = 2048, tile = warps * least_span;

  using short_fold = column<Op, whole::is_small ? 8 : 1, 2>;

  /* The last run of a segment. Its loads are all under way before the first is used. */
  template <class Source>
  static TENON_INLINE T fold_rest(const Op &op, const Source &source, uint64_t first, unsigned count) {
    constexpr unsigned rows = whole::loose_rows, each = whole::loose_width;
    const unsigned own = this_lane() * each;
    cell<T> values[rows][each], sums[rows];
#pragma unroll
    for (unsigned row = 0; row < rows; row++) {
#pragma unroll
      for (unsigned k = 0; k < each; k++) {
        const unsigned at = row * whole::piece + k;
        values[row][k].value = own + at < count ? source(first + own + at) : op.neutral();
      }
    }
#pragma unroll
    for (unsigned row = 0; row < rows; row++) {
      const unsigned left = lesser(count - lesser(count, row * whole::piece), whole::piece);
      sums[row].value = whole::template fold_own<each>(op, values[row], left - lesser(left, own));
      if (left > each) sums[row].value = warp::fold(op, sums[row].value, (left + each - 1) / each);
    }
    return whole::template fold_own<rows>(op, sums, (count + whole::piece - 1) / whole::piece);
  }

  /* Gives lane 0 the tree over the positions from `at` to `end`, after those that are pending. */
  template <class Source>
  static TENON_INLINE T fold_from(const Op &op, const Source &source, typename whole::pending &subtrees, uint64_t at,
                                  uint64_t end) {
#pragma unroll 1
    for (; end - at >= whole::loose_run; at += whole::loose_run) {
      subtrees.push(op, whole::fold_loose(op, source, at), whole::loose_rows);
    }
    if (at != end) subtrees.push(op, fold_rest(op, source, at, end - at), whole::loose_rows);
    return subtrees.finish(op);
  }

  static TENON_INLINE void fold_together(const tenon_segments_job &job, const Op &op, const unaliased &pointers,
                                         const task &own) {
    typename whole::pending subtrees;
    subtrees.held.value = op.neutral();
    uint64_t at = own.start;
    if constexpr (whole::is_small) {
      /* A subtree may follow only ones that are at least as large. */
      const bool is_packed = job.packing == TENON_ARRAY_ALIGNED && at % width == 0;
      const uint64_t stop = at + (is_packed ? own.count - own.count % greater(whole::packed_run, whole::loose_run) : 0);
#pragma unroll 1
      for (; at != stop; at += whole::packed_run) {
        subtrees.push(op, whole::fold_packed(op, pointers, 0, at), whole::packed_run / whole::piece);
      }
    }
    const T value = fold_from(
        op, [&](uint64_t index) { return op.body(index); }, subtrees, at, own.start + own.count);
    if (this_lane() == 0) *own.to = value;
  }

  static TENON_INLINE task task_of_lane(const task &own, unsigned lane) {
    const auto from_lane = [=](uint64_t word) { return __shfl_sync(~0U, word, lane, lane_count); };
    return {from_lane(own.start), from_lane(own.count), reinterpret_cast<T *>(from_lane(uintptr_t(own.to)))};
  }

  static TENON_INLINE uint64_t own_window() { return uint64_t(blockIdx.x) * warps + this_warp(); }

  static TENON_INLINE void prepare(const tenon_segments_job &job) {
    const uint64_t own = uint64_t(blockIdx.x) * threads + threadIdx.x, stride = uint64_t(gridDim.x) * threads;
    if (own <= job.window_count) segment_line{job}.plan(own);
    bool decreases = false;
#pragma unroll 4
    for (uint64_t k = job.is_checked ? job.count : own; k < job.count; k += stride) {
      decreases |= job.offsets[k] > job.offsets[k + 1];
    }
    require_order(!decreases);
  }

  /* The inherited piece stands in the place of the segment that it is a part of, the one before the first. */
  static TENON_INLINE void run(const tenon_segments_job &job, const Op &op, const unaliased &pointers) {
    if (own_window() >= job.window_count) return;
    const window<T> shared(job, own_window());
#pragma unroll 1
    for (uint64_t first = shared.first; first <= shared.end; first += lane_count) {
      const uint64_t next = first + this_lane();
      const task own = next == shared.first ? shared.inherited()
                       : next <= shared.end ? shared.own(next - 1)
                                            : task{0, 0, nullptr};
      const bool is_short = own.count <= short_fold::most;
      if (own.to && is_short) {
        *own.to = short_fold::fold(
            op, [&](unsigned k) { return op.body(own.start + k); }, own.count);
      }
#pragma unroll 1
      for (unsigned others = __ballot_sync(~0U, !is_short); others; others &= others - 1) {
        fold_together(job, op, pointers, task_of_lane(own, __ffs(others) - 1));
      }
    }
  }

  static TENON_INLINE void join(const tenon_segments_job &job, const Op &op) {
    if (own_window() >= job.window_count) return;
    const window<T> shared(job, own_window());
    const uint64_t count = shared.piece_count();
    if (count == 0) return;
    typename whole::pending subtrees;
    subtrees.held.value = op.neutral();
    const T value = fold_from(
        op, [&](uint64_t k) { return *shared.piece(k); }, subtrees, 0, count);
    if (this_lane() == 0) static_cast<T *>(job.out)[shared.end - 1] = value;
  }
};

} // namespace tenon_array
