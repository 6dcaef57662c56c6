// <cuda/std/...> and <cuda/atomic> against what the C++ standard says.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include <cufft.h>

#include <cuda/atomic>
#include <cuda/std/array>
#include <cuda/std/atomic>
#include <cuda/std/cfloat>
#include <cuda/std/climits>
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <cuda/std/cstddef>
#include <cuda/std/cstdint>
#include <cuda/std/functional>
#include <cuda/std/limits>
#include <cuda/std/type_traits>
#include <cuda/std/utility>

#include "check.cuh"

using namespace cuda::std;

enum class colour : short { red, green };
struct base {};
struct derived : base {
  int member;
  __device__ explicit derived(int);
  derived(const derived &) = delete;
};

__global__ void traits(unsigned *tally) {
  CHECK(sizeof(cuda::std::int64_t) == 8 && sizeof(cuda::std::uint16_t) == 2 && to_integer<int>(byte{5} << 1) == 10);
  CHECK(is_integral_v<const char> && !is_integral_v<float> && !is_integral_v<colour> && is_floating_point_v<double>);
  CHECK(is_signed_v<float> && is_unsigned_v<bool> && !is_signed_v<int *> && !is_unsigned_v<colour>);
  CHECK(is_pointer_v<int *const> && !is_pointer_v<int[2]> && is_array_v<int[]> && is_function_v<int(int)>);
  CHECK(is_lvalue_reference_v<int &> && is_rvalue_reference_v<int &&> && !is_const_v<const int *> &&
        is_const_v<int *const>);
  CHECK(is_enum_v<colour> && is_class_v<base> && is_empty_v<base> && is_scalar_v<colour> && !is_object_v<void>);
  CHECK(is_member_object_pointer_v<int derived::*> && is_member_function_pointer_v<int (derived::*)()>);
  CHECK(is_base_of_v<base, derived> && is_convertible_v<derived *, base *> && !is_convertible_v<base *, derived *>);
  CHECK(is_constructible_v<derived, int> && !is_convertible_v<int, derived> && !is_copy_constructible_v<derived>);
  CHECK(is_trivially_copyable_v<affine> && is_trivially_destructible_v<affine> && !is_assignable_v<const int &, int>);
  CHECK(is_invocable_v<compose, affine, affine> && !is_invocable_v<compose, int> &&
        is_invocable_r_v<long, negate<int>, int>);
  CHECK(is_same_v<decay_t<const int(&)[2]>, const int *> && is_same_v<remove_cvref_t<const volatile int &>, int>);
  CHECK(is_same_v<make_unsigned_t<const long long>, const unsigned long long> &&
        is_same_v<make_signed_t<char>, signed char>);
  CHECK(is_same_v<common_type_t<char, short, float>, float> && is_same_v<underlying_type_t<colour>, short>);
  CHECK(is_same_v<add_pointer_t<int &>, int *> && is_same_v<add_lvalue_reference_t<void>, void>);
  CHECK(is_same_v<invoke_result_t<plus<>, int, double>, double> && is_same_v<conditional_t<false, int, char>, char>);
  CHECK(rank_v<int[2][3]> == 2 && extent_v<int[2][3], 1> == 3 && alignment_of_v<double2> == 16);
  CHECK(conjunction_v<true_type, negation<false_type>> && !disjunction_v<false_type, is_void<int>>);
}

__global__ void limits(unsigned *tally) {
  CHECK(numeric_limits<int>::min() == INT_MIN && numeric_limits<const int>::max() == 2147483647);
  CHECK(numeric_limits<unsigned long long>::max() == ~0ULL && numeric_limits<signed char>::lowest() == -128);
  CHECK(numeric_limits<bool>::max() && numeric_limits<bool>::digits == 1 && numeric_limits<long>::digits10 == 18);
  CHECK(numeric_limits<unsigned short>::is_modulo && !numeric_limits<int>::has_infinity &&
        !numeric_limits<base>::is_specialized);
  CHECK(numeric_limits<float>::epsilon() == 0x1p-23f && numeric_limits<float>::lowest() == -FLT_MAX);
  CHECK(numeric_limits<double>::min() == 0x1p-1022 && numeric_limits<double>::denorm_min() == 0x1p-1074);
  CHECK(numeric_limits<float>::max_digits10 == 9 && numeric_limits<double>::max_digits10 == 17);
  CHECK(cuda::std::isinf(numeric_limits<float>::infinity()) && cuda::std::isnan(numeric_limits<double>::quiet_NaN()));
  CHECK(cuda::std::sqrt(16.0f) == 4 && cuda::std::fmax(1.0, 2.0) == 2 && cuda::std::abs(-2.5) == 2.5);
}

template <size_t... Index>
__device__ size_t sum_indices(index_sequence<Index...>) {
  return (Index + ...);
}

__global__ void containers(unsigned *tally) {
  const int own = threadIdx.x;
  pair<int, double> both = make_pair(own, 0.5f);
  const auto [whole, fraction] = both;
  CHECK(whole == own && fraction == 0.5 && get<1>(both) == 0.5 && both < pair(own, 0.75) && both != pair(own + 1, 0.5));
  int a = own, b = 7;
  swap(a, b);
  CHECK(a == 7 && exchange(b, 1) == own && b == 1 && sum_indices(make_index_sequence<5>()) == 10);
  CHECK(minus<int>()(5, 3) == 2 && multiplies<>()(2, 1.5) == 3 && less<>()(1, 2) && bit_xor<int>()(6, 3) == 5);

  array<int, 3> values = {own, own + 1, own + 2}, others;
  others.fill(own + 1);
  CHECK(sizeof values == 12 && values.size() == 3 && tuple_size_v<decltype(values)> == 3 && array<int, 0>().empty());
  CHECK(values.front() == own && values.back() == own + 2 && values.at(1) == get<1>(values) &&
        *values.rbegin() == own + 2);
  CHECK(values < others && values != others && values.end() - values.begin() == 3);
  values.swap(others);
  auto &[x, y, z] = others;
  y = -1;
  int sum = 0;
  for (int value : others) sum += value;
  CHECK(sum == x + z - 1 && x == own && values == array{own + 1, own + 1, own + 1});
}

template <class T>
__device__ bool near(complex<T> got, complex<T> wanted) {
  return abs(got - wanted) <= 16 * numeric_limits<T>::epsilon() * abs(wanted);
}

template <class T>
__device__ void check_complex(unsigned *tally) {
  using number = complex<T>;
  const T one = threadIdx.x + 1, pi = 3.14159265358979323846, huge = numeric_limits<T>::max() / 16;
  const number a(3 * one, 4), b(1, -2), i(0, 1), z(0.5, 0.25);
  CHECK(sizeof a == 2 * sizeof(T) && alignof(number) == sizeof a);
  CHECK(a + b == number(4, 2) && a - one == number(2, 4) && one - a == number(-2, -4) && -a == number(-3, -4));
  CHECK(a * b == number(11, -2) && a / b == number(-1, 2) && T(2) * a == a + a && i * i == -one);
  CHECK(norm(a) == 25 && near<T>(abs(a), 5) && conj(a) == number(3, -4) && near<T>(arg(i), pi / 2));
  number c = a;
  c *= b, c += one, c /= T(2), c.imag(imag(c) - 1);
  CHECK(c == number(6, -2) && complex<double>(complex<float>(c)) == complex<double>(6, -2));

  CHECK(near(number(huge, huge) / number(huge, -huge), i));
  CHECK(cuda::std::isinf((a / number(0, 0)).real()) && a / number(numeric_limits<T>::infinity(), 1) == T(0));
  CHECK(cuda::std::isinf((number(numeric_limits<T>::infinity(), numeric_limits<T>::quiet_NaN()) * b).real()));

  CHECK(near(sqrt(a), number(2, 1)) && near(sqrt(number(-4, -0.0)), number(0, -2)));
  CHECK(near(exp(i * pi / T(2)), i) && near(log(-i), -i * pi / T(2)) && near<T>(log10(number(100)), 2));
  CHECK(near(pow(b, T(2)), b * b) && near<T>(pow(i, i), ::exp(-pi / 2)) && near(polar(T(2), pi / 2), i + i));
  CHECK(near<T>(sin(z) * sin(z) + cos(z) * cos(z), 1) && near(tan(z), sin(z) / cos(z)));
  CHECK(near(sinh(z) + cosh(z), exp(z)) && near(tanh(z), sinh(z) / cosh(z)));
  CHECK(near(asin(sin(z)), z) && near(acos(cos(z)), z) && near(atan(tan(z)), z));
  CHECK(near(asinh(sinh(z)), z) && near(acosh(cosh(z)), z) && near(atanh(tanh(z)), z));
}

__global__ void complex_numbers(unsigned *tally) {
  check_complex<float>(tally);
  check_complex<double>(tally);
  CHECK(sizeof(cufftComplex) == sizeof(complex<cufftReal>) && sizeof(cufftDoubleComplex) == sizeof(complex<double>));
}

template <class T, cuda::thread_scope Scope>
__device__ void check_integer_atomic(unsigned *tally, T &cell) {
  const cuda::atomic_ref<T, Scope> atomic(cell);
  atomic.store(12, memory_order_release);
  CHECK(atomic.fetch_add(3) == 12 && atomic.fetch_sub(1, memory_order_relaxed) == 15 && atomic.fetch_and(7) == 14);
  CHECK(atomic.fetch_or(8) == 6 && atomic.fetch_xor(3) == 14 && atomic.fetch_min(9) == 13 && atomic.fetch_max(11) == 9);
  CHECK(atomic++ == 11 && ++atomic == 13 && (atomic -= 3) == 10 && (atomic |= 1) == 11 && atomic.exchange(5) == 11);
  T expected = 4;
  CHECK(!atomic.compare_exchange_strong(expected, 1) && expected == 5);
  CHECK(atomic.compare_exchange_strong(expected, 1, memory_order_acq_rel, memory_order_acquire) && atomic == 1);
}

__device__ int int_cell, *pointer_cell;
__device__ unsigned long long wide_cell;
__device__ short short_cells[2];
__device__ cuda::atomic<colour, cuda::thread_scope_device> colour_cell;
__device__ cuda::std::atomic_flag flag_cell;

__global__ void atomic_operations(unsigned *tally) {
  check_integer_atomic<int, cuda::thread_scope_thread>(tally, int_cell);
  check_integer_atomic<int, cuda::thread_scope_block>(tally, int_cell);
  check_integer_atomic<unsigned long long, cuda::thread_scope_system>(tally, wide_cell);
  check_integer_atomic<short, cuda::thread_scope_device>(tally, short_cells[0]);
  CHECK(short_cells[1] == 0);

  const cuda::std::atomic_ref<int *> pointer(pointer_cell);
  pointer = &int_cell;
  CHECK(pointer.fetch_add(1) == &int_cell && --pointer == &int_cell);
  CHECK(colour_cell.exchange(colour::green) == colour::red && colour_cell.load() == colour::green);
  CHECK(!flag_cell.test_and_set() && flag_cell.test_and_set());
  flag_cell.clear();
  CHECK(!flag_cell.test_and_set() && colour_cell.is_lock_free());
}

__device__ cuda::std::atomic<unsigned> arrivals;
__device__ cuda::atomic<double, cuda::thread_scope_device> halves;
__device__ float lowest_seen;

__global__ void atomic_contention(unsigned *tally) {
  const unsigned threads = gridDim.x * blockDim.x, own = blockIdx.x * blockDim.x + threadIdx.x;
  const cuda::atomic_ref<float, cuda::thread_scope_device> lowest(lowest_seen);
  halves.fetch_add(0.5, memory_order_relaxed);
  lowest.fetch_min(-float(own), memory_order_relaxed);
  cuda::atomic_thread_fence(memory_order_release, cuda::thread_scope_device);
  if (++arrivals == threads) CHECK(halves.load() == 0.5 * threads && lowest.load() == 1.0f - threads);
}

// The turn goes from the last thread to the first, against the order in which a CPU starts them.
__global__ void atomic_turns(unsigned *tally) {
  __shared__ int turn, visits;
  const int own = threadIdx.x, threads = blockDim.x;
  if (own == 0) turn = threads - 1, visits = 0;
  __syncthreads();
  const cuda::atomic_ref<int, cuda::thread_scope_block> atomic(turn);
  if (own % 3 == 0) {
    while (atomic.load(memory_order_acquire) != own) {
    }
  } else if (own % 3 == 1) {
    for (int seen; (seen = atomic) != own;) atomic.wait(seen);
  } else {
    for (int expected = own; !atomic.compare_exchange_weak(expected, own);) expected = own;
  }
  CHECK(visits++ == threads - 1 - own);
  atomic.store(own - 1, memory_order_release);
  atomic.notify_all();
}

// With no barrier in the kernel, nothing but the load says that threads must take turns.
__device__ cuda::atomic<int, cuda::thread_scope_device> ready;

__global__ void atomic_flag_alone(unsigned *tally) {
  if (threadIdx.x == blockDim.x - 1) ready.store(42, memory_order_release);
  while (ready.load(memory_order_acquire) == 0) {
  }
  CHECK(ready.load() == 42);
}

namespace cg = cooperative_groups;

__global__ void updates(unsigned *tally) {
  __shared__ int total, stored, calls, next, claimed[256];
  const int own = rank_in_block(), threads = blockDim.x;
  const cg::thread_block block = cg::this_thread_block();
  const auto tile = cg::tiled_partition<16>(block);
  if (own == 0) total = calls = next = 0;
  claimed[own] = claimed[own + threads] = 0;
  block.sync();

  cuda::atomic_ref<int, cuda::thread_scope_block> total_ref(total), next_ref(next);
  cg::reduce_update_async(tile, total_ref, input(own), cg::plus<int>());
  if (tile.meta_group_rank() == 1) cg::reduce_store_async(tile, &stored, input(own), cg::greater<int>());
  cg::invoke_one(tile, [&] { atomicAdd(&calls, 1); });
  atomicAdd(&claimed[cg::exclusive_scan_update(tile, next_ref, 1)], 1);
  atomicAdd(&claimed[cg::inclusive_scan_update(tile, next_ref, 1) - 1], 1);
  block.sync();
  CHECK(total == sum_of(0, threads) && stored == max_of(16, 32) && calls == threads / 16);
  CHECK(next == 2 * threads && claimed[own] == 1 && claimed[own + threads] == 1);
}
