/* A warp's run of positions in an array that is off alignment, moved in whole packets.
 *
 * The run has `rows` rows of one packet to each lane. The aligned packets start some positions behind the run's own, so
 * the very first would reach outside the run, and the run's last positions are in none. Those two ends are the edge:
 * together they fill one packet, which stands in for the first, and is moved one position to a lane. */
#ifndef TENON_ARRAY_GPU_SHIFTED_CUH
#define TENON_ARRAY_GPU_SHIFTED_CUH

#include <tenon_array/gpu/lanes.cuh>

namespace tenon_array {

/* An associative operation on integers gives the same bits however its values are grouped. Such a job can leave the
 * head of its range to one warp, and start its runs on packets. */
template <class T>
constexpr bool may_regroup = tenon_signature::tenon_describe<T>::tenon_kind <= tenon_signature::tenon_bool;

/* Takes the positions before its first cache line off a job that is TENON_ARRAY_SHIFTED, and returns their number. */
TENON_INLINE unsigned remove_head(tenon_array_job &job) {
  const unsigned head = job.packing == TENON_ARRAY_SHIFTED ? (job.origin - job.start) % TENON_ARRAY_LINE_BYTES : 0;
  job.start += head;
  job.count -= head;
  return head;
}

/* `regroups` says that the job has lost its head. If not, the next two leave out the origin, which is 0. */
template <bool regroups>
TENON_INLINE bool starts_packets(const tenon_array_job &job) {
  return regroups ? job.packing != TENON_ARRAY_LOOSE : job.packing == TENON_ARRAY_ALIGNED;
}

/* Where this lane's packet starts, in the row that starts at `index`. */
template <unsigned width, bool regroups>
TENON_INLINE uint64_t lane_index(int64_t origin, uint64_t index) {
  if (!regroups) origin = 0;
  return origin + ((index - origin + this_lane() * width) & ~uint64_t(width - 1));
}

template <unsigned width, bool regroups, class Op>
TENON_INLINE auto load_packet(const Op &op, const unaliased &pointers, int64_t origin, uint64_t index) {
  if constexpr (regroups) {
    return op.template shifted_bodies<width>(pointers, origin, index);
  } else {
    return op.template packed_bodies<width>(pointers, index);
  }
}

/* For each of a packet's worth of lanes. */
TENON_INLINE unsigned edge_position(unsigned behind, unsigned run_length) {
  return this_lane() - behind + (this_lane() < behind ? run_length : 0);
}

/* For a job that is TENON_ARRAY_SHIFTED. A run starts on a multiple of `width`. */
TENON_INLINE unsigned positions_behind(const tenon_array_job &job, unsigned width) {
  return (job.start - job.origin) % width;
}

/* Calls take(row, values) with each of this lane's packets but the edge, which it leaves in shared memory. */
template <unsigned width, unsigned rows, class Op, class Take>
TENON_INLINE void load_shifted(const tenon_array_job &job, const Op &op, const unaliased &pointers, uint64_t first,
                               typename Op::type *edge, Take take) {
  constexpr unsigned row_length = lane_count * width;
  const uint64_t index = job.start + first;
  const uint64_t own = job.origin + ((index - job.origin + this_lane() * width) & ~uint64_t(width - 1));
  const unsigned in_edge = edge_position(positions_behind(job, width), rows * row_length);
  const typename Op::type of_edge = this_lane() < width ? op.body(index + in_edge) : op.neutral();

  /* The first row comes last, and the edge after it, so that every load is under way before the warp waits for one. */
#pragma unroll
  for (unsigned row = 1; row < rows; row++)
    take(row, op.template shifted_bodies<width>(pointers, job.origin, own + row * row_length));
  if (this_lane() != 0) take(0, op.template shifted_bodies<width>(pointers, job.origin, own));
  __syncwarp();
  if (this_lane() < width) edge[this_lane()] = of_edge;
  __syncwarp();
}

/* Gives the packet that starts `words` and then some `bytes` into `low`, which `high` follows. */
template <unsigned words>
struct packet_shift {
  unsigned bytes;
  TENON_INLINE uint4 operator()(uint4 low, uint4 high) const {
    const uint32_t both[] = {low.x, low.y, low.z, low.w, high.x, high.y, high.z, high.w};
    const auto word = [&](unsigned k) {
      return __funnelshift_r(both[words + k], both[words + k + 1], bytes * CHAR_BIT);
    };
    return make_uint4(word(0), word(1), word(2), word(3));
  }
};

/* Calls use(shift) with the packet_shift of `count` values of T, which are less than a packet. Its words are known to
 * the compiler, since choosing among them would take three times the instructions of the shift. */
template <class T, unsigned words = 0, class Use>
TENON_INLINE void with_shift(unsigned count, Use use) {
  constexpr unsigned word_bytes = sizeof(uint32_t), next = words + greater<unsigned>(sizeof(T) / word_bytes, 1);
  if constexpr (next < packet_bytes / word_bytes) {
    if (count * sizeof(T) >= next * word_bytes) return with_shift<T, next>(count, use);
  }
  use(packet_shift<words>{unsigned(count * sizeof(T) % word_bytes)});
}

} // namespace tenon_array

#endif
