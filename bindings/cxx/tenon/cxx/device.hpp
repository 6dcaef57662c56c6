// An open device.
#ifndef TENON_CXX_DEVICE_HPP
#define TENON_CXX_DEVICE_HPP

#include <tenon/cxx/usage.hpp>
#include <vector>

namespace tenon {

class stream;

namespace detail {

// Whatever is made from a device shares this.
struct device_state {
  explicit device_state(tenon_device *opened)
      : handle(opened, tenon_device_close),
        own_stream(std::make_shared<stream_state>(handle, tenon_device_stream(opened))) {}

  std::shared_ptr<tenon_device> handle;
  std::shared_ptr<stream_state> own_stream;
  std::mutex lock; // guards other_streams
  std::set<std::shared_ptr<stream_state>> other_streams;
};

} // namespace detail

class device {
 public:
  // The device that the configuration picks.
  device() : device(std::string()) {}

  // "cuda:1", "cpu threads=4": see tenon_device_open.
  explicit device(const std::string &spec)
      : state_(std::make_shared<detail::device_state>(
            detail::output_of<tenon_device *>(tenon_device_open, spec.c_str()))) {}

  device(device &&) noexcept = default;
  device &operator=(device &&) noexcept = default;

  static int count(const std::string &spec = {}) { return detail::output_of<int>(tenon_device_count, spec.c_str()); }

  // Valid as long as the device.
  const tenon_device_info &info() const {
    if (!state_) detail::refuse("info: the device has been moved from");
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

  // The device's own stream, which every call uses that is not given one.
  inline tenon::stream stream() const;

  // Waits for every stream of this handle, those that were made through C too.
  void sync() const {
    if (!state_) detail::refuse("sync: the device has been moved from");
    check(tenon_device_sync(get()));
  }

  tenon_device *get() const noexcept { return state_ ? state_->handle.get() : nullptr; }

 private:
  friend class stream;
  std::shared_ptr<detail::device_state> state_;
};

} // namespace tenon

#endif
