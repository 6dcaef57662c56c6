// CUB's radix sort includes this one header of Thrust. Before CUDA 12.9, an iterator of cub::BlockLoad that then finds
// Thrust's version defined includes more of Thrust, which is host code. So that iterator comes first.
// clang-format off
#include <cub/iterator/cache_modified_input_iterator.cuh>
#include_next <thrust/type_traits/integer_sequence.h>
