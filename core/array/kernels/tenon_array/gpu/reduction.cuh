/* A reduction on a GPU. Every step is a part of one tree: neighbours in pairs, then pairs of those, and so on.
 *
 * A warp folds a run of positions whose length is a power of two, a block folds its warps, and the last block to
 * finish folds the blocks. How the work is cut up therefore has no effect on the result. Only integers
 * off alignment leave the tree, for another with the values in the same order. */
#include <tenon_array/gpu/shifted.cuh>
#include <tenon_array/gpu/streaming.cuh>

namespace tenon_array {

/* Bytes or shorts that are reduced to a wide type are loaded singly off alignment, and need more rows under way. */
template <class Op,
          unsigned rows_of_elements = (Op::packet_width() > 4 && sizeof(typename Op::type) > sizeof(uint32_t) ? 8 : 4)>
struct reduction {
  using T = typename Op::type;
  using warp = lanes<Op>;

  static constexpr bool is_small = sizeof(T) <= packet_bytes;
  static constexpr unsigned threads = is_small ? 512 : 256;
  static constexpr unsigned resident_blocks = sizeof(T) <= sizeof(uint64_t) && Op::packet_width() > 4 ? 2 : 1;
  static constexpr unsigned warps = threads / lane_count;

  /* A warp takes `rows` rows at a time, and each lane some consecutive positions of a row. */
  static constexpr unsigned width = is_small ? Op::packet_width() : 1;
  static constexpr unsigned packed_rows = is_small ? 4 : 1;
  static constexpr unsigned loose_width = is_small ? 4 : 1, loose_rows = is_small ? rows_of_elements : 1;
  static constexpr unsigned piece = lane_count * loose_width;
  static constexpr unsigned packed_run = lane_count * width * packed_rows, loose_run = piece * loose_rows;
  static constexpr unsigned tile = warps * greater(packed_run, loose_run), least_span = warps * piece;

  /* Off alignment, loads of a word or more are fast enough one at a time. For narrower ones, integers are regrouped.
   * Other types keep the tree by shifting their packets, if those fit the registers, and fetch some runs ahead. */
  static constexpr bool regroups = width > 4 && may_regroup<T>;
  static constexpr bool shifts = width > 4 && !regroups && sizeof(T) <= sizeof(uint32_t);
  static constexpr unsigned fetched_runs = 4;

  /* The subtrees that still lack a right-hand neighbour. Lane n holds the one of 2^n pieces, if `pieces` has bit n. */
  struct pending {
    cell<T> held;
    unsigned pieces = 0;

    /* Lane 0 has the value of the next `size` pieces. */
    TENON_INLINE void push(const Op &op, T value, unsigned size) {
      unsigned level = __ffs(size) - 1;
      for (value = warp::from(value, 0); pieces >> level & 1; level++) {
        value = op.combine(warp::from(held.value, level), value);
      }
      if (this_lane() == level) held.value = value;
      pieces += size;
    }

    TENON_INLINE T finish(const Op &op) {
      T value = warp::from(held.value, __ffs(pieces) - 1);
      while (pieces &= pieces - 1) value = op.combine(warp::from(held.value, __ffs(pieces) - 1), value);
      return value;
    }
  };

  /* The tree over the first `count` of `size` values. */
  template <unsigned size>
  static TENON_INLINE T fold_own(const Op &op, const cell<T> *values, unsigned count = size) {
    if constexpr (size == 1) {
      return values[0].value;
    } else {
      const T left = fold_own<size / 2>(op, values, count);
      return count > size / 2 ? op.combine(left, fold_own<size / 2>(op, values + size / 2, count - size / 2)) : left;
    }
  }

  /* Gives lane 0 the tree over whole rows. At first two lanes share out two rows at each step, so one shuffle serves
   * both, until lane n has only row n % rows. */
  template <unsigned rows>
  static TENON_INLINE T fold_rows(const Op &op, cell<T> *values) {
#pragma unroll
    for (unsigned distance = 1; distance < rows; distance *= 2) {
      const bool is_right = this_lane() & distance;
#pragma unroll
      for (unsigned row = 0; row < rows; row += 2 * distance) {
        const T upper = values[row].value, lower = values[row + distance].value;
        const T other = warp::from_across(either(is_right, upper, lower), distance);
        values[row].value = op.combine(either(is_right, other, upper), either(is_right, lower, other));
      }
    }
    if constexpr (rows == 1) return warp::fold(op, values[0].value, lane_count);
    T value = values[0].value;
#pragma unroll
    for (unsigned distance = rows; distance < lane_count; distance *= 2)
      value = op.combine(value, warp::from_above(value, distance));
    return warp::template fold<rows>(op, value, lane_count);
  }

  /* One level of the tree over shifted packets of `size` subtrees. If they start an odd number behind, each leaves its
   * first subtree to the packet before, and the edge leaves its own to the last. */
  template <unsigned size, bool is_odd>
  static TENON_INLINE void pair_up(const Op &op, several<T, width> *packets) {
    cell<T> after[packed_rows];
#pragma unroll
    for (unsigned row = 0; is_odd && row < packed_rows; row++) {
      const T offered =
          either(this_lane() == 0, packets[(row + 1) % packed_rows].items[0].value, packets[row].items[0].value);
      after[row].value = warp::from(offered, (this_lane() + 1) % lane_count);
    }
#pragma unroll
    for (unsigned row = 0; row < packed_rows; row++) {
      cell<T> *items = packets[row].items;
#pragma unroll
      for (unsigned k = is_odd; k < size; k += 2) {
        items[k / 2].value = op.combine(items[k].value, k + 1 < size ? items[k + 1].value : after[row].value);
      }
    }
  }

  template <unsigned size>
  static TENON_INLINE void pair_up_all(const Op &op, several<T, width> *packets, unsigned behind) {
    if constexpr (size > 1) {
      behind % 2 ? pair_up<size, true>(op, packets) : pair_up<size, false>(op, packets);
      pair_up_all<size / 2>(op, packets, behind / 2);
    }
  }

  /* As fold_packed. The first level is known to the compiler, which can then leave the values in their packets. */
  template <bool is_odd>
  static TENON_INLINE T fold_shifted(const tenon_array_job &job, const Op &op, const unaliased &pointers,
                                     uint64_t first) {
    __shared__ room<T, warps * width> edges;
    T *edge = &edges[this_warp() * width];
    several<T, width> packets[packed_rows];
    load_shifted<width, packed_rows>(job, op, pointers, first, edge,
                                     [&](unsigned row, const several<T, width> &values) { packets[row] = values; });
    if (this_lane() == 0) {
#pragma unroll
      for (unsigned k = 0; k < width; k++) packets[0].items[k].value = edge[k];
    }
    pair_up<width, is_odd>(op, packets);
    pair_up_all<width / 2>(op, packets, positions_behind(job, width) / 2);
    cell<T> sums[packed_rows];
#pragma unroll
    for (unsigned row = 0; row < packed_rows; row++) sums[row].value = packets[row].items[0].value;
    return fold_rows<packed_rows>(op, sums);
  }

  /* `index` is a multiple of `width` past `origin`. */
  static TENON_INLINE T fold_packed(const Op &op, const unaliased &pointers, int64_t origin, uint64_t index) {
    cell<T> sums[packed_rows];
    const uint64_t own = lane_index<width, regroups>(origin, index);
#pragma unroll
    for (unsigned row = 0; row < packed_rows; row++) {
      const auto values = load_packet<width, regroups>(op, pointers, origin, own + row * lane_count * width);
      sums[row].value = fold_own<width>(op, values.items);
    }
    return fold_rows<packed_rows>(op, sums);
  }

  template <class Source>
  static TENON_INLINE T fold_loose(const Op &op, Source source, uint64_t first) {
    cell<T> sums[loose_rows];
#pragma unroll
    for (unsigned row = 0; row < loose_rows; row++) {
      cell<T> values[loose_width];
#pragma unroll
      for (unsigned k = 0; k < loose_width; k++) {
        values[k].value = source(first + this_lane() * loose_width + (row * piece + k));
      }
      sums[row].value = fold_own<loose_width>(op, values);
    }
    return fold_rows<loose_rows>(op, sums);
  }

  template <class Source>
  static TENON_INLINE T fold_piece(const Op &op, Source source, uint64_t first, unsigned count) {
    const unsigned own = this_lane() * loose_width;
    cell<T> values[loose_width];
#pragma unroll
    for (unsigned k = 0; k < loose_width; k++)
      values[k].value = own + k < count ? source(first + own + k) : op.neutral();
    const T value = fold_own<loose_width>(op, values, own < count ? count - own : 0);
    return warp::fold(op, value, (count + loose_width - 1) / loose_width);
  }

  /* Gives thread 0 the tree over the `count` positions from `first`, of which each warp takes `share`.
   * start(pending, first, end) may take some whole runs off a warp's hands, and returns where it stopped. */
  template <class Source, class Start>
  static TENON_INLINE T fold_block(const Op &op, Source source, Start start, uint64_t first, uint64_t count,
                                   uint64_t share) {
    __shared__ room<T, warps> of_warp;
    const bool has_work = this_warp() * share < count;
    if (has_work) {
      const uint64_t end = first + lesser(count, (this_warp() + 1) * share);
      pending subtrees;
      subtrees.held.value = op.neutral();
      uint64_t at = start(subtrees, first + this_warp() * share, end);
      if constexpr (loose_rows > 1) {
#pragma unroll 1
        for (; end - at >= loose_run; at += loose_run) subtrees.push(op, fold_loose(op, source, at), loose_rows);
      }
#pragma unroll 1
      while (at != end) {
        const unsigned size = lesser<uint64_t>(end - at, piece);
        subtrees.push(op, fold_piece(op, source, at, size), 1);
        at += size;
      }
      const T value = subtrees.finish(op);
      if (this_lane() == 0) of_warp[this_warp()] = value;
    }
    __syncthreads();
    const unsigned busy = __popc(__ballot_sync(~0U, this_lane() < warps && this_lane() * share < count));
    return warp::template fold<warps>(op, this_lane() < busy ? of_warp[this_lane()] : op.neutral(), busy);
  }

  static TENON_INLINE T fold_span(const tenon_array_job &job, const Op &op, const unaliased &pointers) {
    const auto body = [&](uint64_t k) { return op.body(job.start + k * job.step); };
    const auto packed_runs = [&](pending &subtrees, uint64_t at, uint64_t end) {
      if (width > 4 && !regroups && job.streamed && this_lane() == 0 && end - at >= packed_run)
        fetch_positions(job, op, at, lesser<uint64_t>((end - at) / packed_run, fetched_runs) * packed_run);
      if constexpr (is_small) {
        /* A subtree may follow only ones that are at least as large. */
        const uint64_t stop = end - (end - at) % greater(packed_run, loose_run);
#pragma unroll 1
        for (; starts_packets<regroups>(job) && at != stop; at += packed_run) {
          subtrees.push(op, fold_packed(op, pointers, job.origin, job.start + at), packed_run / piece);
        }
        if constexpr (shifts) {
#pragma unroll 1
          for (; job.packing == TENON_ARRAY_SHIFTED && at != stop; at += packed_run) {
            const T value = positions_behind(job, width) % 2 ? fold_shifted<true>(job, op, pointers, at)
                                                             : fold_shifted<false>(job, op, pointers, at);
            subtrees.push(op, value, packed_run / piece);
          }
        }
      }
      return at;
    };
    const uint64_t first = blockIdx.x * job.span;
    return fold_block(op, body, packed_runs, first, lesser(job.count - first, job.span), job.span / warps);
  }

  static TENON_INLINE T fold_blocks(const Op &op, const T *of_block, unsigned count) {
    unsigned share = piece;
    while (share * warps < count) share *= 2;
    return fold_block(
        op, [=](uint64_t k) { return of_block[k]; }, [](pending &, uint64_t at, uint64_t) { return at; }, 0, count,
        share);
  }

  static TENON_INLINE void run(tenon_array_job job, const Op &op, const unaliased &pointers) {
    static_assert(!regroups || piece >= TENON_ARRAY_LINE_BYTES);
    const unsigned head = regroups ? remove_head(job) : 0;

    /* Without the head, the last block may have nothing left. */
    const unsigned busy_blocks = gridDim.x - (head && job.count <= (gridDim.x - 1) * job.span);
    T value = blockIdx.x < busy_blocks ? fold_span(job, op, pointers) : op.neutral();
    if (head && blockIdx.x == 0 && this_warp() == 0) {
      const auto body = [&](uint64_t k) { return op.body(job.start - head + k); };
      const T of_head = fold_piece(op, body, 0, head);
      if (this_lane() == 0) value = op.combine(of_head, value);
    }
    if (gridDim.x > 1) {
      T *of_block = static_cast<T *>(job.scratch);
      if (threadIdx.x == 0) of_block[blockIdx.x] = value;
      if (!__syncthreads_or(threadIdx.x == 0 && arrives_last(job.counter))) return;
      value = fold_blocks(op, of_block, busy_blocks);
    }
    if (threadIdx.x == 0) tenon_deliver(job, value);
  }
};

} // namespace tenon_array
