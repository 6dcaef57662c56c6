// The C++ library in namespace std, against what the C++17 standard says.

// A source's macros do not reach into the headers.
#define T !
#define N !
#define a !
#define last !
#include <algorithm>
#include <array>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <iterator>
#include <limits>
#include <new>
#include <numeric>
#include <tuple>
#include <type_traits>
#include <utility>
#undef T
#undef N
#undef a
#undef last

#include "check.cuh"

using namespace std;

enum class colour : short { red, green };
struct base {
  int field;
  __device__ int plus_field(int more) const { return field + more; }
};
struct derived : base {
  __device__ explicit derived(int);
  derived(const derived &) = delete;
};
struct movable {
  int value;
  __device__ movable(int value = 0) : value(value) {}
  __device__ movable(movable &&other) noexcept : value(exchange(other.value, -1)) {}
  __device__ movable &operator=(movable &&other) noexcept { return value = exchange(other.value, -1), *this; }
};
namespace own {
struct counted {
  int swaps;
};
__device__ void swap(counted &a, counted &b) { a.swaps++, b.swaps++; }
} // namespace own

static_assert(is_integral_v<const char> && is_integral_v<uint64_t> && !is_integral_v<colour> && is_signed_v<float>);
static_assert(is_floating_point<double>::value && is_unsigned_v<bool> && is_pointer_v<int *const> && is_array_v<int[]>);
static_assert(is_function_v<int(int)> && !is_function_v<int &> && is_enum_v<colour> && !is_object_v<void>);
static_assert(is_base_of_v<base, derived> && is_convertible_v<derived *, base *> && !is_convertible_v<int, derived>);
static_assert(is_constructible_v<derived, int> && !is_copy_constructible_v<derived> && is_aggregate_v<base>);
static_assert(is_nothrow_move_constructible_v<movable> && !is_copy_assignable_v<movable> && is_swappable_v<movable>);
static_assert(!is_swappable_v<const int> && is_nothrow_swappable_v<int> && is_swappable_v<int[2]>);
static_assert(is_nothrow_destructible_v<base> && !is_destructible_v<void> && is_trivially_destructible_v<int[2]>);
static_assert(is_trivially_copyable_v<array<float2, 3>> && is_standard_layout_v<pair<int, double>>);
static_assert(is_same_v<decay_t<const int (&)[2]>, const int *> && is_same_v<underlying_type_t<colour>, short>);
static_assert(is_same_v<make_unsigned_t<const long long>, const unsigned long long> &&
              is_same_v<make_signed_t<colour>, short>);
static_assert(is_same_v<common_type_t<char, const short &, float>, float> &&
              is_same_v<decltype(declval<int>()), int &&>);
static_assert(is_same_v<invoke_result_t<int base::*, const derived *>, const int &> &&
              is_same_v<result_of_t<plus<>(int, double)>, double>);
static_assert(is_invocable_r_v<long, decltype(&base::plus_field), base, int> && !is_invocable_v<plus<>, base, int>);
static_assert(is_same_v<make_index_sequence<5>, index_sequence<0, 1, 2, 3, 4>> &&
              make_index_sequence<1500>::size() == 1500);
static_assert(is_same_v<make_integer_sequence<char, 2>, integer_sequence<char, 0, 1>> && extent_v<int[2][3], 1> == 3);
static_assert(is_same_v<tuple_element_t<1, const tuple<int, char>>, const char> &&
              tuple_size_v<const array<int, 7>> == 7);
static_assert(is_same_v<decltype(make_tuple(1, "", ref(declval<int &>()))), tuple<int, const char *, int &>>);
static_assert(to_integer<int>(byte{5} << 1) == 10 && alignof(aligned_storage_t<3, 8>) == 8);
static_assert(std::max({1, 3, 2}) == 3 && clamp(7, 0, 5) == 5 && gcd(-12, 18U) == 6 && lcm(4, -6) == 12);
static_assert(get<1>(array<int, 2>{4, 5}) == 5 && get<char>(tuple(1, 'x')) == 'x' && pair(1, 2) < pair(1, 3));

template <class T, class = void>
constexpr bool has_field = false;
template <class T>
constexpr bool has_field<T, void_t<decltype(T::field)>> = true;
static_assert(has_field<base> && !has_field<int>);

using float_limits = numeric_limits<float>;
using double_limits = numeric_limits<const double>;
static_assert(float_limits::max() == FLT_MAX && float_limits::min() == FLT_MIN &&
              float_limits::epsilon() == FLT_EPSILON);
static_assert(float_limits::digits10 == FLT_DIG && float_limits::min_exponent == FLT_MIN_EXP);
static_assert(double_limits::lowest() == -DBL_MAX && double_limits::min() == DBL_MIN &&
              double_limits::epsilon() == DBL_EPSILON);
static_assert(double_limits::digits10 == DBL_DIG && double_limits::min_exponent == DBL_MIN_EXP &&
              double_limits::max_digits10 == 17);
static_assert(float_limits::infinity() > FLT_MAX && -double_limits::infinity() < -DBL_MAX);
static_assert(numeric_limits<int>::min() == INT_MIN && numeric_limits<size_t>::max() == SIZE_MAX);
static_assert(numeric_limits<int8_t>::digits == 7 && numeric_limits<bool>::max() &&
              !numeric_limits<base>::is_specialized);

__device__ float not_numbers[] = {float_limits::quiet_NaN(), -float_limits::infinity()};

__global__ void limits(unsigned *tally) {
  CHECK(isnan(not_numbers[0]) && isinf(not_numbers[1]) && isnan(double_limits::signaling_NaN()));
  CHECK(__float_as_uint(float_limits::denorm_min()) == 1 && __double_as_longlong(double_limits::denorm_min()) == 1);
  CHECK(std::min(float_limits::digits, int(threadIdx.x)) == (threadIdx.x < 24 ? threadIdx.x : 24));
}

// A source's own type can be unpacked through std's traits.
struct halves {
  unsigned whole;
  template <size_t Index>
  __device__ unsigned short get() const {
    return whole >> 16 * Index;
  }
};
namespace std {
template <>
struct tuple_size<halves> : integral_constant<size_t, 2> {};
template <size_t Index>
struct tuple_element<Index, halves> {
  using type = unsigned short;
};
} // namespace std

__global__ void containers(unsigned *tally) {
  const int own = threadIdx.x;
  const auto [whole, fraction] = make_pair(own, 0.5f);
  const auto [low, high] = halves{0x70000U + own};
  const auto [x, y] = int2{own, 2};
  CHECK(whole == own && fraction == 0.5f && low == own && high == 7 && x == own && y == 2);

  int a = own, b = -1;
  pair<int &, int &> both(a, b);
  both = make_pair(b, a);
  CHECK(a == -1 && b == own && get<0>(both) == -1 && pair<long, double>(both) == pair<long, double>(-1, own));
  pair<movable, int> source(own, 1), target = std::move(source);
  CHECK(target.first.value == own && source.first.value == -1); // NOLINT(bugprone-use-after-move)

  tuple<int, double, short> three(own, 0.25, 'c'), zeros;
  tie(a, ignore, b) = three;
  auto &[first, second, third] = three;
  second *= 2;
  CHECK(a == own && b == 'c' && get<double>(three) == 0.5 && zeros == make_tuple(0, 0, 0) && zeros < three);
  tie(a, b) = make_pair(b, a);
  CHECK(tie(a, b) == tuple('c', own) && tie(a, b) >= tie(a, b) && first == own && third == 'c');
  const auto same = tie(b, b);
  auto other = tie(a, b);
  other = same;
  swap(three, zeros);
  CHECK(a == own && get<0>(three) == 0 && apply([](int i, double d, short) { return i + d; }, zeros) == own + 0.5);
  CHECK(tuple_cat(tuple(own), pair(2, 'p'), array<int, 2>{3, 4}) == tuple(own, 2, 'p', 3, 4));
  CHECK(make_from_tuple<movable>(tuple(own)).value == own && get<0>(tuple<movable>(movable(own))).value == own);

  array<int, 3> values = {own, own + 1, own + 2}, others;
  others.fill(own + 1);
  CHECK(sizeof values == 12 && size(values) == 3 && array<int, 0>().empty() && values.at(1) == get<1>(values));
  CHECK(values < others && *rbegin(values) == own + 2 && values.crend() - values.crbegin() == 3);
  swap(values, others);
  auto &[left, middle, right] = others;
  middle = -1;
  CHECK(others == array{left, -1, right} && right == own + 2 && values.back() == own + 1);

  own::counted counted[2] = {};
  reverse(begin(counted), end(counted));
  CHECK(counted[0].swaps == 1 && distance(cbegin(counted), cend(counted)) == 2 &&
        prev(end(counted)) == next(data(counted)));
  alignas(movable) unsigned char room[sizeof(movable)];
  int *const held = new (nothrow) int(own);
  CHECK(launder(new (room) movable(*held))->value == own);
  delete held;
}

__device__ int twice(int value) { return 2 * value; }

__global__ void callables(unsigned *tally) {
  const int own = threadIdx.x;
  base object{own};
  CHECK(invoke(twice, own) == 2 * own && invoke(&base::plus_field, &object, 1) == own + 1);
  invoke(&base::field, ref(object))++;
  CHECK(mem_fn(&base::field)(object) == own + 1 && cref(object).get().field == own + 1 && ref(twice)(own) == 2 * own);
  CHECK(not_fn(less<int>())(own, own) && modulus<>()(own, 7) == own % 7 && negate<float>()(own) == -own);

  int calls = 0;
  auto counter = [calls](int) mutable { return ++calls; };
  const int items[] = {1, 2, 3};
  for_each(begin(items), end(items), ref(counter));
  CHECK(counter(0) == 4);
}

template <class Range>
__device__ bool holds(const Range &range, initializer_list<int> wanted) {
  return equal(wanted.begin(), wanted.end(), begin(range));
}

__global__ void algorithms(unsigned *tally) {
  const int own = threadIdx.x, same = own;
  CHECK(&std::min(own, same) == &own && &std::max(own, same) == &own && min(own, 3U) == std::min<long>(own, 3));
  CHECK(minmax({own, 50, -1}) == pair(-1, 50) && minmax(own, same).second == own && std::max(own, 9, greater<>()) <= 9);
  CHECK(clamp(own, 5, 9) == (own < 5 ? 5 : own > 9 ? 9 : own));

  const auto is_odd = [](int value) { return value % 2 != 0; };
  const int digits[] = {3, 1, 4, 1, 5, 9, 2, 9}, *const first = digits, *const last = end(digits), run[] = {1, 5};
  CHECK(min_element(first, last) == first + 1 && max_element(first, last) == first + 5 &&
        minmax_element(first, last).second == first + 7);
  CHECK(find(first, last, 5) == first + 4 && find(first, last, 7) == last &&
        find_if_not(first, last, is_odd) == first + 2);
  CHECK(count(first, last, 9) == 2 && count_if(first, last, is_odd) == 6 && adjacent_find(first, last) == last);
  CHECK(any_of(first, last, is_odd) && !all_of(first, last, is_odd) && none_of(first, first, is_odd));
  CHECK(search(first, last, run, end(run)) == first + 3 && find_first_of(first, last, run, end(run)) == first + 1);
  CHECK(!equal(first, last, first, last - 1) && lexicographical_compare(first, last - 1, first, last));
  CHECK(mismatch(first + 1, last, run, end(run)).first == first + 2 && is_sorted_until(first + 3, last) == first + 6);

  int work[8];
  int *const stop = copy(first, last, work);
  CHECK(rotate(work, work + 3, stop) == work + 5 && holds(work, {1, 5, 9, 2, 9, 3, 1, 4}));
  CHECK(remove(work, stop, 9) == work + 6 && holds(work, {1, 5, 2, 3, 1, 4}));
  replace(work, stop, 5, 1);
  CHECK(unique(work, work + 6) == work + 5 && holds(work, {1, 2, 3, 1, 4}));
  CHECK(copy_backward(work, work + 3, work + 4) == work + 1 && holds(work, {1, 1, 2, 3, 4}));
  CHECK(partition(work, work + 5, is_odd) == work + 3 && is_partitioned(work, work + 5, is_odd));
  CHECK(copy_if(first, last, work, not_fn(is_odd)) == work + 2 && fill_n(work + 2, 2, own) == work + 4 &&
        holds(work, {4, 2, own, own}));
  CHECK(transform(first, last, rbegin(digits), work, minus<>()) == stop && holds(work, {-6, -1, -5, -4, 4, 5, 1, 6}));

  const int some[] = {1, 2, 2, 5}, more[] = {2, 3, 5, 7};
  CHECK(equal_range(some, end(some), 2) == pair(some + 1, some + 3) && !binary_search(some, end(some), 3));
  CHECK(merge(some, end(some), more, end(more), work) == stop && holds(work, {1, 2, 2, 2, 3, 5, 5, 7}));
  CHECK(set_union(some, end(some), more, end(more), work) == work + 6 && holds(work, {1, 2, 2, 3, 5, 7}));
  CHECK(set_intersection(some, end(some), more, end(more), work) == work + 2 && holds(work, {2, 5}));
  CHECK(set_difference(some, end(some), more, end(more), work) == work + 2 && holds(work, {1, 2}));
  CHECK(set_symmetric_difference(some, end(some), more, end(more), work) == work + 4 && holds(work, {1, 2, 3, 7}));
  int permutations = 1;
  for (copy_n(some, 4, work); next_permutation(work, work + 4);) permutations++;
  CHECK(permutations == 12 && !prev_permutation(work, work + 4) && holds(work, {5, 2, 2, 1}));

  iota(work, stop, own);
  CHECK(accumulate(work, stop, 0.5) == 8 * own + 28.5 && reduce(first, last) == 34 &&
        inner_product(some, end(some), more, 1) == 54);
  CHECK(transform_reduce(some, end(some), 1, multiplies<>(), twice) == 320);
  CHECK(partial_sum(first, last, work) == stop && holds(work, {3, 4, 8, 9, 14, 23, 25, 34}));
  CHECK(adjacent_difference(work, stop, work) == stop && equal(first, last, work));
  CHECK(exclusive_scan(work, stop, work, 10) == stop && holds(work, {10, 13, 14, 18, 19, 24, 33, 35}));
  const affine maps[] = {map_at(0), map_at(1), map_at(2)};
  affine composed[3];
  inclusive_scan(maps, end(maps), composed, compose());
  CHECK(composed[2] == maps_of(0, 3));
}

// Each thread has a length of its own. An item's place is the number of items that belong before it.
__global__ void sorting(unsigned *tally) {
  constexpr int most = 100;
  const int length = 2 * threadIdx.x, middle = length / 2;
  const auto key = [](int position) { return input(position) / 8; };
  int wanted[most], order[most], work[most];
  for (int i = 0; i < length; i++) {
    int place = 0;
    for (int j = 0; j < length; j++) place += key(j) < key(i) || (key(j) == key(i) && j < i);
    wanted[place] = key(i), order[place] = i;
  }
  const auto shuffled = [&] {
    return generate_n(work, length, [&, position = 0]() mutable { return key(position++); });
  };

  sort(work, shuffled());
  CHECK(equal(work, work + length, wanted) && is_sorted(work, work + length));
  sort(work, shuffled(), greater<>());
  CHECK(equal(work, work + length, make_reverse_iterator(wanted + length)));
  partial_sort(work, work + middle, shuffled());
  CHECK(equal(work, work + middle, wanted));
  nth_element(work, work + middle, shuffled());
  CHECK(length == 0 || (work[middle] == wanted[middle] && *max_element(work, work + middle) <= work[middle]));
  shuffled();
  for (int i = 1; i <= length; i++) push_heap(work, work + i);
  CHECK(is_heap(work, work + length));
  sort_heap(work, work + length);
  CHECK(equal(work, work + length, wanted));
  CHECK(lower_bound(work, work + length, 0) - work == count_if(work, work + length, [](int x) { return x < 0; }));

  iota(work, work + length, 0);
  stable_sort(work, work + length, [&](int i, int j) { return key(i) < key(j); });
  CHECK(equal(work, work + length, order));
}
