// A typed run of elements in any memory, which it does not own.
#ifndef TENON_CXX_SPAN_HPP
#define TENON_CXX_SPAN_HPP

#include <cstddef>
#include <iterator>
#include <tenon/cxx/error.hpp>
#include <type_traits>

namespace tenon {

template <class T>
class span {
 public:
  using value_type = std::remove_cv_t<T>;

  constexpr span() noexcept = default;
  constexpr span(T *data, size_t size) noexcept : data_(data), size_(size) {}

  // Of a buffer, a vector, an array or another span.
  template <class Array, class = std::enable_if_t<std::is_convertible_v<
                             std::remove_pointer_t<decltype(std::data(std::declval<Array &>()))> (*)[], T (*)[]>>>
  constexpr span(Array &&array) noexcept // NOLINT(bugprone-forwarding-reference-overload): it copies a span too
      : data_(std::data(array)), size_(std::size(array)) {}

  constexpr T *data() const noexcept { return data_; }
  constexpr size_t size() const noexcept { return size_; }
  constexpr size_t bytes() const noexcept { return size_ * sizeof(T); }
  constexpr bool empty() const noexcept { return size_ == 0; }

  // `count` elements from `first`. Throws if they are not all inside.
  span subspan(size_t first, size_t count) const {
    if (first > size_ || count > size_ - first) {
      detail::refuse("subspan: " + std::to_string(count) + " elements from " + std::to_string(first) +
                     " run past the size of " + std::to_string(size_));
    }
    return {data_ + first, count};
  }

  // For memory that the host can touch.
  constexpr T &operator[](size_t index) const noexcept { return data_[index]; }
  constexpr T *begin() const noexcept { return data_; }
  constexpr T *end() const noexcept { return data_ + size_; }

 private:
  T *data_ = nullptr;
  size_t size_ = 0;
};

template <class Array>
span(Array &&array) -> span<std::remove_pointer_t<decltype(std::data(array))>>;

} // namespace tenon

#endif
