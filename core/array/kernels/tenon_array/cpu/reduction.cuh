/* A reduction on a CPU, over the same tree as on a GPU: neighbours in pairs, then pairs of those, and so on.
 *
 * A block is one thread. It folds level by level, in loops that the compiler can vectorise. */
#include <tenon_array/post.cuh>

namespace tenon_array {

/* The largest power of two of elements that fits, or else 1. */
constexpr unsigned fitting(unsigned bytes, unsigned element_bytes) {
  return bytes < 2 * element_bytes ? 1 : 2 * fitting(bytes / 2, element_bytes);
}

template <class Op>
struct reduction {
  using T = typename Op::type;

  static constexpr unsigned threads = 1, resident_blocks = 1, width = 0;
  static constexpr unsigned tile = 65536, least_span = 4096;
  static constexpr unsigned cache_line_bytes = 64, most_levels = 64;

  /* A core fetches memory faster from several pages at once. So a slab is read as several strands, a leaf from each in
   * turn, and each leaf is folded by two levels as it comes. What that leaves of a slab is a batch. */
  static constexpr unsigned slab_bytes = 32768, strands = 8, shrinkage = 4;
  static constexpr unsigned line = fitting(cache_line_bytes, sizeof(T)), leaf = line * shrinkage;
  static constexpr unsigned slab = greater(fitting(slab_bytes, sizeof(T)), strands *leaf), batch = slab / shrinkage;

  template <unsigned count>
  struct alignas(cache_line_bytes) alignas(T) level : several<T, count> {};

  /* The subtrees that still lack a right-hand neighbour, the largest first. */
  struct pending {
    cell<T> held[most_levels];
    unsigned depth = 0;
    uint64_t count = 0;

    /* Takes the value of the next `size` positions. */
    TENON_INLINE void push(const Op &op, T value, uint64_t size) {
      for (uint64_t bit = size; count & bit; bit *= 2) value = op.combine(held[--depth].value, value);
      held[depth++].value = value;
      count += size;
    }

    TENON_INLINE T finish(const Op &op) {
      if (depth == 0) return op.neutral();
      T value = held[--depth].value;
      while (depth) value = op.combine(held[--depth].value, value);
      return value;
    }
  };

  template <class Source>
  static TENON_INLINE void pair_up(const Op &op, Source source, cell<T> *__restrict__ out, int64_t pair_count) {
#pragma GCC unroll 1 /* or gcc unrolls a short loop before it would vectorise it */
    for (int64_t k = 0; k < pair_count; k++) out[k].value = op.combine(source(2 * k), source(2 * k + 1));
  }

  static TENON_INLINE auto reader(const cell<T> *values) {
    return [values](int64_t k) -> const T & { return values[k].value; };
  }

  /* Folds up to a batch of values, which it overwrites, as the next `size` positions. */
  static __noinline__ void push_batch(const Op op, cell<T> *values, unsigned count, unsigned size, pending &subtrees) {
    level<batch / 2> spare;
    for (cell<T> *pairs = spare.items; count > 1; count -= count / 2) {
      pair_up(op, reader(values), pairs, count / 2);
      if (count % 2) pairs[count / 2].value = values[count - 1].value;
      cell<T> *used = values;
      values = pairs;
      pairs = used;
    }
    subtrees.push(op, values[0].value, size);
  }

  static TENON_INLINE void shrink_slab(const Op &op, int64_t first, cell<T> *values) {
    for (unsigned turn = 0; turn < slab / leaf; turn++) {
      const unsigned number = turn % strands * (slab / leaf / strands) + turn / strands;
      const int64_t index = first + number * leaf;
      level<leaf / 2> pairs;
      pair_up(
          op, [&](int64_t k) { return op.body(index + k); }, pairs.items, leaf / 2);
      pair_up(op, reader(pairs.items), values + number * line, line);
    }
  }

  static TENON_INLINE void push_span(const tenon_array_job &job, const Op &op, pending &subtrees) {
    level<batch> values;
    uint64_t at = blockIdx.x * job.span;
    const uint64_t end = at + lesser(job.count - at, job.span);
    for (; job.step == 1 && end - at >= slab; at += slab) {
      shrink_slab(op, job.start + at, values.items);
      push_batch(op, values.items, batch, slab, subtrees);
    }
    while (at != end) {
      const unsigned count = lesser<uint64_t>(end - at, batch);
      for (unsigned k = 0; k < count; k++, at++) values.items[k].value = op.body(job.start + at * job.step);
      push_batch(op, values.items, count, batch, subtrees);
    }
  }

  static TENON_INLINE void run(const tenon_array_job &job, const Op &op, const unaliased &) {
    pending subtrees;
    push_span(job, op, subtrees);
    if (gridDim.x > 1) {
      T *of_block = static_cast<T *>(job.scratch);
      of_block[blockIdx.x] = subtrees.finish(op);
      if (!arrives_last(job.counter)) return;
      subtrees.count = 0;
      for (unsigned block = 0; block < gridDim.x; block++) subtrees.push(op, of_block[block], 1);
    }
    tenon_deliver(job, subtrees.finish(op));
  }
};

} // namespace tenon_array
