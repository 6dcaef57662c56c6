// The headers of std beside those of cuda::std and CUB. With STD_LAST they come in the other order.
#ifdef STD_LAST
#include <cub/warp/warp_reduce.cuh>
#include <cuda/std/array>
#include <cuda/std/complex>
#include <cuda/std/cstdint>
#include <cuda/std/limits>
#endif

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <tuple>

#include <cub/warp/warp_reduce.cuh>
#include <cuda/std/array>
#include <cuda/std/complex>
#include <cuda/std/cstdint>
#include <cuda/std/limits>

// The two namespaces hold distinct templates.
struct fixed {};
namespace std {
template <>
struct numeric_limits<fixed> {
  static constexpr int digits = 1;
};
} // namespace std
template <>
struct cuda::std::numeric_limits<fixed> {
  static constexpr int digits = 2;
};
static_assert(std::numeric_limits<fixed>::digits == 1 && cuda::std::numeric_limits<fixed>::digits == 2);
static_assert(std::is_same_v<std::int64_t, cuda::std::int64_t> && std::is_pointer<int *>::value);

__global__ void uses_both(cuda::std::array<float, 2> *theirs, std::array<float, 2> *ours,
                          cuda::std::complex<float> *z) {
  const auto [a, b] = *theirs;
  const auto [c, d] = *ours;
  const auto [e, f] = cuda::std::make_pair(a + c, b + d);
  std::sort(theirs->begin(), theirs->end());
  std::reverse(z, z + 2);
  std::iter_swap(theirs, theirs + 1);
  *ours = {std::max(e, std::sqrt(f)), cuda::std::numeric_limits<float>::max()};
}
