// For kernels: writing to a peer and signalling it. The host makes the route: see <tenon/transfer.h>.
//
// L is TENON_THREAD, TENON_WARP or TENON_BLOCK. All threads of that group make the call together, with the same
// arguments, and get the same answer. A put sends what any of them wrote before the call.
//
// `add` is added to the transfer's signal once for each call. Whoever reads the new value also sees the data of that
// call, and of the group's earlier puts on the route.
#ifndef TENON_DEVICE_CUH
#define TENON_DEVICE_CUH

#include <tenon/device/group.cuh>
#include <tenon/device/queue.cuh>

struct tenon_piece {
  size_t segment, dst_offset, src_offset, bytes;
};

// A call with a piece outside its segment, or an `add` and no signal, fails and writes nothing. Only a call with a
// request can be pending, and then its source may not change until tenon_test says that it is done.
enum tenon_progress { TENON_DONE, TENON_PENDING, TENON_FAILED };

// Each thread's own, or one that the group shares. It is tested by the group that filled it.
struct tenon_request {
  const tenon_route *route;
  uint64_t number;
  tenon_progress progress;
};

namespace tenon_detail {

__device__ inline const tenon_route_segment &segment_of(const tenon_route *route, size_t index) {
  return ((const tenon_route_segment *)(route + 1))[index];
}

__device__ inline bool fits(const tenon_route *route, const tenon_piece &piece) {
  if (piece.segment >= route->segment_count) return false;
  const uint64_t room = segment_of(route, piece.segment).bytes;
  return piece.bytes <= room && piece.dst_offset <= room - piece.bytes && piece.src_offset <= room - piece.bytes;
}

template <tenon_level L>
__device__ inline tenon_progress agree(const group<L> &threads, tenon_progress leaders) {
  if (!threads.any(threads.leads() && leaders != TENON_DONE)) return TENON_DONE;
  return threads.any(threads.leads() && leaders == TENON_FAILED) ? TENON_FAILED : TENON_PENDING;
}

template <class Pieces>
__device__ inline tenon_request queue_all(const tenon_route *route, Pieces piece_at, size_t count, uint64_t add,
                                          bool waits) {
  uint64_t number = 0;
  for (size_t i = 0; i < count || i == 0; i++) {
    const tenon_piece piece = count ? piece_at(i) : tenon_piece{};
    number = enqueue(route, {piece.segment, piece.dst_offset, piece.src_offset, piece.bytes, i + 1 >= count ? add : 0});
    if (!number) return {route, 0, TENON_FAILED};
  }
  if (!waits) return {route, number, TENON_PENDING};
  return {route, number, wait_to_land(route, number) ? TENON_DONE : TENON_FAILED};
}

// The one body of every put. The group has synced, so it sees its source and its list of pieces.
template <tenon_level L, class Pieces>
__device__ inline tenon_progress put(const group<L> &threads, const tenon_route *route, Pieces piece_at, size_t count,
                                     uint64_t add, tenon_request *request, bool is_sound = true) {
  const uint64_t flags = load_fixed(route, offsetof(tenon_route, flags));
  uint64_t *const signal = (uint64_t *)load_fixed(route, offsetof(tenon_route, signal));
  const bool is_relayed = load_fixed(route, offsetof(tenon_route, queue)) != 0;
  is_sound = is_sound && route && (!add || flags & TENON_ROUTE_SIGNALS);
  for (size_t i = 0; is_sound && i < count; i++) is_sound = fits(route, piece_at(i));
  tenon_request outcome = {route, 0, is_sound ? TENON_DONE : TENON_FAILED};

  if (!is_sound) {
    threads.sync();
  } else if (is_relayed) {
    fence_before_barrier();
    threads.sync();
    if (threads.leads()) outcome = queue_all(route, piece_at, count, add, !request);
    outcome.progress = agree(threads, outcome.progress);
  } else {
    for (size_t i = 0; i < count; i++) {
      const tenon_piece piece = piece_at(i);
      const tenon_route_segment &segment = segment_of(route, piece.segment);
      copy(threads, segment.dst + piece.dst_offset, segment.src + piece.src_offset, piece.bytes);
    }
    if (add) fence_before_barrier();
    threads.sync();
    if (add && threads.leads()) add_release(signal, add, flags & TENON_ROUTE_STAYS_ON_DEVICE);
  }
  if (request && threads.leads()) *request = outcome;
  return outcome.progress;
}

template <tenon_level L>
__device__ inline group<L> gather() {
  const group<L> threads;
  threads.sync();
  return threads;
}

} // namespace tenon_detail

// Writes one piece, and does not signal.
template <tenon_level L>
__device__ inline tenon_progress tenon_put(const tenon_route *route, tenon_piece piece,
                                           tenon_request *request = nullptr) {
  const auto piece_at = [=](size_t) { return piece; };
  return tenon_detail::put(tenon_detail::gather<L>(), route, piece_at, 1, 0, request);
}

// Writes pieces whose destinations do not overlap, and then adds.
template <tenon_level L>
__device__ inline tenon_progress tenon_put_some(const tenon_route *route, const tenon_piece *pieces, size_t count,
                                                uint64_t add, tenon_request *request = nullptr) {
  const auto piece_at = [=](size_t i) { return pieces[i]; };
  return tenon_detail::put(tenon_detail::gather<L>(), route, piece_at, count, add, request, pieces || !count);
}

// Writes every segment, and then adds.
template <tenon_level L>
__device__ inline tenon_progress tenon_put_all(const tenon_route *route, uint64_t add,
                                               tenon_request *request = nullptr) {
  const auto piece_at = [=](size_t i) { return tenon_piece{i, 0, 0, tenon_detail::segment_of(route, i).bytes}; };
  return tenon_detail::put(tenon_detail::gather<L>(), route, piece_at, route ? route->segment_count : 0, add, request);
}

// Only adds.
template <tenon_level L>
__device__ inline tenon_progress tenon_post(const tenon_route *route, uint64_t add, tenon_request *request = nullptr) {
  const auto piece_at = [](size_t) { return tenon_piece{}; };
  return tenon_detail::put(tenon_detail::group<L>(), route, piece_at, 0, add, request);
}

// Never waits. A request may be tested again after it is over.
template <tenon_level L>
__device__ inline tenon_progress tenon_test(tenon_request *request) {
  const tenon_detail::group<L> threads;
  if (!request) return TENON_FAILED;
  if (threads.leads() && request->progress == TENON_PENDING) {
    const bool was_closed = tenon_detail::is_closed(request->route);
    if (tenon_detail::has_landed(request->route, request->number)) {
      request->progress = TENON_DONE;
    } else if (was_closed) {
      request->progress = TENON_FAILED;
    }
    tenon_detail::relax();
  }
  return tenon_detail::agree(threads, threads.leads() ? request->progress : TENON_DONE);
}

template <tenon_level L>
__device__ inline uint64_t tenon_signal_read(const uint64_t *signal) {
  const tenon_detail::group<L> threads;
  if (threads.leads()) tenon_detail::relax();
  return threads.from_leader(threads.leads() ? tenon_detail::load_acquire(signal) : 0);
}

// Whoever reads the value also sees what the group wrote before the call.
template <tenon_level L>
__device__ inline void tenon_signal_write(uint64_t *signal, uint64_t value) {
  tenon_detail::fence_before_barrier();
  const auto threads = tenon_detail::gather<L>();
  if (threads.leads()) tenon_detail::store_release(signal, value);
  threads.sync();
}

// Whether the signal reached `at_least` in time. A timeout of 0 polls once. A waiting kernel may count on the progress
// of the host, other processes, other devices, and the blocks of its own cooperative launch, and on nothing else.
template <tenon_level L>
__device__ inline bool tenon_signal_wait(const uint64_t *signal, uint64_t at_least, double timeout_seconds) {
  const tenon_detail::group<L> threads;
  const auto has_arrived = [=] { return tenon_detail::load_acquire(signal) >= at_least; };
  return threads.any(threads.leads() && tenon_detail::poll_until(timeout_seconds, has_arrived));
}

#endif
