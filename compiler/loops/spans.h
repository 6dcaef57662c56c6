// Stretches of a row of threads in which a region's index arithmetic is linear.
//
// Boundary tests, clamps, remainders and 32-bit indices would make masks and gathers of a vector's loads. But each is
// linear piece by piece. So at the start of a span, scalar code works out the indices of its first thread, and for how
// many threads every piece goes on. Those threads run with the tests as plain branches, and with plain loads.
#ifndef TN_COMPILER_LOOPS_SPANS_H
#define TN_COMPILER_LOOPS_SPANS_H

#include "compiler/loops/shapes.h"

namespace tenon {

// A thread's place: i32 values.
struct Position {
  Value *x, *y, *z, *rank;

  Value *of(__tenon_which which) const { return which == __TENON_RANK ? rank : std::array{x, y, z}[which]; }
};

// What the code at the start of a span has found.
struct Span {
  Position first;
  DenseMap<const Value *, Value *> origins{}; // the values of instructions in the first thread
  // Counts of threads, at least 1, for which the two Shapes below hold. The second is no less than the first.
  Value *full_count = nullptr, *masked_count = nullptr;
  Value *has_work = nullptr; // false if the first `full_count` threads would do nothing
};

// For a region's function, as outline_regions leaves it.
class Spans {
 public:
  Spans(const Graph &graph, unsigned width);

  // With every piece taken as linear that can be worked out at the start.
  const Shapes &best_shapes() const { return best_; }

  // With every piece that helps taken as linear; and with the tests left to masks, which serves across a boundary.
  const Shapes &full_shapes() const { return full_; }
  const Shapes &masked_shapes() const { return masked_; }

  // Whether spans could be short all along a row, as for a remainder by a number that turns out to be 3.
  bool can_stay_short() const;

  // The conditions of branches that are the same throughout a span of the full form, in the graph's order. Those that
  // guard all of the region's work come with the value that they have if there is any.
  MapVector<Value *, std::optional<bool>> fixed_tests() const;

  Span start(Builder &builder, const Position &first, Value *most_threads) const;

 private:
  using Pieces = SetVector<const Instruction *>;

  Shapes with_every_piece() const;
  Instruction *fixed_test_of(const BasicBlock *block, const Shapes &shapes) const;
  Pieces pieces_behind(bool include_branches) const;
  Value *count_threads(Builder &builder, const Span &span, const Pieces &pieces, const Shapes &shapes,
                       Value *most_threads) const;
  DenseMap<const BasicBlock *, Value *> find_reached(Builder &builder, const Span &span, const Shapes &shapes) const;

  const Graph &graph_;
  unsigned width_;
  DenseSet<const Instruction *> known_at_start_;
  Shapes best_;
  Pieces full_pieces_, masked_pieces_;
  Shapes full_, masked_;
};

// Moves extensions of linear indices to the leaves of their arithmetic, as far as that cannot wrap, and constant terms
// of addresses to the outside. That leaves fewer pieces, and lets neighbouring accesses be seen as such.
void widen_indices(const Graph &graph, const Shapes &shapes);

} // namespace tenon

#endif
