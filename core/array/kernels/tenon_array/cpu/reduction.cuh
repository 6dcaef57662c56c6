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
   * turn, and a leaf is folded at once down to a cache line. */
  static constexpr unsigned strands = 8;
  static constexpr unsigned slab_bytes = 32768;
  static constexpr unsigned leaf_lines = 4;
  static constexpr unsigned line = fitting(cache_line_bytes, sizeof(T)), leaf = line * leaf_lines;
  static constexpr unsigned slab = greater(fitting(slab_bytes, sizeof(T)), strands *leaf);
  static constexpr unsigned twig = 4;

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

  /* Folds `size` values of the source down to `count`. */
  template <unsigned size, unsigned count, class Source>
  static TENON_INLINE void fold(const Op &op, Source source, cell<T> *out) {
    if constexpr (size == 2 * count) {
#pragma GCC unroll 1 /* else gcc unrolls a short loop before it would vectorise it */
      for (int64_t k = 0; k < count; k++) out[k].value = op.combine(source(2 * k), source(2 * k + 1));
    } else {
      level<size / 2> pairs;
      fold<size, size / 2>(op, source, pairs.items);
      fold<size / 2, count>(
          op, [&](int64_t k) -> const T & { return pairs.items[k].value; }, out);
    }
  }

  template <unsigned size, class Source>
  static TENON_INLINE void push_fold(const Op &op, Source source, unsigned positions, pending &subtrees) {
    cell<T> total;
    fold<size, 1>(op, source, &total);
    subtrees.push(op, total.value, positions);
  }

  static TENON_INLINE void push_slab(const Op &op, int64_t first, pending &subtrees) {
    constexpr unsigned leaves = slab / leaf;
    level<leaves * line> lines;
    for (unsigned turn = 0; turn < leaves; turn++) {
      const unsigned number = turn % strands * (leaves / strands) + turn / strands;
      const int64_t index = first + number * leaf;
      fold<leaf, line>(
          op, [&](int64_t k) { return op.body(index + k); }, lines.items + number * line);
    }
    push_fold<leaves * line>(
        op, [&](int64_t k) -> const T & { return lines.items[k].value; }, slab, subtrees);
  }

  static TENON_INLINE void push_span(const tenon_array_job &job, const Op &op, pending &subtrees) {
    uint64_t at = blockIdx.x * job.span;
    const uint64_t end = at + lesser(job.count - at, job.span);
    if (job.step == 1) {
      for (; end - at >= slab; at += slab) push_slab(op, job.start + at, subtrees);
      for (; end - at >= leaf; at += leaf) {
        push_fold<leaf>(
            op, [&, index = int64_t(job.start + at)](int64_t k) { return op.body(index + k); }, leaf, subtrees);
      }
    }
    for (; end - at >= twig; at += twig) {
      push_fold<twig>(
          op, [&](int64_t k) { return op.body(job.start + (at + k) * job.step); }, twig, subtrees);
    }
    for (; at != end; at++) subtrees.push(op, op.body(job.start + at * job.step), 1);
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
