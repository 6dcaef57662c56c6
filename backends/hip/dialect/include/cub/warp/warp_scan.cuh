// cub::WarpScan.
#ifndef TENON_DIALECT_CUB_WARP_WARP_SCAN_CUH
#define TENON_DIALECT_CUB_WARP_WARP_SCAN_CUH

#include <tenon/cub/common.h>

namespace cub {

template <class T, int Threads = CUB_PTX_WARP_THREADS, int Architecture = 0>
class WarpScan {
  using warp = __detail::logical_warp<Threads>;

 public:
  struct TempStorage {};

  explicit WarpScan(TempStorage &) {}

  T Broadcast(T input, unsigned rank) { return warp::from_rank(input, rank); }

  void InclusiveSum(T input, T &output) { InclusiveScan(input, output, Sum()); }
  void InclusiveSum(T input, T &output, T &total) { InclusiveScan(input, output, Sum(), total); }
  void ExclusiveSum(T input, T &output) { ExclusiveScan(input, output, T{}, Sum()); }
  void ExclusiveSum(T input, T &output, T &total) { ExclusiveScan(input, output, T{}, Sum(), total); }

  template <class Operator>
  void InclusiveScan(T input, T &output, Operator combine) {
    for (unsigned step = 1; step < Threads; step *= 2) {
      const T earlier = from_earlier(input, step);
      if (step <= warp::rank()) input = combine(earlier, input);
    }
    output = input;
  }
  template <class Operator>
  void InclusiveScan(T input, T &output, Operator combine, T &total) {
    InclusiveScan(input, output, combine);
    total = Broadcast(output, Threads - 1);
  }
  template <class Operator>
  void InclusiveScan(T input, T &output, T initial, Operator combine) {
    InclusiveScan(input, output, combine);
    output = combine(initial, output);
  }
  template <class Operator>
  void InclusiveScan(T input, T &output, T initial, Operator combine, T &total) {
    InclusiveScan(input, output, combine, total);
    output = combine(initial, output);
  }

  template <class Operator>
  void ExclusiveScan(T input, T &output, Operator combine) {
    Scan(input, input, output, combine);
  }
  template <class Operator>
  void ExclusiveScan(T input, T &output, T initial, Operator combine) {
    Scan(input, input, output, initial, combine);
  }
  template <class Operator>
  void ExclusiveScan(T input, T &output, Operator combine, T &total) {
    Scan(input, input, output, combine);
    total = Broadcast(input, Threads - 1);
  }
  template <class Operator>
  void ExclusiveScan(T input, T &output, T initial, Operator combine, T &total) {
    InclusiveScan(input, input, initial, combine, total);
    output = shifted(input, initial);
  }

  template <class Operator>
  void Scan(T input, T &inclusive, T &exclusive, Operator combine) {
    InclusiveScan(input, inclusive, combine);
    exclusive = from_earlier(inclusive, 1);
  }
  template <class Operator>
  void Scan(T input, T &inclusive, T &exclusive, T initial, Operator combine) {
    InclusiveScan(input, inclusive, initial, combine);
    exclusive = shifted(inclusive, initial);
  }

 private:
  static T from_earlier(const T &value, unsigned step) {
    return warp::from_rank(value, step <= warp::rank() ? warp::rank() - step : warp::rank());
  }

  static T shifted(const T &value, const T &initial) {
    const T earlier = from_earlier(value, 1);
    return warp::rank() == 0 ? initial : earlier;
  }
};

} // namespace cub

#endif
