// Typed memory that frees itself.
#ifndef TENON_CXX_BUFFER_HPP
#define TENON_CXX_BUFFER_HPP

#include <cstdint>
#include <initializer_list>
#include <tenon/cxx/stream.hpp>
#include <vector>

namespace tenon {

// Elements are not constructed or cleared. Work that is still queued may use a buffer after its destructor.
template <class T>
class buffer {
  static_assert(std::is_trivially_copyable_v<T> && !std::is_const_v<T>, "a buffer's elements are copied as bytes");

 public:
  using value_type = T;

  buffer() = default;

  buffer(const device &owner, size_t size, tenon_memory kind = TENON_MEM_DEVICE)
      : stream_(owner.stream()), size_(size), kind_(kind) {
    if (size > SIZE_MAX / sizeof(T)) {
      throw error(TENON_ERR_NO_MEMORY, "buffer: " + std::to_string(size) + " elements overflow a size in bytes");
    }
    data_.reset(static_cast<T *>(detail::output_of<void *>(tenon_alloc, owner.get(), kind, bytes())));
    detail::usage::instance().add(data(), bytes());
  }

  // A copy of a vector, an array, a span or another buffer, which is complete on return.
  buffer(const device &owner, span<const T> values, tenon_memory kind = TENON_MEM_DEVICE)
      : buffer(owner, values.size(), kind) {
    detail::wait_for_other_users(stream_, values.data());
    stream_.copy(*this, values);
    stream_.sync();
  }

  buffer(const device &owner, std::initializer_list<T> values, tenon_memory kind = TENON_MEM_DEVICE)
      : buffer(owner, span<const T>(values), kind) {}

  buffer(buffer &&other) noexcept { swap(other); }
  buffer &operator=(buffer &&other) noexcept {
    buffer(std::move(other)).swap(*this);
    return *this;
  }

  void swap(buffer &other) noexcept {
    std::swap(stream_, other.stream_);
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(kind_, other.kind_);
  }

  T *data() noexcept { return data_.get(); }
  const T *data() const noexcept { return data_.get(); }
  size_t size() const noexcept { return size_; }
  size_t bytes() const noexcept { return size_ * sizeof(T); }
  bool empty() const noexcept { return size_ == 0; }
  tenon_memory kind() const noexcept { return kind_; }

  span<T> subspan(size_t first, size_t count) { return span<T>(*this).subspan(first, count); }
  span<const T> subspan(size_t first, size_t count) const { return span<const T>(*this).subspan(first, count); }

  // On the device's own stream.
  void fill(const T &value) {
    if (size_) stream_.fill(*this, value);
  }

  // The elements, once the device's own stream and those that were given the buffer are done.
  std::vector<T> to_vector() const {
    if (!size_) return {};
    detail::wait_for_other_users(stream_, data());
    if constexpr (std::is_same_v<T, bool>) {
      const auto values = std::make_unique<bool[]>(size_); // a vector of them is packed
      stream_.copy(span<bool>(values.get(), size_), *this);
      return std::vector<bool>(values.get(), values.get() + size_);
    } else {
      std::vector<T> values(size_);
      stream_.copy(values, *this);
      return values;
    }
  }

  // The elements of pinned or managed memory in place, after the same waits. Device memory throws, on the CPU
  // too, so that a program tested there runs on a GPU.
  span<T> host() & { return {const_cast<T *>(std::as_const(*this).host().data()), size_}; }
  span<const T> host() const & {
    if (!size_) return {};
    if (kind_ == TENON_MEM_DEVICE || kind_ == TENON_MEM_SHAREABLE) {
      detail::refuse("host: the buffer is device memory; call to_vector, or make it TENON_MEM_MANAGED");
    }
    detail::wait_for_other_users(stream_, data());
    stream_.sync();
    return *this;
  }
  void host() const && = delete;

 private:
  stream stream_;
  detail::owned<T, detail::free_buffer> data_;
  size_t size_ = 0;
  tenon_memory kind_ = TENON_MEM_DEVICE;
};

template <class Array>
buffer(const device &, const Array &values, tenon_memory = TENON_MEM_DEVICE)
    -> buffer<typename decltype(span(values))::value_type>;

} // namespace tenon

#endif
