// cub::BlockScan. Every algorithm combines in the order of the GPU's default one, in which one warp rakes the block.
#ifndef TENON_DIALECT_CUB_BLOCK_BLOCK_SCAN_CUH
#define TENON_DIALECT_CUB_BLOCK_BLOCK_SCAN_CUH

#include <cub/warp/warp_scan.cuh>

namespace cub {

enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };

template <class T, int DimX, BlockScanAlgorithm Algorithm = BLOCK_SCAN_RAKING, int DimY = 1, int DimZ = 1,
          int Architecture = 0>
class BlockScan {
  static constexpr unsigned threads = DimX * DimY * DimZ;
  static constexpr unsigned segment = (threads + __detail::warp_threads - 1) / __detail::warp_threads;
  static constexpr unsigned rakers = (threads + segment - 1) / segment;

  using warp = __detail::logical_warp<rakers>;
  using prefix = __detail::prefix<T>;

  // Tells an operator from an initial value, and a prefix callback from a total.
  template <class Function, class... Arguments>
  using if_callable = decltype(void(__detail::some<Function>()(__detail::some<Arguments>()...)));

 public:
  struct TempStorage {
    __detail::slots<T, threads> values;
    __detail::slots<T, 1> total;
  };

  BlockScan() : storage(own_storage()) {}
  explicit BlockScan(TempStorage &storage) : storage(storage) {}

  // `Items` is T or an array of T. A total leaves the initial value out. A callback is called by the first warp with
  // the total, and what it returns in thread 0 is the initial value.
#define __TENON_BLOCK_SCANS(Name, inclusive)                                                            \
  template <class In, class Items, class Operator>                                                      \
  void Name(const In &input, Items &output, Operator combine) {                                         \
    scan<inclusive>(input, output, combine, [](const T &total) { return prefix{total, false}; });       \
  }                                                                                                     \
  template <class In, class Items, class Operator, class = if_callable<Operator, T, T>>                 \
  void Name(const In &input, Items &output, Operator combine, T &total) {                               \
    total = scan<inclusive>(input, output, combine, [](const T &all) { return prefix{all, false}; });   \
  }                                                                                                     \
  template <class In, class Items, class Operator, class = if_callable<Operator, T, T>>                 \
  void Name(const In &input, Items &output, T initial, Operator combine) {                              \
    scan<inclusive>(input, output, combine, [&](const T &) { return prefix{initial, true}; });          \
  }                                                                                                     \
  template <class In, class Items, class Operator>                                                      \
  void Name(const In &input, Items &output, T initial, Operator combine, T &total) {                    \
    total = scan<inclusive>(input, output, combine, [&](const T &) { return prefix{initial, true}; });  \
  }                                                                                                     \
  template <class In, class Items, class Operator, class Callback, class = if_callable<Operator, T, T>, \
            class = if_callable<Callback, T>>                                                           \
  void Name(const In &input, Items &output, Operator combine, Callback &callback) {                     \
    scan<inclusive>(input, output, combine, [&](T total) { return prefix{T(callback(total)), true}; }); \
  }
  __TENON_BLOCK_SCANS(InclusiveScan, true)
  __TENON_BLOCK_SCANS(ExclusiveScan, false)
#undef __TENON_BLOCK_SCANS

  template <class In, class Items, class... TotalOrCallback>
  void InclusiveSum(const In &input, Items &output, TotalOrCallback &...last) {
    InclusiveScan(input, output, Sum(), last...);
  }

  template <class In, class Items>
  void ExclusiveSum(const In &input, Items &output) {
    ExclusiveScan(input, output, T{}, Sum());
  }
  template <class In, class Items>
  void ExclusiveSum(const In &input, Items &output, T &total) {
    ExclusiveScan(input, output, T{}, Sum(), total);
  }
  template <class In, class Items, class Callback>
  void ExclusiveSum(const In &input, Items &output, Callback &callback) {
    ExclusiveScan(input, output, Sum(), callback);
  }

 private:
  static TempStorage &own_storage() {
    __shared__ TempStorage own;
    return own;
  }

  // Each returns the block's total. `start` maps that total to what comes before the block.
  template <bool Inclusive, class Operator, class Start>
  T scan(T input, T &output, Operator &combine, Start start) {
    const unsigned rank = __detail::block_rank();
    storage.values[rank] = input;
    __syncthreads();
    if (rank < rakers) {
      const T through = rake_up(combine);
      rake_down(Inclusive, through, start(storage.total[0]), combine);
    }
    __syncthreads();
    output = storage.values[rank];
    return storage.total[0];
  }

  template <bool Inclusive, int Count, class Operator, class Start>
  T scan(const T (&input)[Count], T (&output)[Count], Operator &combine, Start start) {
    if constexpr (Count == 1) return scan<Inclusive>(input[0], output[0], combine, start);
    prefix before = {__detail::fold(input, Count, combine), false};
    const T total = scan<false>(before.value, before.value, combine, [&](const T &all) {
      const prefix initial = start(all);
      before.exists = initial.exists;
      return initial;
    });
    before.exists |= __detail::block_rank() != 0;
    __detail::scan_items(Inclusive, input, output, Count, before, combine);
    return total;
  }

  // Each raking thread has one segment of the values. The two halves are shared by all the forms of a scan.
  static unsigned segment_start() { return warp::rank() * segment; }
  static unsigned segment_count() { return min(segment, threads - segment_start()); }

  // Stores the total, and returns that of the segments up to the caller's.
  template <class Operator>
  __TENON_SHUFFLING T rake_up(Operator &combine) {
    T through = __detail::fold(&storage.values[segment_start()], segment_count(), combine);
    typename WarpScan<T, rakers>::TempStorage none;
    WarpScan<T, rakers>(none).InclusiveScan(through, through, combine);
    if (warp::rank() == rakers - 1) storage.total[0] = through;
    __syncwarp(warp::mask());
    return through;
  }

  template <class Operator>
  __TENON_SHUFFLING void rake_down(bool inclusive, T through, prefix initial, Operator &combine) {
    const unsigned rank = warp::rank();
    const T earlier = warp::from_rank(through, rank ? rank - 1 : 0);
    initial = warp::from_rank(initial, 0);
    T *values = &storage.values[segment_start()];
    if (inclusive && segment == 1) {
      *values = initial.then(through, combine);
    } else {
      const prefix before = rank ? prefix{initial.then(earlier, combine), true} : initial;
      __detail::scan_items(inclusive, values, values, segment_count(), before, combine);
    }
  }

  TempStorage &storage;
};

} // namespace cub

#endif
