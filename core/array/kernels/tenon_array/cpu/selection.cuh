/* A selection on a CPU, in one pass over memory. A block is one thread. It lists the positions that it keeps of a tile
 * that fits its cache, finds the count of all earlier tiles by decoupled look-back, as gpu/selection.cuh does, and
 * writes the bodies' values to their place. A block thus waits only for ones that are working. Were it to wait for one
 * that waits, a busy host would make all of them seem stuck, and the backend would keep adding workers. */
#include <tenon_array/state.cuh>

namespace tenon_array {

template <class Op>
struct selection {
  using T = typename Op::type;

  static constexpr unsigned threads = 1, resident_blocks = 1, width = 0;
  static constexpr unsigned tile = 16384, least_span = tile;

  /* Each position is stored, and the next overwrites it unless it is kept. That spares a branch which no processor
   * could predict. */
  static TENON_INLINE uint64_t list_kept(const Op &op, uint64_t index, uint64_t step, unsigned count, uint16_t *kept) {
    uint64_t kept_count = 0;
    for (unsigned k = 0; k < count; k++, index += step) {
      kept[kept_count] = k;
      kept_count += op.keeps(index);
    }
    return kept_count;
  }

  static TENON_INLINE uint64_t look_back(uint64_t *states, unsigned number, uint64_t own) {
    constexpr uint64_t is_own = 1, is_total = 2;
    constexpr unsigned flag_bits = 2;
    publish(states + number, own << flag_bits | is_own);
    uint64_t before = 0;
    for (unsigned earlier = number; earlier--;) {
      const uint64_t state = await_state(states + earlier);
      before += state >> flag_bits;
      if (state & is_total) break;
    }
    publish(states + number, (before + own) << flag_bits | is_total);
    return before;
  }

  static TENON_INLINE void run(const tenon_selection_job &job, const Op &op, const unaliased &) {
    const tenon_array_job &range = job.range;
    const unsigned number = take_tile_number(range.counter);
    const uint64_t first = uint64_t(number) * tile, step = range.step, start = range.start + first * step;
    uint16_t kept[tile];
    const uint64_t own = list_kept(op, start, step, lesser<uint64_t>(range.count - first, tile), kept);

    const uint64_t before = gridDim.x > 1 ? look_back(static_cast<uint64_t *>(range.scratch), number, own) : 0;
    if (number == gridDim.x - 1) *job.kept_count = before + own;
    const uint64_t written = before < job.capacity ? lesser(own, job.capacity - before) : 0;
    T *out = static_cast<T *>(range.out);
    for (uint64_t k = 0; k < written; k++) out[before + k] = op.body(start + kept[k] * step);
  }
};

} // namespace tenon_array
