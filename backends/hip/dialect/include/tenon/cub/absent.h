// The parts of CUB that Tenon's own lacks. Using one is an error that names it.
#ifndef TENON_DIALECT_CUB_ABSENT_H
#define TENON_DIALECT_CUB_ABSENT_H

#ifdef TENON_BACKEND_CUDA
#define __TENON_CUB_LACKS(name) "cub::" name " needs the headers of CUDA 12.5 or later: without them there are "
#else
#define __TENON_CUB_LACKS(name) "Tenon's own CUB has no cub::" name ": it has "
#endif

namespace cub {

#define __TENON_CUB_ABSENT(name, ...)                                                                          \
  template <class T, __VA_ARGS__>                                                                              \
  struct name {                                                                                                \
    static_assert(sizeof(T) == 0, __TENON_CUB_LACKS(#name) "BlockReduce, BlockScan, WarpReduce and WarpScan"); \
    struct TempStorage {};                                                                                     \
  };
__TENON_CUB_ABSENT(BlockAdjacentDifference, auto...)
__TENON_CUB_ABSENT(BlockDiscontinuity, auto...)
__TENON_CUB_ABSENT(BlockExchange, auto...)
__TENON_CUB_ABSENT(BlockHistogram, auto...)
__TENON_CUB_ABSENT(BlockLoad, auto...)
__TENON_CUB_ABSENT(BlockMergeSort, int, int, class = void, auto...)
__TENON_CUB_ABSENT(BlockRadixSort, int, int, class = void, auto...)
__TENON_CUB_ABSENT(BlockShuffle, auto...)
__TENON_CUB_ABSENT(BlockStore, auto...)
__TENON_CUB_ABSENT(WarpExchange, auto...)
__TENON_CUB_ABSENT(WarpLoad, auto...)
__TENON_CUB_ABSENT(WarpMergeSort, int, int = 0, class = void, auto...)
__TENON_CUB_ABSENT(WarpStore, auto...)
#undef __TENON_CUB_ABSENT
#undef __TENON_CUB_LACKS

} // namespace cub

#endif
