// Which streams were given which buffers, so that the host can wait for those streams and no others.
//
// Buffers are found by address, so a span, a raw pointer and a buffer of another device all count. A stream's work is
// divided into epochs, each ended by a sync. After a call has queued work, it notes each address that it was given,
// with the stream's epoch; the use is over once a sync that ended that epoch has returned. A stream remembers what it
// noted lately, so a launch that repeats its arguments takes no lock.
#ifndef TENON_CXX_USAGE_HPP
#define TENON_CXX_USAGE_HPP

#include <pthread.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>
#include <set>
#include <tenon/cxx/error.hpp>
#include <utility>
#include <vector>

namespace tenon {
namespace detail {

using address_set = std::set<uintptr_t>;

inline uintptr_t address_of(const volatile void *pointer) noexcept { return reinterpret_cast<uintptr_t>(pointer); }

// Stands for every buffer, where the binding cannot see which are used.
inline constexpr uintptr_t any_buffer = 1;

// A stream, as others may wait for it. It outlives the C stream while a buffer lists it.
class stream_state : public std::enable_shared_from_this<stream_state> {
 public:
  stream_state(std::shared_ptr<tenon_device> device, tenon_stream *handle) noexcept
      : device_(std::move(device)), handle_(handle) {}

  // For the stream's owners.
  tenon_stream *get() const noexcept { return handle_; }

  void sync() {
    const uint64_t ended = epoch_++;
    check(tenon_sync(handle_));
    for (uint64_t done = done_count_; done <= ended && !done_count_.compare_exchange_weak(done, ended + 1);) {
    }
  }

  // For anyone. During a recording, it waits for the work that was queued before.
  void wait() {
    const std::lock_guard hold(lock_);
    if (before_recording_) return check(tenon_event_sync(before_recording_.get()));
    if (handle_) sync();
  }

  bool has_finished(uint64_t epoch) const noexcept { return epoch < done_count_; }

  void destroy() noexcept {
    const std::lock_guard hold(lock_);
    tenon_stream_destroy(std::exchange(handle_, nullptr));
    done_count_ = UINT64_MAX;
    device_.reset();
  }

  // In between, what is noted goes to `named`, since the work is not run.
  inline void begin_recording(address_set &named);
  inline tenon_status end_recording(tenon_graph **graph) noexcept;

  inline void note(uintptr_t address);

 private:
  friend class usage;
  static constexpr unsigned pair_bits = 6;
  using tag_pair = std::array<std::atomic<uint64_t>, 2>; // two arguments of one launch must not evict each other

  std::shared_ptr<tenon_device> device_;
  tenon_stream *handle_;
  std::atomic<uint64_t> epoch_{1}, done_count_{0}; // from 1, so that an empty slot is no address's tag
  std::array<tag_pair, size_t{1} << pair_bits> noted_{};
  address_set *recording_ = nullptr; // guarded by the lock of `usage`
  std::mutex lock_;                  // keeps wait() apart from destroy(), and from the ends of a recording
  owned<tenon_event, tenon_event_destroy> before_recording_;
};

// The process's live buffers and routes. Its lock is taken after a stream's, and never held across a call of Tenon.
class __attribute__((visibility("default"))) usage {
 public:
  // Changes when an address may have come to mean another buffer.
  static inline std::atomic<uint64_t> generation{0};

  // False for most words that are not addresses, at less cost than a lookup.
  static bool may_hold(uintptr_t word) noexcept { return word >= lowest_ && word < highest_; }

  // Never destroyed, since a buffer may be static.
  static usage &instance() {
    static usage *const only = [] {
      auto *made = new usage;
      const auto unlock = [] { instance().lock_.unlock(); };
      (void)pthread_atfork([] { instance().lock_.lock(); }, unlock, unlock);
      return made;
    }();
    return *only;
  }

  // Whoever is given this memory is given the addresses in `reached` too.
  void add(const void *start, size_t bytes, address_set reached = {}) {
    if (!start) return;
    region added;
    added.end = address_of(start) + bytes;
    added.reached = std::move(reached);
    const std::lock_guard hold(lock_);
    lowest_ = std::min<uintptr_t>(lowest_, address_of(start));
    highest_ = std::max<uintptr_t>(highest_, added.end);
    regions_.insert_or_assign(address_of(start), std::move(added));
    generation++;
  }

  void remove(const void *start) noexcept {
    decltype(regions_)::node_type removed; // after the lock is dropped, since it may close a device
    const std::lock_guard hold(lock_);
    removed = regions_.extract(address_of(start));
  }

  // Waits for the streams that still use the buffer at `address`, but for `except`.
  void wait_for_users(const void *address, const stream_state *except) {
    streams finished;
    streams pending;
    {
      const std::lock_guard hold(lock_);
      for (const uintptr_t at : {address_of(address), any_buffer}) {
        const auto found = find(at);
        if (found == regions_.end()) continue;
        prune(found->second, finished);
        for (const auto &user : found->second.users) pending.push_back(user.first);
      }
    }
    for (const auto &stream : pending) {
      if (stream.get() != except) stream->wait();
    }
  }

 private:
  friend class stream_state;
  using streams = std::vector<std::shared_ptr<stream_state>>;

  struct region {
    uintptr_t end = 0;
    address_set reached;
    std::map<std::shared_ptr<stream_state>, uint64_t> users; // each with the epoch of its latest use
    size_t pruned_size = 0;
  };

  usage() { regions_[any_buffer].end = any_buffer + 1; }

  std::map<uintptr_t, region>::iterator find(uintptr_t address) {
    auto found = regions_.upper_bound(address);
    return found != regions_.begin() && address < (--found)->second.end ? found : regions_.end();
  }

  // The caller drops `finished` after the lock.
  static void prune(region &memory, streams &finished) {
    for (auto user = memory.users.begin(); user != memory.users.end();) {
      const bool is_over = user->first->has_finished(user->second);
      if (is_over) finished.push_back(user->first);
      user = is_over ? memory.users.erase(user) : std::next(user);
    }
    memory.pruned_size = memory.users.size();
  }

  // Returns the region that the address lies in, if any.
  const region *note_one(stream_state &stream, uintptr_t address, streams &finished) {
    const auto found = find(address);
    if (found == regions_.end()) return nullptr;
    region &memory = found->second;
    if (stream.recording_) {
      stream.recording_->insert(found->first);
    } else {
      if (memory.users.size() > 2 * memory.pruned_size + 1) prune(memory, finished);
      memory.users[stream.shared_from_this()] = stream.epoch_;
    }
    return &memory;
  }

  __attribute__((noinline)) void note(stream_state &stream, uintptr_t address) {
    streams finished;
    const std::lock_guard hold(lock_);
    const region *memory = note_one(stream, address, finished);
    if (!memory) return;
    for (const uintptr_t other : memory->reached) note_one(stream, other, finished);
  }

  void set_recording(stream_state &stream, address_set *named) noexcept {
    const std::lock_guard hold(lock_);
    stream.recording_ = named;
    stream.epoch_++; // so that each address is noted anew
  }

  static inline std::atomic<uintptr_t> lowest_{UINTPTR_MAX}, highest_{0}; // of all regions that there have been
  std::mutex lock_;
  std::map<uintptr_t, region> regions_; // by their starts
};

// For `owned`: releases memory that was added to `usage`.
inline void free_buffer(void *data) noexcept {
  usage::instance().remove(data);
  (void)tenon_free(data);
}

inline void stream_state::note(uintptr_t address) {
  // Both counts only grow, so their sum changes with either, and with it every tag.
  constexpr uint64_t golden_ratio = 0x9e3779b97f4a7c15U;
  constexpr auto relaxed = std::memory_order_relaxed;
  const uint64_t tag = address + (epoch_.load(relaxed) + usage::generation.load(relaxed)) * golden_ratio;
  tag_pair &pair = noted_[address * golden_ratio >> (64U - pair_bits)];
  if (pair[0].load(std::memory_order_acquire) == tag || pair[1].load(std::memory_order_acquire) == tag) return;
  usage::instance().note(*this, address);
  pair[1].store(pair[0].load(std::memory_order_acquire), std::memory_order_release);
  pair[0].store(tag, std::memory_order_release);
}

inline void stream_state::begin_recording(address_set &named) {
  usage &record = usage::instance();
  const std::lock_guard hold(lock_);
  owned<tenon_event, tenon_event_destroy> mark(output_of<tenon_event *>(tenon_event_create, device_.get()));
  if (!before_recording_) check(tenon_event_record(handle_, mark.get()));
  check(tenon_graph_begin(handle_));
  before_recording_ = std::move(mark);
  record.set_recording(*this, &named);
}

inline tenon_status stream_state::end_recording(tenon_graph **graph) noexcept {
  const std::lock_guard hold(lock_);
  usage::instance().set_recording(*this, nullptr);
  before_recording_.reset();
  return tenon_graph_end(handle_, graph);
}

} // namespace detail
} // namespace tenon

#endif
