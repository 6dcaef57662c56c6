// Every header of CUB includes this one. Before CUDA 13, CUB's volatile stores name one trait of the host's C++
// library.
#include_next <cub/config.cuh>

#include <cuda/std/type_traits>

namespace std {
using ::cuda::std::is_pointer;
} // namespace std
