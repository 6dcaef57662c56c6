// Routes for writes from inside a kernel.
#ifndef TENON_CXX_TRANSFER_HPP
#define TENON_CXX_TRANSFER_HPP

#include <tenon/cxx/buffer.hpp>

namespace tenon {

// Between buffers or spans of one type and size.
template <class Dst, class Src>
tenon_segment segment(Dst &&dst, const Src &src) {
  const span to(dst);
  const span<const typename decltype(to)::value_type> from(src);
  if (to.size() != from.size()) detail::refuse("segment: dst and src differ in size; take a subspan");
  return {to.data(), from.data(), to.bytes()};
}

// It keeps the segments' memory and the signal's alive. A stream that is given the route is given those too.
class transfer {
 public:
  transfer() = default;
  transfer(const device &owner, const std::vector<tenon_segment> &segments, uint64_t *signal = nullptr)
      : handle_(detail::output_of<tenon_transfer *>(tenon_transfer_create, owner.get(), segments.data(),
                                                    segments.size(), signal)) {
    detail::address_set reached = {detail::address_of(signal)};
    for (const tenon_segment &each : segments)
      reached.insert({detail::address_of(each.dst), detail::address_of(each.src)});
    detail::usage::instance().add(route(), 1, std::move(reached));
  }

  // What to pass for a kernel's `const tenon_route *`.
  void *route() const noexcept { return tenon_transfer_route(get()); }
  tenon_transfer *get() const noexcept { return handle_.get(); }

 private:
  static void destroy(tenon_transfer *handle) noexcept {
    detail::usage::instance().remove(tenon_transfer_route(handle));
    tenon_transfer_destroy(handle);
  }

  detail::owned<tenon_transfer, destroy> handle_;
};

} // namespace tenon

#endif
