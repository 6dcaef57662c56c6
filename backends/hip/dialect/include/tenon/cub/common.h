// What CUB's reductions and scans share: small types, operators, and loops over one thread's items.
#ifndef TENON_DIALECT_CUB_COMMON_H
#define TENON_DIALECT_CUB_COMMON_H

#include <tenon/lanes.h>

#include <cuda/functional>
// These are for the source's sake. Nothing here needs libcu++, which some packages of CUDA 12 lack.
#if __has_include(<cuda/std/limits>)
#include <cuda/std/limits>
#include <cuda/std/type_traits>
#endif

#define CUB_PTX_WARP_THREADS 32
#define CUB_PTX_LOG_WARP_THREADS 5

namespace cub {

struct NullType {};

template <class K, class V>
struct KeyValuePair {
  using Key = K;
  using Value = V;
  Key key;
  Value value;

  KeyValuePair() = default;
  KeyValuePair(const Key &key, const Value &value) : key(key), value(value) {}
  bool operator!=(const KeyValuePair &other) const { return key != other.key || value != other.value; }
};

template <class T>
struct Uninitialized {
  alignas(T) unsigned char storage[sizeof(T)];
  T &Alias() { return reinterpret_cast<T &>(*this); }
};

// CUDA 13 dropped these three names, which kernels written for earlier toolkits use.
struct Sum {
  template <class A, class B>
  constexpr auto operator()(const A &a, const B &b) const {
    return a + b;
  }
};
using Max = cuda::maximum<>;
using Min = cuda::minimum<>;

struct ArgMax {
  template <class Pair>
  Pair operator()(const Pair &a, const Pair &b) const {
    return b.value > a.value || (b.value == a.value && b.key < a.key) ? b : a;
  }
};

struct ArgMin {
  template <class Pair>
  Pair operator()(const Pair &a, const Pair &b) const {
    return b.value < a.value || (b.value == a.value && b.key < a.key) ? b : a;
  }
};

namespace __detail {

__TENON_USING_LANES;

template <class T>
T &some();

template <class T, class Operator>
T fold(const T *items, unsigned count, Operator &combine) {
  T total = items[0];
  for (unsigned item = 1; item < count; item++) total = combine(total, items[item]);
  return total;
}

// What comes before a thread's items in a scan: nothing, for the first thread of a scan with no initial value.
template <class T>
struct prefix {
  T value;
  bool exists;

  template <class Operator>
  T then(const T &next, Operator &combine) const {
    return exists ? T(combine(value, next)) : next;
  }
};

// `output` may be `input`.
template <class T, class Operator>
void scan_items(bool inclusive, const T *input, T *output, unsigned count, prefix<T> before, Operator &combine) {
  for (unsigned item = 0; item < count; item++) {
    const T through = before.then(input[item], combine);
    output[item] = inclusive ? through : before.value;
    before = {through, true};
  }
}

// The lanes that make up the caller's logical warp. Unless `Threads` is a power of two, a warp holds only one.
template <int Threads>
struct logical_warp {
  static_assert(Threads > 0 && Threads <= int(warp_threads), "a logical warp has from 1 to 32 threads");

  static unsigned rank() { return is_power_of_two(Threads) ? lane() % Threads : lane(); }
  static unsigned first_lane() { return lane() - rank(); }
  static unsigned mask() { return lowest(Threads) << first_lane(); }

  template <class T>
  static T from_rank(const T &value, unsigned source) {
    return from_lane(mask(), value, first_lane() + source);
  }
};

// Leaves in each lane the total of the lanes from it to `end`, which is a lane of the warp, not a rank.
template <class T, class Operator>
__TENON_SHUFFLING T reduce_lanes(unsigned mask, unsigned width, T value, unsigned end, Operator &combine) {
  for (unsigned step = 1; step < width; step *= 2) {
    const bool inside = lane() + step < end;
    const T later = from_lane(mask, value, inside ? lane() + step : lane());
    if (inside) value = combine(value, later);
  }
  return value;
}

} // namespace __detail
} // namespace cub

#endif
