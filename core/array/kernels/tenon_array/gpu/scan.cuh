/* A scan on a GPU, in one pass. A block scans one tile in shared memory, and then adds what came before the tile.
 *
 * Each tile posts its total. The last tile of a group of 32 also posts the group's total, the last of 32 groups
 * theirs, and so on. What comes before a tile is then one partial group on each level, told by the digits of its
 * number. So the order of combining never depends on timing, and no chain of waits runs along the array. A group's
 * post comes one wait later than its tiles', so the nearest groups are read tile by tile. */
#include <tenon_array/gpu/shifted.cuh>
#include <tenon_array/gpu/streaming.cuh>

namespace tenon_array {

template <class Op, bool exclusive>
struct scan {
  using T = typename Op::type;
  using warp = lanes<Op>;

  /* Few threads with many loads each are fastest. Narrow types need more threads to unpack their packets. */
  static constexpr bool fills_packets = packet_bytes % sizeof(T) == 0, is_narrow = sizeof(T) < sizeof(uint32_t);
  static constexpr unsigned threads = fills_packets ? 128 : 256;
  static constexpr unsigned most_rows = !fills_packets ? 9 : is_narrow ? 15 : 23;
  static constexpr unsigned resident_blocks = !fills_packets ? 1 : is_narrow ? 7 : 4;
  static constexpr unsigned warps = threads / lane_count;
  static constexpr unsigned digit_bits = 5, most_levels = 7;
  static constexpr unsigned near_groups = fills_packets ? 7 : 0;
  static_assert(1U << digit_bits == TENON_ARRAY_GROUP_TILES && TENON_ARRAY_GROUP_TILES == lane_count);

  /* A thread scans `rows` consecutive packets. An odd number keeps the threads in different banks. */
  static constexpr unsigned width = fills_packets ? packet_bytes / sizeof(T) : 1;
  static constexpr unsigned rows = (greater<unsigned>(most_rows * packet_bytes / (width * sizeof(T)), 1) - 1) | 1;
  static constexpr unsigned run_length = lane_count * rows * width;
  static constexpr unsigned tile = warps * run_length, least_span = tile;

  static constexpr unsigned shifting_rows = 5; /* that are unrolled off alignment */

  static constexpr bool regroups = may_regroup<T>, shifts = width > 1 && !regroups;

  struct alignas(fills_packets ? packet_bytes : alignof(T)) packet {
    cell<T> items[width];
  };

  /* In one access, which the compiler would split up if it saw the items. */
  static TENON_INLINE packet get(const packet &from) {
    if constexpr (fills_packets) {
      const uint4 whole = reinterpret_cast<const uint4 &>(from);
      packet values;
      memcpy((void *)&values, &whole, packet_bytes);
      return values;
    } else {
      return from;
    }
  }

  static TENON_INLINE void put(void *to, uint4 whole, bool in_passing) {
    if (in_passing) return store_in_passing(static_cast<uint4 *>(to), whole);
    *static_cast<uint4 *>(to) = whole;
  }

  static TENON_INLINE void put(void *to, const cell<T> *items, bool in_passing = false) {
    if constexpr (fills_packets) {
      uint4 whole;
      memcpy(&whole, items, packet_bytes);
      put(to, whole, in_passing);
    } else {
      *static_cast<T *>(to) = items[0].value;
    }
  }

  /* A warp's part of the tile. A large type has one value a thread, which stays with the thread. */
  struct stage {
    packet own;
    TENON_INLINE packet &operator[](unsigned k) {
      if constexpr (rows == 1) {
        return own;
      } else {
        __shared__ room<packet, threads * rows> packets;
        return packets[this_warp() * lane_count * rows + k];
      }
    }
    TENON_INLINE T &item(unsigned k) { return (*this)[k / width].items[k % width].value; }
  };

  static TENON_INLINE uint4 &bytes_of(stage &staged, unsigned k) { return reinterpret_cast<uint4 &>(staged[k]); }

  /* Loads whole packets off alignment, and then each thread moves its own part down to its place. */
  static TENON_INLINE void load_and_shift(const tenon_array_job &job, const Op &op, const unaliased &pointers,
                                          stage &staged, uint64_t first) {
    load_shifted<width, rows>(job, op, pointers, first, &staged.item(0),
                              [&](unsigned row, const several<T, width> &values) {
                                put(&staged[row * lane_count + this_lane()], values.items);
                              });
    const unsigned own = this_lane() * rows;
    const uint4 after = bytes_of(staged, (own + rows) % (lane_count * rows));
    uint4 low = bytes_of(staged, own);
    __syncwarp();
    with_shift<T>(positions_behind(job, width), [&](auto shift) {
#pragma unroll(shifting_rows)
      for (unsigned row = 0; row + 1 < rows; row++) {
        const uint4 high = bytes_of(staged, own + row + 1);
        bytes_of(staged, own + row) = shift(low, high);
        low = high;
      }
      bytes_of(staged, own + rows - 1) = shift(low, after);
    });
  }

  /* Positions past the end get the neutral value, which then reaches no result. */
  static TENON_INLINE void load(const tenon_array_job &job, const Op &op, const unaliased &pointers, stage &staged,
                                uint64_t first, unsigned count) {
    if (fills_packets && starts_packets<regroups>(job) && count == run_length) {
      const uint64_t own = lane_index<width, regroups>(job.origin, job.start + first);
#pragma unroll(fills_packets ? rows : 1)
      for (unsigned row = 0; row < rows; row++) {
        const auto values = load_packet<width, regroups>(op, pointers, job.origin, own + row * lane_count * width);
        put(&staged[row * lane_count + this_lane()], values.items);
      }
    } else if (shifts && job.packing == TENON_ARRAY_SHIFTED && count == run_length) {
      if constexpr (shifts) load_and_shift(job, op, pointers, staged, first);
    } else if (rows > 1 && count == run_length) {
#pragma unroll(rows)
      for (unsigned row = 0; row < rows * width; row++) {
        const unsigned k = row * lane_count + this_lane();
        staged.item(k) = op.body(job.start + (first + k) * job.step);
      }
    } else {
#pragma unroll 1
      for (unsigned k = this_lane(); k < run_length; k += lane_count) {
        staged.item(k) = k < count ? op.body(job.start + (first + k) * job.step) : op.neutral();
      }
    }
    __syncwarp();
  }

  /* Scans this thread's packets where they lie, and returns their total. */
  static TENON_INLINE T scan_own(const Op &op, stage &staged) {
    cell<T> total;
#pragma unroll(fills_packets ? rows : 1)
    for (unsigned row = 0; row < rows; row++) {
      packet values = get(staged[this_lane() * rows + row]);
#pragma unroll
      for (unsigned k = 0; k < width; k++) {
        const bool is_first = row == 0 && k == 0;
        const T before = is_first ? op.neutral() : total.value;
        total.value = is_first ? values.items[k].value : op.combine(before, values.items[k].value);
        values.items[k].value = exclusive ? before : total.value;
      }
      put(&staged[this_lane() * rows + row], values.items);
    }
    return total.value;
  }

  static TENON_INLINE unsigned digit(unsigned number, unsigned level) {
    return (number >> level * digit_bits) % lane_count;
  }

  /* The post of the tile, or of its group on this level. */
  static TENON_INLINE post<T> *post_of(const tenon_array_job &job, unsigned number, unsigned level) {
    post<T> *posts = static_cast<post<T> *>(job.scratch);
    for (unsigned below = 0, count = gridDim.x; below < level; below++, count /= lane_count) posts += count;
    return posts + (number >> level * digit_bits);
  }

  /* Gives lane 0 the total of the first members of a group. There are some. */
  static TENON_INLINE T gather(const Op &op, const post<T> *group, unsigned count) {
    return warp::fold(op, this_lane() < count ? group[this_lane()].await() : op.neutral(), count);
  }

  /* Lane 0 has the tile's total. */
  static TENON_INLINE void announce(const tenon_array_job &job, const Op &op, unsigned number, T total) {
    for (unsigned level = 0;; level++) {
      if (this_lane() == 0) post_of(job, number, level)->send(total);
      if (digit(number, level) != lane_count - 1) return;
      total = op.combine(gather(op, post_of(job, number, level) - (lane_count - 1), lane_count - 1), total);
    }
  }

  /* What comes before some position; nothing does at the start of the range. */
  struct prefix {
    T value;
    bool exists;
    TENON_INLINE void prepend(const Op &op, const T &earlier) {
      value = exists ? op.combine(earlier, value) : earlier;
      exists = true;
    }
  };

  /* What comes before this thread's packets, whose total is given. */
  static TENON_INLINE prefix look_back(const tenon_array_job &job, const Op &op, unsigned number, const T &own) {
    __shared__ room<T, warps> of_warp;
    __shared__ room<T, near_groups + most_levels> of_part;
    const T within_warp = warp::scan(op, own);
    if (this_lane() == lane_count - 1) of_warp[this_warp()] = within_warp;
    prefix before = {warp::from_below(within_warp, 1), this_lane() > 0};
    __syncthreads();

    const bool announces = this_warp() == warps - 1 && number != gridDim.x - 1;
    const T warp_total = of_warp[this_lane() % warps];
    if (announces) announce(job, op, number, warp::template fold<warps>(op, warp_total, warps));
    if (this_warp() > 0) before.prepend(op, warp::from(warp::template fold<warps>(op, warp_total, this_warp()), 0));

    /* From the nearest, the parts are this tile's group, the near groups, and one on each level above. A warp takes
     * the farthest first, since those are ready. */
    const unsigned near = lesser(number / lane_count, near_groups), far = number - near * lane_count;
    const unsigned farthest = near + (lane_count - 1 - __clz(far | 1)) / digit_bits;
    for (unsigned k = this_warp(); k <= farthest; k += warps) {
      const unsigned part = farthest - k;
      const unsigned level = part > near ? part - near : 0;
      const unsigned last = level ? far : number - part * lane_count;
      const unsigned count = level || part == 0 ? digit(last, level) : lane_count;
      if (count == 0) continue;
      const T total = gather(op, post_of(job, last, level) - digit(last, level), count);
      if (this_lane() == 0) of_part[part] = total;
    }
    __syncthreads();

#pragma unroll 1
    for (unsigned part = digit(number, 0) == 0; part <= near; part++) before.prepend(op, of_part[part]);
#pragma unroll 1
    for (unsigned part = near + 1, rest = far / lane_count; rest; part++, rest /= lane_count) {
      if (rest % lane_count) before.prepend(op, of_part[part]);
    }
    return before;
  }

  /* The finished packet k of the warp. Only the very first thread has nothing before it. */
  static TENON_INLINE packet finish(const Op &op, stage &staged, unsigned k, const T &own_prefix, bool starts_range) {
    const T before = rows == 1 ? own_prefix : warp::from(own_prefix, k / rows);
    packet values = get(staged[k]);
    if (starts_range && k < rows) return values;
#pragma unroll
    for (unsigned item = 0; item < width; item++) {
      T &value = values.items[item].value;
      value = exclusive && item == 0 && k % rows == 0 ? before : op.combine(before, value);
    }
    return values;
  }

  /* Stores the warp's finished run in whole packets, though `out` does not start one. */
  static TENON_INLINE void store_shifted(stage &staged, T *out, bool in_passing) {
    const unsigned behind = uintptr_t(out) % packet_bytes / sizeof(T), edge = edge_position(behind, run_length);
    with_shift<T>(width - behind, [&](auto shift) {
#pragma unroll(shifting_rows)
      for (unsigned row = 0; row < rows; row++) {
        const unsigned k = row * lane_count + this_lane();
        if (k != 0) put(out - behind + k * width, shift(bytes_of(staged, k - 1), bytes_of(staged, k)), in_passing);
      }
    });
    if (this_lane() < width) out[edge] = staged.item(edge);
  }

  static TENON_INLINE void store(const tenon_array_job &job, const Op &op, stage &staged, const T &own_prefix,
                                 uint64_t first, unsigned count, bool starts_range) {
    T *out = static_cast<T *>(job.out) + first;
    if (fills_packets && !starts_range && count == run_length && uintptr_t(out) % packet_bytes == 0) {
#pragma unroll
      for (unsigned row = 0; row < rows; row++) {
        const unsigned k = row * lane_count + this_lane();
        const packet values = finish(op, staged, k, own_prefix, false);
        put(out + k * width, values.items, job.streamed);
      }
      return;
    }
#pragma unroll(fills_packets ? shifting_rows : 1)
    for (unsigned row = 0; row < rows; row++) {
      const unsigned k = row * lane_count + this_lane();
      const packet values = finish(op, staged, k, own_prefix, starts_range);
      put(&staged[k], values.items);
    }
    __syncwarp();
    if constexpr (width > 1) {
      const bool is_shifted = uintptr_t(out) % packet_bytes != 0 && uintptr_t(out) % sizeof(T) == 0;
      if (is_shifted && count == run_length) return store_shifted(staged, out, job.streamed);
    }
    for (unsigned k = this_lane(); k < count; k += lane_count) out[k] = staged.item(k);
  }

  /* One warp scans the `head` positions before the job's range, and lane 0 sets their total. */
  static TENON_INLINE void scan_head(const tenon_array_job &job, const Op &op, unsigned head, T &of_head) {
    T *out = static_cast<T *>(job.out) - head;
    T total = op.neutral();
#pragma unroll 1
    for (unsigned done = 0; done < head; done += lane_count) {
      const unsigned k = done + this_lane();
      T value = warp::scan(op, k < head ? op.body(job.start - head + k) : op.neutral());
      if (done) value = op.combine(total, value);
      const T below = warp::from_below(value, 1);
      if (k < head) out[k] = !exclusive ? value : this_lane() ? below : total;
      total = warp::from(value, lesser(head - done, lane_count) - 1);
    }
    if (this_lane() == 0) of_head = total;
  }

  static TENON_INLINE void run(tenon_array_job job, const Op &op, const unaliased &pointers) {
    __shared__ unsigned tile_number;
    if (threadIdx.x == 0) tile_number = take_tile_number(job.counter);
    __syncthreads();
    const unsigned number = tile_number;
    const unsigned head = regroups ? remove_head(job) : 0;
    job.out = static_cast<T *>(job.out) + head;
    const uint64_t first = uint64_t(number) * tile + this_warp() * run_length;
    const unsigned count = first < job.count ? lesser<uint64_t>(job.count - first, run_length) : 0;

    /* A tile whose loads hit the cache posts its total soon, so the tiles after it wait less. With 8-byte values,
     * it is faster to ask after this tile's own loads, and twice as far ahead. */
    constexpr bool fetches_late = sizeof(T) == sizeof(uint64_t);
    if (!fetches_late && this_lane() == 0) fetch_positions(job, op, first + job.lead, run_length);
    stage staged;
    load(job, op, pointers, staged, first, count);
    if (fetches_late && this_lane() == 0) fetch_positions(job, op, first + 2 * job.lead, run_length);

    /* The head is a part of the first thread's total, and is its prefix. It waits in memory, to spare registers. */
    __shared__ room<T, 1> of_head;
    T total = scan_own(op, staged);
    if (first == 0 && head) scan_head(job, op, head, of_head[0]);
    const bool follows_head = first == 0 && head && this_lane() == 0;
    if (follows_head) total = op.combine(of_head[0], total);
    prefix before = look_back(job, op, number, total);
    if (follows_head) before.value = of_head[0];
    store(job, op, staged, before.value, first, count, first == 0 && !head);
  }
};

} // namespace tenon_array
