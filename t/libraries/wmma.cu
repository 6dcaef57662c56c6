// nvcuda::wmma against plain loops. The inputs are small integers, so every sum is exact in every type.
#include <mma.h>

#include <climits>
#include <type_traits>

#include "check.cuh"

using namespace nvcuda::wmma;

// The stride is more than any matrix's side, and a multiple of 16 bytes for every type.
constexpr int stride = 48, longest_side = 32, warps = 2, lanes = 32;

static_assert(fragment<matrix_a, 8, 32, 16, half, row_major>::num_elements == 16);
static_assert(fragment<matrix_a, 8, 32, 16, __nv_bfloat16, row_major>::num_elements == 4);
static_assert(fragment<matrix_b, 8, 32, 16, signed char, col_major>::num_elements == 16);
static_assert(fragment<matrix_b, 16, 16, 8, precision::tf32, col_major>::num_elements == 4);
static_assert(fragment<matrix_a, 8, 8, 4, double, row_major>::num_elements == 1);
static_assert(fragment<accumulator, 32, 8, 16, half>::num_elements == 8);
static_assert(fragment<accumulator, 8, 8, 4, double>::num_elements == 2);

// The warp's own room for one matrix.
__device__ void *room() {
  __shared__ __align__(32) double rooms[warps][longest_side * stride];
  return rooms[rank_in_block() / lanes];
}

// From `least` to `least` + 6, and different in each warp.
__device__ __noinline__ int entry(int matrix, int row, int column, int least) {
  return (input(matrix * 1009 + rank_in_block() / lanes * 503 + row * 37 + column * column) + 100) % 7 + least;
}

__device__ int offset(int row, int column, bool is_row_major) {
  return is_row_major ? row * stride + column : column * stride + row;
}

template <class T, class Entry>
__device__ const T *written(int rows, int columns, bool is_row_major, Entry entry_at) {
  T *matrix = static_cast<T *>(room());
  __syncwarp();
  for (int i = rank_in_block() % lanes; i < rows * columns; i += lanes)
    matrix[offset(i / columns, i % columns, is_row_major)] = T(float(entry_at(i / columns, i % columns)));
  __syncwarp();
  return matrix;
}

// D = 2 A B + C + 1, where the 2 and the 1 are applied element by element.
template <int M, int N, int K, class T, class LayoutA, class LayoutB, class C, class D = C>
__device__ __noinline__ void check_product(unsigned *tally, layout_t layout) {
  fragment<matrix_a, M, N, K, T, LayoutA> a;
  fragment<matrix_b, M, N, K, T, LayoutB> b;
  fragment<accumulator, M, N, K, C> c;
  fragment<accumulator, M, N, K, D> d;
  using stored = typename decltype(a)::storage_element_type;
  const bool is_row_major = layout == mem_row_major;
  constexpr int least = std::is_same_v<T, unsigned char> ? 0 : -3, least_of_b = least == 0 ? 200 : least;
  const auto of_a = [](int row, int column) { return entry(0, row, column, least); };
  const auto of_b = [](int row, int column) { return entry(1, row, column, least_of_b); };
  const auto of_c = [](int row, int column) { return entry(2, row, column, least); };

  load_matrix_sync(a, written<stored>(M, K, std::is_same_v<LayoutA, row_major>, of_a), stride);
  load_matrix_sync(b, written<stored>(K, N, std::is_same_v<LayoutB, row_major>, of_b), stride);
  load_matrix_sync(c, written<C>(M, N, !is_row_major, of_c), stride, is_row_major ? mem_col_major : mem_row_major);
  for (int i = 0; i < a.num_elements; i++) a.x[i] = stored(2 * float(a.x[i]));
  mma_sync(d, a, b, c);
  for (int i = 0; i < d.num_elements; i++) d.x[i] = D(float(d.x[i]) + 1);
  D *result = static_cast<D *>(room());
  __syncwarp();
  store_matrix_sync(result, d, stride, layout);
  __syncwarp();

  for (int i = rank_in_block() % lanes; i < M * N; i += lanes) {
    int wanted = of_c(i / N, i % N) + 1;
    for (int k = 0; k < K; k++) wanted += 2 * of_a(i / N, k) * of_b(k, i % N);
    CHECK(float(result[offset(i / N, i % N, is_row_major)]) == wanted);
  }
}

__global__ void halves(unsigned *tally) {
  check_product<16, 16, 16, half, row_major, col_major, float>(tally, mem_row_major);
  check_product<16, 16, 16, half, col_major, row_major, half>(tally, mem_col_major);
  check_product<32, 8, 16, half, row_major, row_major, half, float>(tally, mem_col_major);
  check_product<8, 32, 16, half, col_major, col_major, float, half>(tally, mem_row_major);
}

__global__ void bytes(unsigned *tally) {
  check_product<16, 16, 16, signed char, row_major, col_major, int>(tally, mem_row_major);
  check_product<32, 8, 16, unsigned char, col_major, row_major, int>(tally, mem_col_major);
  check_product<8, 32, 16, signed char, row_major, row_major, int>(tally, mem_row_major);
}

__global__ void other_types(unsigned *tally) {
  check_product<32, 8, 16, __nv_bfloat16, row_major, col_major, float>(tally, mem_row_major);
  check_product<16, 16, 8, precision::tf32, col_major, row_major, float>(tally, mem_col_major);
  check_product<8, 8, 4, double, row_major, col_major, double>(tally, mem_row_major);
}

__global__ void saturation(unsigned *tally) {
  fragment<matrix_a, 16, 16, 16, signed char, row_major> a;
  fragment<matrix_b, 16, 16, 16, signed char, col_major> b;
  fragment<accumulator, 16, 16, 16, int> wrapped, clamped;
  for (int sign = -1; sign <= 1; sign += 2) {
    const int start = sign < 0 ? INT_MIN + 5 : INT_MAX - 5;
    fill_fragment(a, sign);
    fill_fragment(b, 2);
    fill_fragment(clamped, start);
    mma_sync(wrapped, a, b, clamped);
    mma_sync(clamped, a, b, clamped, true);
    for (int i = 0; i < clamped.num_elements; i++)
      CHECK(wrapped.x[i] == int(start + 32U * sign) && clamped.x[i] == (sign < 0 ? INT_MIN : INT_MAX));
  }
}

// A tf32 has ten bits of fraction.
__global__ void tf32_bits(unsigned *tally) {
  const float one = gridDim.y, unit = 0x1p-10f;
  CHECK(__float_to_tf32(one + unit / 2) == one + unit && __float_to_tf32(-one - unit / 2) == -one - unit);
  CHECK(__float_to_tf32(one + unit / 4) == one && isinf(__float_to_tf32(one / 0)));

  fragment<matrix_a, 16, 16, 8, precision::tf32, row_major> a;
  fragment<matrix_b, 16, 16, 8, precision::tf32, col_major> b;
  fragment<accumulator, 16, 16, 8, float> c;
  fill_fragment(a, one + unit + unit / 4);
  fill_fragment(b, one);
  fill_fragment(c, 0);
  mma_sync(c, a, b, c);
  CHECK(c.x[0] == 8 * (one + unit));
}

// CUDA does not promise this, but kernels that scale rows or take their maxima rely on it.
__global__ void placement(unsigned *tally) {
  const int lane = rank_in_block() % lanes, line = lane / 4, along = lane % 4 * 2;
  const auto number = [](int row, int column) { return 16 * row + column; };
  fragment<matrix_a, 16, 16, 16, half, row_major> a;
  fragment<matrix_b, 16, 16, 16, half, row_major> b;
  fragment<accumulator, 16, 16, 16, float> c;
  const half *numbers = written<half>(16, 16, true, number);
  load_matrix_sync(a, numbers, stride);
  load_matrix_sync(b, numbers, stride);
  load_matrix_sync(c, written<float>(16, 16, true, number), stride, mem_row_major);
  for (int i = 0; i < c.num_elements; i++) {
    const int second = i / 2 % 2 * 8, third = i / 4 * 8;
    CHECK(c.x[i] == number(line + second, along + i % 2 + third) && float(a.x[i]) == c.x[i]);
    CHECK(float(b.x[i]) == number(along + i % 2 + second, line + third));
  }
}
