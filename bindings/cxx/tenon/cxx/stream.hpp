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

// What stream::capture makes. It keeps alive its kernels, and the memory that it names.
class graph {
 public:
  graph() = default;

  // Of a recording by the C calls. It counts as using every buffer.
  explicit graph(tenon_graph *adopted) noexcept : handle_(adopted), is_adopted_(true) {}

  tenon_graph *get() const noexcept { return handle_.get(); }

 private:
  friend class stream;
  detail::owned<tenon_graph, tenon_graph_destroy> handle_;
  detail::address_set buffers_;
  bool is_adopted_ = false;
};

namespace detail {
// Tells of work that has just been queued on the stream, with this address.
inline void note_use(const stream &on, uintptr_t address);

// Waits for the other streams that were given the buffer at this address.
inline void wait_for_other_users(const stream &own, const void *address);
} // namespace detail

class stream {
 public:
  stream() = default;

  // A new stream. Its destructor waits for its work.
  explicit stream(const device &owner)
      : stream(owner, detail::output_of<tenon_stream *>(tenon_stream_create, owner.get())) {}

  // Around a cudaStream_t, which stays the caller's.
  static stream wrap(const device &owner, void *native) {
    return {owner, detail::output_of<tenon_stream *>(tenon_stream_wrap, owner.get(), native)};
  }

  stream(stream &&) noexcept = default;
  stream &operator=(stream &&) noexcept = default;

  void sync() const { state().sync(); }
  bool done() const { return detail::output_of<bool>(tenon_stream_done, get()); }
  void record(const event &mark) const { check(tenon_event_record(get(), mark.get())); }
  void wait(const event &mark) const { check(tenon_stream_wait(get(), mark.get())); }

  void launch(const graph &work) const {
    check(tenon_graph_launch(get(), work.get()));
    if (work.is_adopted_) state_->note(detail::any_buffer);
    for (const uintptr_t address : work.buffers_) state_->note(address);
  }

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
    state_->note(detail::address_of(to.data()));
    state_->note(detail::address_of(from.data()));
  }

  template <class Dst>
  void fill(Dst &&dst, const typename decltype(span(dst))::value_type &value) const {
    static_assert(std::is_trivially_copyable_v<std::decay_t<decltype(value)>>, "elements are copied as bytes");
    check(tenon_fill(get(), std::data(dst), &value, sizeof value, std::size(dst)));
    state_->note(detail::address_of(std::data(dst)));
  }

  // Records what `work()` puts on this stream, and does not run it. If `work` throws, the recording still ends.
  template <class Work>
  graph capture(Work &&work) const {
    graph recorded;
    state().begin_recording(recorded.buffers_);
    detail::owned<detail::stream_state, discard_recording> recording(state_.get());
    std::forward<Work>(work)();
    tenon_graph *handle = nullptr;
    check(recording.release()->end_recording(&handle));
    recorded.handle_.reset(handle);
    return recorded;
  }

  void *native() const noexcept { return tenon_stream_native(get()); }
  tenon_stream *get() const noexcept { return state_ ? state_->get() : nullptr; }

 private:
  friend class device;
  friend void detail::note_use(const stream &on, uintptr_t address);
  friend void detail::wait_for_other_users(const stream &own, const void *address);

  // Takes over `handle`, and lists it with the device until it is destroyed.
  stream(const device &owner, tenon_stream *handle) {
    detail::owned<tenon_stream, tenon_stream_destroy> unlisted(handle);
    const auto state = std::make_shared<detail::stream_state>(owner.state_->handle, handle);
    (void)unlisted.release(); // NOLINT(bugprone-unused-return-value): the deleter below has it
    state_ = {state.get(), [state, device = owner.state_](detail::stream_state *) {
                state->destroy();
                const std::lock_guard hold(device->lock);
                device->other_streams.erase(state);
              }};
    const std::lock_guard hold(owner.state_->lock);
    owner.state_->other_streams.insert(state);
  }

  detail::stream_state &state() const {
    if (!state_) detail::refuse("the stream is empty; make it from a device");
    return *state_;
  }

  static void discard_recording(detail::stream_state *recording) noexcept {
    tenon_graph *unwanted = nullptr;
    if (recording->end_recording(&unwanted) == TENON_OK) tenon_graph_destroy(unwanted);
  }

  std::shared_ptr<detail::stream_state> state_;
};

inline stream device::stream() const {
  tenon::stream own;
  if (state_) own.state_ = {state_, state_->own_stream.get()};
  return own;
}

namespace detail {

inline void note_use(const stream &on, uintptr_t address) { on.state_->note(address); }

inline void wait_for_other_users(const stream &own, const void *address) {
  usage::instance().wait_for_users(address, own.state_.get());
}

} // namespace detail

} // namespace tenon

#endif
