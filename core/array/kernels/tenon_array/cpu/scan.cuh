/* A scan on a CPU, in one pass over memory. A block is one thread. It scans a tile that fits its cache, waits for the
 * total of all earlier tiles, hands on the new total, and adds the old one to its results. */
#include <tenon_array/post.cuh>

namespace tenon_array {

template <class Op, bool exclusive>
struct scan {
  using T = typename Op::type;

  static constexpr unsigned threads = 1, resident_blocks = 1, width = 0;
  static constexpr unsigned tile_bytes = 131072, least_tile = 1024;
  static constexpr unsigned tile = greater<unsigned>(tile_bytes / sizeof(T), least_tile), least_span = tile;

  /* Short runs keep the rounding errors small, and a run need not wait for the one before it. */
  static constexpr unsigned run_length = 64;

  /* Scans up to a run of bodies by themselves, and returns their total. */
  static TENON_INLINE T scan_run(const Op &op, uint64_t index, uint64_t step, T *out, unsigned count) {
    T total = op.body(index);
    out[0] = exclusive ? op.neutral() : total;
    for (unsigned k = 1; k < count; k++) {
      const T next = op.combine(total, op.body(index += step));
      out[k] = exclusive ? total : next;
      total = next;
    }
    return total;
  }

  static TENON_INLINE void prepend(const Op &op, const T before, T *out, unsigned count) {
    if (exclusive) out[0] = before;
    for (unsigned k = exclusive; k < count; k++) out[k] = op.combine(before, out[k]);
  }

  static TENON_INLINE T scan_tile(const Op &op, uint64_t index, uint64_t step, T *out, unsigned count) {
    cell<T> total;
    for (unsigned at = 0; at < count; at += run_length) {
      const unsigned length = lesser(count - at, run_length);
      const T own = scan_run(op, index + at * step, step, out + at, length);
      if (at) prepend(op, total.value, out + at, length);
      total.value = at ? op.combine(total.value, own) : own;
    }
    return total.value;
  }

  static TENON_INLINE void run(const tenon_array_job &job, const Op &op, const unaliased &) {
    const unsigned number = take_tile_number(job.counter);
    const uint64_t first = uint64_t(number) * tile;
    const unsigned count = lesser<uint64_t>(job.count - first, tile);
    T *out = static_cast<T *>(job.out) + first;
    post<T> *totals = static_cast<post<T> *>(job.scratch);

    const T own = scan_tile(op, job.start + first * job.step, job.step, out, count);
    const T before = number ? totals[number - 1].await() : op.neutral();
    if (number != gridDim.x - 1) totals[number].send(number ? op.combine(before, own) : own);
    if (number) prepend(op, before, out, count);
  }
};

} // namespace tenon_array
