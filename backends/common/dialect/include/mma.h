// nvcuda::wmma: products of small matrices that the lanes of a warp hold between them.
//
// Lane 4 * g + t holds parts of rows g, g + 8, ... of A and of the accumulator, and of those columns of B. The four
// lanes of one g take turns along the other dimension. The order within x[] is that of the PTX manual's m16n8k16 and
// its kin, tile after tile, which for 16x16 halves and tf32 is what sm_80 is known to use.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <tenon/lanes.h>

namespace nvcuda::wmma {

struct row_major;
struct col_major;
struct matrix_a;
struct matrix_b;
struct accumulator;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}
namespace experimental::precision {
struct u4;
struct s4;
struct b1;
} // namespace experimental::precision

constexpr int __groups = 8, __group_lanes = 4;
constexpr unsigned __tf32_bits = 0xffffe000U;

// Rounds to nearest, and ties away from zero.
inline float __float_to_tf32(float __value) {
  constexpr unsigned __half_unit = 0x1000, __nan = 0x7fffffff;
  return __uint_as_float((__value != __value ? __nan : __float_as_uint(__value) + __half_unit) & __tf32_bits);
}

template <class _T, class... _Choices>
constexpr bool __one_of = (__is_same(_T, _Choices) || ...);

// For each type of a factor: how x[] stores it, and what its products are summed in.
// clang-format off
template <class _T> struct __format { using __stored = _T; using __sum = float; };
template <> struct __format<precision::tf32> { using __stored = float; using __sum = float; };
template <> struct __format<double> { using __stored = double; using __sum = double; };
template <> struct __format<signed char> { using __stored = signed char; using __sum = int; };
template <> struct __format<unsigned char> { using __stored = unsigned char; using __sum = int; };

// These work under __CUDA_NO_HALF_CONVERSIONS__ too.
template <class _T> _T __widened(_T __value) { return __value; }
inline float __widened(__half __value) { return __half2float(__value); }
inline float __widened(__nv_bfloat16 __value) { return __bfloat162float(__value); }
// clang-format on

// The programming guide's table of types and shapes.
template <class _Use, int _M, int _N, int _K, class _T>
constexpr bool __is_offered() {
  constexpr bool __sums = __is_same(_Use, accumulator);
  if (_M == 8 && _N == 8 && _K == 4) return __is_same(_T, double);
  if (_M == 16 && _N == 16 && _K == 8) return __sums ? __is_same(_T, float) : __is_same(_T, precision::tf32);
  if (_K != 16 || _M * _N != 256 || _M < 8 || _N < 8) return false;
  return __sums ? __one_of<_T, __half, float, int> : __one_of<_T, __half, __nv_bfloat16, signed char, unsigned char>;
}

template <class _Use, int _M, int _N, int _K, class _T, class _Layout = void>
class alignas(8) fragment {
  static_assert(!__one_of<_T, experimental::precision::u4, experimental::precision::s4, experimental::precision::b1> &&
                    _K <= 16,
                "sub-byte wmma (experimental::precision::u4, s4 and b1) cannot run on the CPU or HIP backend");
  static_assert(_K > 16 || __is_offered<_Use, _M, _N, _K, _T>(), "wmma has no fragment of this type and shape");
  static_assert(__is_same(_Use, accumulator) ? __is_same(_Layout, void) : __one_of<_Layout, row_major, col_major>,
                "matrix_a and matrix_b need row_major or col_major, and an accumulator takes neither");

 public:
  using element_type = _T;
  using storage_element_type = typename __format<_T>::__stored;

  // A line is a row of A or of the accumulator, or a column of B. A lane holds `__runs` runs of each of `__lines`.
  static constexpr bool __sums = __is_same(_Use, accumulator), __is_b = __is_same(_Use, matrix_b);
  static constexpr int __lines = (__is_b ? _N : _M) / __groups;
  static constexpr int __run = __sums                                  ? 2
                               : __one_of<_T, double, precision::tf32> ? 1
                                                                       : 4 / sizeof(storage_element_type);
  static constexpr int __runs = (__sums ? _N : _K) / (__group_lanes * __run);
  static constexpr int __distinct = __lines * __runs * __run;

  // A factor of halves has 16 elements whatever its shape, and repeats itself to fill them.
  enum { num_elements = !__sums && __is_same(_T, __half) ? 16 : __distinct };
  enum { num_storage_elements = num_elements };
  storage_element_type x[num_elements];

  // Where x[] has a lane's item `__item` of its line `__line`. The lines of A come in pairs, and those of B singly.
  static constexpr int __index(int __line, int __item) {
    constexpr int __tile = __sums ? __lines : __is_b || __lines == 1 ? 1 : 2;
    return ((__line / __tile * __runs + __item / __run) * __tile + __line % __tile) * __run + __item % __run;
  }

  // Calls `__visit` with each index of x[], and that element's offset in a matrix in memory.
  template <class _Visit>
  static void __for_each(unsigned __stride, bool __is_row_major, _Visit __visit) {
    const unsigned __lane = __tenon_lanes::lane(), __group = __lane / __group_lanes, __turn = __lane % __group_lanes;
    const size_t __line_step = __is_row_major != __is_b ? __stride : 1;
    const size_t __item_step = __is_row_major != __is_b ? 1 : __stride;
    // On a GPU the lanes access the matrix at one instant, and kernels count on it.
    __syncwarp();
#pragma unroll
    for (int __line = 0; __line < __lines; __line++) {
#pragma unroll
      for (int __item = 0; __item < __runs * __run; __item++) {
        const unsigned __along = (__item / __run * __group_lanes + __turn) * __run + __item % __run;
        __visit(__index(__line, __item), (__line * __groups + __group) * __line_step + __along * __item_step);
      }
    }
    __syncwarp();
  }

  void __load(const storage_element_type *__matrix, unsigned __stride, bool __is_row_major) {
    __for_each(__stride, __is_row_major, [&](int __i, size_t __offset) { x[__i] = __matrix[__offset]; });
#pragma unroll
    for (int __i = __distinct; __i < num_elements; __i++) x[__i] = x[__i - __distinct];
  }

  // The elements of a factor that one lane holds, without repeats.
  struct __share {
    storage_element_type __elements[__distinct];

    typename __format<_T>::__sum __at(int __line, int __item) const {
      const storage_element_type __value = __elements[__index(__line, __item)];
      if constexpr (__is_same(_T, precision::tf32)) return __uint_as_float(__float_as_uint(__value) & __tf32_bits);
      return wmma::__widened(__value);
    }
  };

  __share __of_lane(unsigned __source) const {
    __share __own;
    __builtin_memcpy(static_cast<void *>(&__own), x, sizeof __own);
    return __tenon_lanes::from_lane(__tenon_lanes::all_lanes, __own, __source);
  }
};

template <class _Use, int _M, int _N, int _K, class _T, class _Layout>
void fill_fragment(fragment<_Use, _M, _N, _K, _T, _Layout> &__part, const typename __format<_T>::__stored &__value) {
#pragma unroll
  for (auto &__element : __part.x) __element = __value;
}

template <class _Use, int _M, int _N, int _K, class _T, class _Layout>
void load_matrix_sync(fragment<_Use, _M, _N, _K, _T, _Layout> &__part, const typename __format<_T>::__stored *__matrix,
                      unsigned __stride) {
  static_assert(!__is_same(_Use, accumulator), "loading an accumulator needs mem_row_major or mem_col_major");
  __part.__load(__matrix, __stride, __is_same(_Layout, row_major));
}

template <int _M, int _N, int _K, class _T>
void load_matrix_sync(fragment<accumulator, _M, _N, _K, _T> &__part, const typename __format<_T>::__stored *__matrix,
                      unsigned __stride, layout_t __layout) {
  __part.__load(__matrix, __stride, __layout == mem_row_major);
}

template <int _M, int _N, int _K, class _T>
void store_matrix_sync(typename __format<_T>::__stored *__matrix, const fragment<accumulator, _M, _N, _K, _T> &__part,
                       unsigned __stride, layout_t __layout) {
  __part.__for_each(__stride, __layout == mem_row_major,
                    [&](int __i, size_t __offset) { __matrix[__offset] = __part.x[__i]; });
}

// An element of the result. `__saturates` gives the largest finite value in place of more, and 0 in place of a NaN.
template <class _T, class _Sum>
_T __result(_Sum __sum, bool __saturates) {
  constexpr _Sum __largest = __is_same(_T, __half)  ? 65504
                             : __is_same(_T, float) ? 0x1.fffffep127
                                                    : 0x1.fffffffffffffp1023;
  if (__saturates) __sum = __sum != __sum ? 0 : __sum > __largest ? __largest : __sum < -__largest ? -__largest : __sum;
  if constexpr (__is_same(_T, __half))
    return __float2half(__sum);
  else
    return __sum;
}

inline int __integer_result(long long __sum, bool __saturates) {
  constexpr long long __most = 0x7fffffff, __least = -__most - 1;
  return int(!__saturates ? __sum : __sum > __most ? __most : __sum < __least ? __least : __sum);
}

// In each of four rounds a lane takes the A of one lane of its group, and the matching B of the two groups whose
// columns it sums. Products of the narrow types are exact in a float, so fusing changes nothing.
template <int _M, int _N, int _K, class _D, class _T, class _LayoutA, class _LayoutB, class _C>
void mma_sync(fragment<accumulator, _M, _N, _K, _D> &__d, const fragment<matrix_a, _M, _N, _K, _T, _LayoutA> &__a,
              const fragment<matrix_b, _M, _N, _K, _T, _LayoutB> &__b, const fragment<accumulator, _M, _N, _K, _C> &__c,
              bool __satf = false) {
  using _Sum = typename __format<_T>::__sum;
  using _A = fragment<matrix_a, _M, _N, _K, _T, _LayoutA>;
  using _Result = fragment<accumulator, _M, _N, _K, _D>;
  static_assert(__is_same(_T, __half) ? __one_of<_C, __half, float> && __one_of<_D, __half, float>
                                      : __is_same(_C, _Sum) && __is_same(_D, _Sum),
                "mma_sync has no such accumulator for these factors");
  constexpr bool __is_integer = __is_same(_Sum, int);
  const unsigned __lane = __tenon_lanes::lane(), __turn = __lane % __group_lanes;

  // Integer products alone cannot overflow, so C joins them at the end.
  _Sum __sums[_Result::num_elements];
#pragma unroll
  for (int __i = 0; __i < _Result::num_elements; __i++) __sums[__i] = __is_integer ? 0 : wmma::__widened(__c.x[__i]);

#pragma unroll 1
  for (unsigned __round = 0; __round < __group_lanes; __round++) {
    const auto __rows = __a.__of_lane(__lane - __turn + __round);
    const decltype(__b.__of_lane(0)) __columns[] = {__b.__of_lane(2 * __turn * __group_lanes + __round),
                                                    __b.__of_lane((2 * __turn + 1) * __group_lanes + __round)};
#pragma unroll
    for (int __row = 0; __row < _Result::__lines; __row++) {
#pragma unroll
      for (int __column = 0; __column < 2 * _Result::__runs; __column++) {
        _Sum &__sum = __sums[_Result::__index(__row, __column)];
#pragma unroll
        for (int __k = 0; __k < _A::__runs * _A::__run; __k++) {
          const _Sum __left = __rows.__at(__row, __k), __right = __columns[__column % 2].__at(__column / 2, __k);
          if constexpr (__is_same(_Sum, double))
            __sum = fma(__left, __right, __sum);
          else
            __sum += __left * __right;
        }
      }
    }
  }

#pragma unroll
  for (int __i = 0; __i < _Result::num_elements; __i++) {
    if constexpr (__is_integer)
      __d.x[__i] = wmma::__integer_result((long long)__sums[__i] + __c.x[__i], __satf);
    else
      __d.x[__i] = wmma::__result<_D>(__sums[__i], __satf);
  }
}

} // namespace nvcuda::wmma
