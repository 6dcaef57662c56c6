// Elementwise operations, reductions and scans, called like functions. Without a stream, each uses the device's own.
#ifndef TENON_CXX_ARRAY_HPP
#define TENON_CXX_ARRAY_HPP

#include <tenon/cxx/kernel.hpp>

namespace tenon {

// The fields of tenon_recipe. An empty one is absent.
struct recipe {
  std::string params{}, body{}, type{}, combine{}, neutral{}, preamble{};
  tenon::options options{};
};

inline tenon_range upto(size_t n) noexcept { return tenon_upto(n); }

namespace detail {

template <class Handle, auto Release>
class operation {
 public:
  operation() = default;
  Handle *get() const noexcept { return handle_.get(); }

 protected:
  template <class Create, class... Kind>
  operation(Create create, const device &owner, const recipe &given, Kind... kind) : stream_(owner.stream()) {
    const auto field = [](const std::string &text) { return text.empty() ? nullptr : text.c_str(); };
    const std::vector<const char *> list = c_options(given.options);
    const tenon_recipe plain = {field(given.params),  field(given.body),     field(given.type), field(given.combine),
                                field(given.neutral), field(given.preamble), list.data(),       {}};
    handle_.reset(output_of<Handle *>(create, owner.get(), &plain, kind...));
  }

  const stream &own_stream() const noexcept { return stream_; }

 private:
  stream stream_;
  owned<Handle, Release> handle_;
};

inline uint64_t index_count(const tenon_range &range) noexcept {
  const bool ascends = range.step > 0;
  if (range.step == 0 || (ascends ? range.stop <= range.start : range.stop >= range.start)) return 0;
  const uint64_t distance = static_cast<uint64_t>(range.stop) - static_cast<uint64_t>(range.start);
  const auto step = static_cast<uint64_t>(range.step);
  return ascends ? (distance - 1) / step + 1 : (-distance - 1) / -step + 1;
}

} // namespace detail

class elementwise : public detail::operation<tenon_elementwise, tenon_elementwise_destroy> {
 public:
  elementwise() = default;
  elementwise(const device &owner, const recipe &given) : operation(tenon_elementwise_create, owner, given) {}

  template <class... Args>
  void operator()(const stream &on, const tenon_range &range, const Args &...args) const {
    check(tenon_elementwise_run(on.get(), get(), range, detail::arg_list<Args...>(args...)));
    detail::note_arguments(on, args...);
  }

  template <class... Args>
  void operator()(const tenon_range &range, const Args &...args) const {
    (*this)(own_stream(), range, args...);
  }
};

// T is the host's name for the recipe's type.
template <class T>
class reduction : public detail::operation<tenon_reduction, tenon_reduction_destroy> {
  static_assert(std::is_trivially_copyable_v<T>, "the result is copied as bytes");

 public:
  reduction() = default;
  reduction(const device &owner, const recipe &given) : operation(tenon_reduction_create, owner, given) {}

  // Leaves the result in the one element of `result`. In a buffer, it is not waited for.
  template <class... Args>
  void into(const stream &on, const tenon_range &range, span<T> result, const Args &...args) const {
    check(
        tenon_reduction_run(on.get(), get(), range, result.data(), result.bytes(), detail::arg_list<Args...>(args...)));
    detail::note_arguments(on, result, args...);
  }

  template <class... Args>
  T operator()(const stream &on, const tenon_range &range, const Args &...args) const {
    T result{};
    into(on, range, {&result, 1}, args...);
    return result;
  }

  template <class... Args>
  T operator()(const tenon_range &range, const Args &...args) const {
    return (*this)(own_stream(), range, args...);
  }
};

template <class T>
class scan : public detail::operation<tenon_scan, tenon_scan_destroy> {
  static_assert(std::is_trivially_copyable_v<T>, "the results are copied as bytes");

 public:
  scan() = default;
  scan(const device &owner, const recipe &given, tenon_scan_kind kind = TENON_INCLUSIVE)
      : operation(tenon_scan_create, owner, given, kind) {}

  template <class... Args>
  void operator()(const stream &on, const tenon_range &range, span<T> out, const Args &...args) const {
    if (out.size() < detail::index_count(range)) {
      detail::refuse("scan: out has " + std::to_string(out.size()) + " elements, but the range has " +
                     std::to_string(detail::index_count(range)));
    }
    check(tenon_scan_run(on.get(), get(), range, out.data(), sizeof(T), detail::arg_list<Args...>(args...)));
    detail::note_arguments(on, out, args...);
  }

  template <class... Args>
  void operator()(const tenon_range &range, span<T> out, const Args &...args) const {
    (*this)(own_stream(), range, out, args...);
  }
};

} // namespace tenon

#endif
