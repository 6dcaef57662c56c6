// Streams, with the events and graphs that go on them.
#ifndef TENON_CXX_STREAM_HPP
#define TENON_CXX_STREAM_HPP

#include <tenon/cxx/device.hpp>
#include <tenon/cxx/span.hpp>
#include <utility>

namespace tenon {

class event {
 public:
  event() = default;
  explicit event(const device &owner) : handle_(detail::output_of<tenon_event *>(tenon_event_create, owner.get())) {}

  void sync() const { check(tenon_event_sync(get())); }
  bool done() const { return detail::output_of<bool>(tenon_event_done, get()); }

  // Waits for both.
  double seconds_since(const event &start) const {
    return detail::output_of<double>(tenon_event_elapsed, start.get(), get());
  }

  tenon_event *get() const noexcept { return handle_.get(); }

 private:
  detail::owned<tenon_event, tenon_event_destroy> handle_;
};

// What stream::capture makes. It keeps its kernels alive, but not buffers.
class graph {
 public:
  graph() = default;
  explicit graph(tenon_graph *adopted) noexcept : handle_(adopted) {}
  tenon_graph *get() const noexcept { return handle_.get(); }

 private:
  detail::owned<tenon_graph, tenon_graph_destroy> handle_;
};

class stream {
 public:
  stream() = default;

  // A new stream. Its destructor waits for its work.
  explicit stream(const device &owner)
      : handle_(detail::output_of<tenon_stream *>(tenon_stream_create, owner.get()), tenon_stream_destroy) {}

  // Around a cudaStream_t, which stays the caller's.
  static stream wrap(const device &owner, void *native) {
    return stream({detail::output_of<tenon_stream *>(tenon_stream_wrap, owner.get(), native), tenon_stream_destroy});
  }

  stream(stream &&) noexcept = default;
  stream &operator=(stream &&) noexcept = default;

  void sync() const { check(tenon_sync(get())); }
  bool done() const { return detail::output_of<bool>(tenon_stream_done, get()); }
  void record(const event &mark) const { check(tenon_event_record(get(), mark.get())); }
  void wait(const event &mark) const { check(tenon_stream_wait(get(), mark.get())); }
  void launch(const graph &work) const { check(tenon_graph_launch(get(), work.get())); }

  // Between buffers, spans, vectors or arrays of one type and size.
  template <class Dst, class Src>
  void copy(Dst &&dst, const Src &src) const {
    const span to(dst);
    const span<const typename decltype(to)::value_type> from(src);
    static_assert(std::is_trivially_copyable_v<typename decltype(to)::value_type>, "elements are copied as bytes");
    if (to.size() != from.size()) {
      detail::refuse("copy: dst has " + std::to_string(to.size()) + " elements, but src has " +
                     std::to_string(from.size()) + "; take a subspan");
    }
    check(tenon_copy(get(), to.data(), from.data(), to.bytes()));
  }

  template <class Dst>
  void fill(Dst &&dst, const typename decltype(span(dst))::value_type &value) const {
    static_assert(std::is_trivially_copyable_v<std::decay_t<decltype(value)>>, "elements are copied as bytes");
    check(tenon_fill(get(), std::data(dst), &value, sizeof value, std::size(dst)));
  }

  // Records what `work()` puts on this stream, and does not run it. If `work` throws, the recording still ends.
  template <class Work>
  graph capture(Work &&work) const {
    check(tenon_graph_begin(get()));
    std::unique_ptr<tenon_stream, void (*)(tenon_stream *)> recording(get(), discard_recording);
    std::forward<Work>(work)();
    return graph(detail::output_of<tenon_graph *>(tenon_graph_end, recording.release()));
  }

  void *native() const noexcept { return tenon_stream_native(get()); }
  tenon_stream *get() const noexcept { return handle_.get(); }

 private:
  friend class device;
  explicit stream(std::shared_ptr<tenon_stream> handle) noexcept : handle_(std::move(handle)) {}

  static void discard_recording(tenon_stream *recording) noexcept {
    tenon_graph *unwanted = nullptr;
    if (tenon_graph_end(recording, &unwanted) == TENON_OK) tenon_graph_destroy(unwanted);
  }

  std::shared_ptr<tenon_stream> handle_;
};

inline stream device::stream() const { return tenon::stream({handle_, tenon_device_stream(get())}); }

} // namespace tenon

#endif
