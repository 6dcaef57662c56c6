// An open device.
#ifndef TENON_CXX_DEVICE_HPP
#define TENON_CXX_DEVICE_HPP

#include <tenon/cxx/error.hpp>
#include <vector>

namespace tenon {

class stream;

namespace detail {
// Whatever is made from a device shares its handle.
using shared_device = std::shared_ptr<tenon_device>;
} // namespace detail

class device {
 public:
  // The device that the configuration picks.
  device() : device(std::string()) {}

  // "cuda:1", "cpu threads=4": see tenon_device_open.
  explicit device(const std::string &spec)
      : handle_(detail::output_of<tenon_device *>(tenon_device_open, spec.c_str()), tenon_device_close) {}

  device(device &&) noexcept = default;
  device &operator=(device &&) noexcept = default;

  static int count(const std::string &spec = {}) { return detail::output_of<int>(tenon_device_count, spec.c_str()); }

  // Valid as long as the device.
  const tenon_device_info &info() const {
    if (!handle_) detail::refuse("info: the device has been moved from");
    return *tenon_device_describe(get());
  }

  bool supports(const std::string &feature) const noexcept {
    return tenon_device_supports(get(), feature.c_str(), nullptr) != TENON_SUPPORT_NONE;
  }

  size_t free_bytes() const { return detail::output_of<size_t>(tenon_device_free_bytes, get()); }

  tenon_memory_statistics memory_stats(tenon_memory kind = TENON_MEM_DEVICE) const {
    return detail::output_of<tenon_memory_statistics>(tenon_memory_stats, get(), kind);
  }

  // The live allocations, to find a leak.
  std::vector<tenon_pointer_info> memory_list() const {
    for (std::vector<tenon_pointer_info> items;;) {
      const auto count = detail::output_of<size_t>(tenon_memory_list, get(), items.data(), items.size());
      const bool is_whole = count <= items.size();
      items.resize(count);
      if (is_whole) return items;
    }
  }

  // The device's own stream, which every call uses that is not given one. sync() waits for it.
  inline tenon::stream stream() const;
  void sync() const { check(tenon_sync(tenon_device_stream(get()))); }

  tenon_device *get() const noexcept { return handle_.get(); }
  const detail::shared_device &share() const noexcept { return handle_; }

 private:
  detail::shared_device handle_;
};

} // namespace tenon

#endif
