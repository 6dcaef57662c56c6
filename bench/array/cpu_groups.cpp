// Sorts beside libstdc++'s parallel stable sort, and segments and axes beside OpenMP loops, on the CPU backend and on
// as many threads. On one thread it counts the processor's time, which other programs disturb less.
#include <omp.h>

#include <ctime>
#include <numeric>
#include <parallel/algorithm>

#include "bench/array/groups.hpp"

namespace {

constexpr size_t sort_count = size_t{1} << 24U, sort_rounds = 3, sum_rounds = 7;
constexpr bench_target sort_target = {1.5, 4}, loop_target = {0.8, 1};

template <class Work>
double seconds_of(Work work) {
  const auto now = [] {
    return omp_get_max_threads() == 1 ? static_cast<double>(std::clock()) / CLOCKS_PER_SEC : tn_now_seconds();
  };
  bench_settle();
  const double start_seconds = now();
  work();
  return now() - start_seconds;
}

std::string label(const std::string &what) { return what + ", " + std::to_string(omp_get_max_threads()) + " threads"; }

template <class Key, class Value>
struct item {
  Key key;
  Value value;
};
template <class Key>
struct item<Key, void> {
  Key key;
};

// The peer sorts keys and values side by side, which is its fastest way.
template <class Key, class Value>
void compare_sort(const tenon::device &device, const std::string &what, const char *type, const char *key) {
  constexpr bool has_values = !std::is_void_v<Value>;
  const tenon::sort<Key, Value> sort(device);
  tenon::buffer<Key> keys(device, sort_count);
  tenon::buffer<uint32_t> values(device, has_values ? sort_count : 0);
  fill_randomly(device, keys, type, key);
  const std::vector<Key> unsorted = keys.to_vector();
  std::vector<item<Key, Value>> items(sort_count);

  const auto ours = [&] {
    device.stream().copy(keys, unsorted);
    if (has_values) fill_randomly(device, values, "uint32_t", "i");
    device.sync();
    return seconds_of([&] {
      tenon::check(tenon_sort_run(device.stream().get(), sort.get(), sort_count, keys.data(), values.data()));
      device.sync();
    });
  };
  const auto theirs = [&] {
    for (size_t i = 0; i < sort_count; i++) {
      items[i].key = unsorted[i];
      if constexpr (has_values) items[i].value = static_cast<Value>(i);
    }
    return seconds_of([&] {
      __gnu_parallel::stable_sort(items.begin(), items.end(),
                                  [](const auto &a, const auto &b) { return a.key < b.key; });
    });
  };
  const bench_times times = compare(ours, theirs, sort_rounds);
  for (size_t i = 0; i < sort_count; i++) {
    bool is_same = items[i].key == keys.data()[i];
    if constexpr (has_values) is_same = is_same && items[i].value == values.data()[i];
    if (!is_same) bench_die("%s: the results differ from the peer's", what.c_str());
  }
  bench_print_speed(label("sort, " + what).c_str(), times, 0, sort_target);
}

float sum_along_memory(const float *x, int64_t first, int64_t end) {
  float sum = 0;
#pragma omp simd reduction(+ : sum)
  for (int64_t i = first; i < end; i++) sum += x[i];
  return sum;
}

// Short segments are faster without vectors.
void sum_segments(const float *x, const std::vector<int64_t> &offsets, float *sums) {
  constexpr int64_t least_for_vectors = 16;
  const size_t count = offsets.size() - 1;
#pragma omp parallel for schedule(dynamic, count / (64 * static_cast <size_t>(omp_get_max_threads())) + 1)
  for (size_t k = 0; k < count; k++) {
    const int64_t first = offsets[k];
    const int64_t end = offsets[k + 1];
    sums[k] =
        end - first < least_for_vectors ? std::accumulate(x + first, x + end, 0.0F) : sum_along_memory(x, first, end);
  }
}

// In strips of columns whose sums stay in the cache.
void sum_axis(const float *x, const cube_axis &axis, float *sums) {
  constexpr size_t most_columns = 4096;
  const size_t columns = std::min(axis.inner, most_columns);
#pragma omp parallel for
  for (size_t at = 0; at < axis.outer * axis.inner; at += columns) {
    const float *corner = x + at / axis.inner * side * axis.inner + at % axis.inner;
    if (columns == 1) {
      sums[at] = sum_along_memory(corner, 0, side);
      continue;
    }
    std::fill_n(sums + at, columns, 0.0F);
    for (size_t l = 0; l < side; l++) {
#pragma omp simd
      for (size_t j = 0; j < columns; j++) sums[at + j] += corner[l * axis.inner + j];
    }
  }
}

template <class Ours, class Theirs>
void compare_sums(const tenon::device &device, const std::string &what, size_t count, Ours ours, Theirs theirs) {
  tenon::buffer<float> our_sums(device, count);
  tenon::buffer<float> their_sums(device, count);
  const bench_times times = compare([&] { return seconds_of([&] { ours(our_sums), device.sync(); }); },
                                    [&] { return seconds_of([&] { theirs(their_sums.data()); }); }, sum_rounds);
  require_same(what, our_sums.to_vector(), their_sums.to_vector());
  bench_print_speed(label(what).c_str(), times, cube_count * sizeof(float), loop_target);
}

void compare_sorts(const tenon::device &device) {
  compare_sort<uint32_t, void>(device, "u32", "uint32_t", "bits");
  compare_sort<uint64_t, uint32_t>(device, "u64 and u32", "uint64_t", "bits");
  compare_sort<float, uint32_t>(device, "f32 in [0, 1) and u32", "float", "(bits >> 40) * 0x1p-24F");
  compare_sort<double, void>(device, "f64 in [-1, 1)", "double", "int64_t(bits) * 0x1p-63");
  compare_sort<int, uint32_t>(device, "2^18 cells and u32", "int", "bits >> 46");
  compare_sort<int, uint32_t>(device, "cells nearly in order", "int", "i / 64 + (bits % 16 ? 0 : bits >> 55)");
  compare_sort<int, void>(device, "i32 in reverse", "int", "-i");
}

void compare_reductions(const tenon::device &device) {
  const tenon::buffer<float> x = summands(device, cube_count);
  const tenon::reduction<float> sum = sum_of_floats(device);
  for (const segmenting &kind : segmentings) {
    const std::vector<int64_t> offsets = make_offsets(kind, cube_count);
    const tenon::buffer on_device(device, offsets);
    compare_sums(
        device, std::string("f32 segments of ") + kind.name, offsets.size() - 1,
        [&](tenon::span<float> sums) { sum.segments(on_device, sums, x); },
        [&](float *sums) { sum_segments(x.data(), offsets, sums); });
  }
  for (const cube_axis &axis : cube_axes) {
    compare_sums(
        device, std::string("f32, ") + axis.name + " axis of 512^3", axis.outer * axis.inner,
        [&](tenon::span<float> sums) { sum.axis(axis.outer, side, axis.inner, sums, x); },
        [&](float *sums) { sum_axis(x.data(), axis, sums); });
  }
}

} // namespace

int main(int argc, char **argv) try {
  const std::string only = argc > 1 ? argv[1] : "";
  if (argc > 2 || (!only.empty() && only != "sorts" && only != "sums")) bench_die("usage: %s [sorts|sums]", argv[0]);
  tenon_device_close(bench_open("cpu", "Sorts beside libstdc++, and segments and axes beside OpenMP"));
  const tenon::device device("cpu");
  omp_set_num_threads(static_cast<int>(device.info().compute_units));
  if (only != "sums") compare_sorts(device);
  if (only != "sorts") compare_reductions(device);
  return 0;
} catch (const std::exception &failure) {
  bench_die("%s", failure.what());
}
