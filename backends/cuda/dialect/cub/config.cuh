// Every header of CUB includes this one. Before CUDA 13, CUB's volatile stores name one trait of the host's C++
// library. The namespace keeps it from clashing with that of <type_traits>.
#include_next <cub/config.cuh>

#include <cuda/std/type_traits>

namespace std {
namespace __for_cub {
using ::cuda::std::is_pointer;
}
using namespace __for_cub;
} // namespace std
