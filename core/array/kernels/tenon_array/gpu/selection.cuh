/* A selection on a GPU, in one pass. Each warp gathers what it keeps in shared memory, and then copies that to its
 * place, which the block finds by decoupled look-back (Merrill and Garland, 2016).
 *
 * A tile's state is at first its own count, and later that of all tiles up to it. So the sum of the states back to the
 * nearest of the second kind is what comes before a tile. */
#include <tenon_array/gpu/lanes.cuh>
#include <tenon_array/gpu/streaming.cuh>
#include <tenon_array/state.cuh>

namespace tenon_array {

template <class Op>
struct selection {
  using T = typename Op::type;
  using counting = lanes<sum<uint64_t>>;

  static constexpr unsigned stage_bytes = 45056, most_rows = 44, most_batch = 22;
  static constexpr unsigned threads = sizeof(T) <= 128 ? 256 : 64, warps = threads / lane_count;
  static constexpr unsigned resident_blocks = 1, width = 0;

  /* A warp takes `rows` rows of 32 positions, and tests a batch of them before it uses the first answer. */
  static constexpr unsigned fitting_rows = lesser<unsigned>(stage_bytes / threads / sizeof(T), most_rows);
  static constexpr unsigned batch = lesser(fitting_rows, most_batch), rows = fitting_rows / batch * batch;
  static constexpr unsigned run_length = rows * lane_count, tile = warps * run_length, least_span = tile;

  static constexpr uint64_t is_own = 1, is_total = 2;
  static constexpr unsigned flag_bits = 2;

  /* Returns how many of the `count` positions the warp keeps. index_of(k) gives the index of the k-th. */
  template <unsigned size, class Index>
  static TENON_INLINE unsigned gather(const Op &op, const Index &index_of, unsigned count, T *kept) {
    const unsigned lanes_below = (1U << this_lane()) - 1;
    unsigned kept_count = 0;
#pragma unroll 1
    for (unsigned first = 0; first < count; first += size * lane_count) {
      const auto position = [&](unsigned row) { return first + this_lane() + uint64_t(row * lane_count); };
      bool keeps[size];
      cell<T> values[size];
#pragma unroll
      for (unsigned row = 0; row < size; row++) {
        keeps[row] = (size > 1 || position(row) < count) && op.keeps(index_of(position(row)));
      }
#pragma unroll
      for (unsigned row = 0; row < size; row++) {
        if (keeps[row]) values[row].value = op.body(index_of(position(row)));
      }
#pragma unroll
      for (unsigned row = 0; row < size; row++) {
        const unsigned keepers = __ballot_sync(~0U, keeps[row]);
        if (keeps[row]) kept[kept_count + __popc(keepers & lanes_below)] = values[row].value;
        kept_count += __popc(keepers);
      }
    }
    return kept_count;
  }

  /* By one warp. Gives lane 0 the count of all earlier tiles. */
  static TENON_INLINE uint64_t look_back(uint64_t *states, unsigned number, uint64_t own) {
    if (this_lane() == 0) publish(states + number, own << flag_bits | is_own);
    uint64_t before = 0;
    for (unsigned end = number, totals = 0; !totals; end -= lane_count) {
      const uint64_t state = this_lane() < end ? await_state(states + (end - 1 - this_lane())) : is_total;
      totals = __ballot_sync(~0U, state & is_total);
      before += counting::fold({}, state >> flag_bits, totals ? __ffs(totals) : lane_count);
    }
    if (this_lane() == 0) publish(states + number, (before + own) << flag_bits | is_total);
    return before;
  }

  static TENON_INLINE void run(const tenon_selection_job &job, const Op &op, const unaliased &) {
    __shared__ room<T, tile> staged;
    __shared__ unsigned tile_number, of_warp[warps];
    __shared__ uint64_t before_tile;
    const tenon_array_job &range = job.range;
    if (threadIdx.x == 0) tile_number = take_tile_number(range.counter);
    __syncthreads();
    const unsigned number = tile_number;
    const uint64_t first = uint64_t(number) * tile + this_warp() * run_length;
    const unsigned count = first < range.count ? lesser<uint64_t>(range.count - first, run_length) : 0;

    if (this_lane() == 0) fetch_positions(range, op, first + range.lead, run_length);
    T *kept = &staged[this_warp() * run_length];
    const auto consecutive = [&](uint64_t k) { return range.start + first + k; };
    const auto any_step = [&](uint64_t k) { return range.start + (first + k) * range.step; };
    const unsigned own = count == run_length && range.step == 1 ? gather<batch>(op, consecutive, run_length, kept)
                                                                : gather<1>(op, any_step, count, kept);
    if (this_lane() == 0) of_warp[this_warp()] = own;
    __syncthreads();

    unsigned before_warp = 0, total = 0;
#pragma unroll
    for (unsigned warp = 0; warp < warps; warp++) {
      if (warp == this_warp()) before_warp = total;
      total += of_warp[warp];
    }
    if (this_warp() == 0) {
      const uint64_t before = gridDim.x > 1 ? look_back(static_cast<uint64_t *>(range.scratch), number, total) : 0;
      if (this_lane() == 0) before_tile = before;
      if (this_lane() == 0 && number == gridDim.x - 1) *job.kept_count = before + total;
    }
    __syncthreads();

    const uint64_t place = before_tile + before_warp;
    const unsigned written = place < job.capacity ? lesser<uint64_t>(job.capacity - place, own) : 0;
    /* Each row of stores starts on a cache line. */
    T *out = static_cast<T *>(range.out) + place;
#pragma unroll 4
    for (int k = int(this_lane() - uintptr_t(out) / sizeof(T) % lane_count); k < int(written); k += lane_count) {
      if (k >= 0) out[k] = kept[k];
    }
  }
};

} // namespace tenon_array
