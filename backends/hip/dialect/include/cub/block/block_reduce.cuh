// cub::BlockReduce. The result is in thread 0. Every algorithm combines in the order of the GPU's default one.
#ifndef TENON_DIALECT_CUB_BLOCK_BLOCK_REDUCE_CUH
#define TENON_DIALECT_CUB_BLOCK_BLOCK_REDUCE_CUH

#include <tenon/cub/common.h>

namespace cub {

enum BlockReduceAlgorithm { BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS };

template <class T, int DimX, BlockReduceAlgorithm Algorithm = BLOCK_REDUCE_WARP_REDUCTIONS, int DimY = 1, int DimZ = 1,
          int Architecture = 0>
class BlockReduce {
  static constexpr unsigned threads = DimX * DimY * DimZ, warp_threads = __detail::warp_threads;

  static constexpr unsigned warps_for(unsigned count) { return (count + warp_threads - 1) / warp_threads; }

 public:
  struct TempStorage {
    __detail::slots<T, (threads + warp_threads - 1) / warp_threads> warp_totals;
  };

  BlockReduce() : storage(own_storage()) {}
  explicit BlockReduce(TempStorage &storage) : storage(storage) {}

  template <class Operator>
  T Reduce(T input, Operator combine, int valid_threads = threads) {
    const unsigned rank = __detail::block_rank(), warp_start = rank - __detail::lane();
    const unsigned valid = unsigned(valid_threads) < threads ? valid_threads : threads;
    const unsigned end = valid > warp_start ? valid - warp_start : 0;
    input = __detail::reduce_lanes(__detail::lowest(threads - warp_start), warp_threads, input,
                                   end < warp_threads ? end : warp_threads, combine);
    if (rank == warp_start) storage.warp_totals[rank / warp_threads] = input;
    __syncthreads();
    return rank == 0 ? __detail::fold(&storage.warp_totals[0], warps_for(valid), combine) : input;
  }
  template <int Items, class Operator>
  T Reduce(T (&inputs)[Items], Operator combine) {
    return Reduce(__detail::fold(inputs, Items, combine), combine);
  }

  T Sum(T input, int valid_threads = threads) { return Reduce(input, cub::Sum(), valid_threads); }
  template <int Items>
  T Sum(T (&inputs)[Items]) {
    return Reduce(inputs, cub::Sum());
  }

 private:
  static TempStorage &own_storage() {
    __shared__ TempStorage own;
    return own;
  }

  TempStorage &storage;
};

} // namespace cub

#endif
