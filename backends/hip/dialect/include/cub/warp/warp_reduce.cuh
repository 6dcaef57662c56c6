// cub::WarpReduce. The result is in the first lane of the logical warp, or of each segment.
#ifndef TENON_DIALECT_CUB_WARP_WARP_REDUCE_CUH
#define TENON_DIALECT_CUB_WARP_WARP_REDUCE_CUH

#include <tenon/cub/common.h>

namespace cub {

template <class T, int Threads = CUB_PTX_WARP_THREADS, int Architecture = 0>
class WarpReduce {
  using warp = __detail::logical_warp<Threads>;

 public:
  struct TempStorage {};

  explicit WarpReduce(TempStorage &) {}

  template <class Operator>
  T Reduce(T input, Operator combine, int valid_items = Threads) {
    const unsigned end = warp::first_lane() + (valid_items < Threads ? valid_items : Threads);
    return __detail::reduce_lanes(warp::mask(), Threads, input, end, combine);
  }
  template <int Items, class Operator>
  T Reduce(const T (&inputs)[Items], Operator combine) {
    return Reduce(__detail::fold(inputs, Items, combine), combine);
  }

  T Sum(T input, int valid_items = Threads) { return Reduce(input, cub::Sum(), valid_items); }
  T Max(T input, int valid_items = Threads) { return Reduce(input, cub::Max(), valid_items); }
  T Min(T input, int valid_items = Threads) { return Reduce(input, cub::Min(), valid_items); }
  template <int Items>
  T Sum(const T (&inputs)[Items]) {
    return Reduce(inputs, cub::Sum());
  }
  template <int Items>
  T Max(const T (&inputs)[Items]) {
    return Reduce(inputs, cub::Max());
  }
  template <int Items>
  T Min(const T (&inputs)[Items]) {
    return Reduce(inputs, cub::Min());
  }

  template <class Flag, class Operator>
  T HeadSegmentedReduce(T input, Flag head, Operator combine) {
    return reduce_segments(input, __ballot_sync(warp::mask(), head != 0) >> 1, combine);
  }
  template <class Flag, class Operator>
  T TailSegmentedReduce(T input, Flag tail, Operator combine) {
    return reduce_segments(input, __ballot_sync(warp::mask(), tail != 0), combine);
  }
  template <class Flag>
  T HeadSegmentedSum(T input, Flag head) {
    return HeadSegmentedReduce(input, head, cub::Sum());
  }
  template <class Flag>
  T TailSegmentedSum(T input, Flag tail) {
    return TailSegmentedReduce(input, tail, cub::Sum());
  }

 private:
  template <class Operator>
  static T reduce_segments(T input, unsigned tail_lanes, Operator &combine) {
    tail_lanes |= 1U << (warp::first_lane() + Threads - 1);
    const unsigned last = __tenon_lanes::first_of(tail_lanes & ~__detail::lowest(__detail::lane()));
    return __detail::reduce_lanes(warp::mask(), Threads, input, last + 1, combine);
  }
};

} // namespace cub

#endif
