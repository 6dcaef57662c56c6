/* A radix sort on a GPU: Onesweep (Adinets and Merrill, 2022), from the least significant digit.
 *
 * The survey counts every digit in one read of the keys. Each pass then reads and writes the keys once: a block sorts a
 * tile by the digit in shared memory, and finds how many keys of each bin the earlier tiles have by decoupled
 * look-back. Keys of one bin keep their order by tile, warp, row and lane, so each pass is stable. A digit that all the
 * keys share is skipped.
 *
 * The tables are one for each digit, with the start of each bin, and then two in which a launch tells the next how far
 * the bins are filled. */
#include <tenon_array/gpu/lanes.cuh>
#include <tenon_array/gpu/streaming.cuh>
#include <tenon_array/keys.cuh>
#include <tenon_array/state.cuh>

namespace tenon_array {

template <class Ranking, size_t fixed_value_bytes>
struct sort {
  using word = typename Ranking::word;
  using arrays = side<word>;

  /* A value of a word's size goes through shared memory like a key. For any other, only its position does. */
  using value_word = typename unsigned_of<fixed_value_bytes>::type;
  static constexpr bool has_values = fixed_value_bytes != 0, has_word_values = sizeof(value_word) == fixed_value_bytes;
  static constexpr unsigned slot_bytes = greater(greater(sizeof(word), sizeof(value_word)), sizeof(uint32_t));

  /* A tile's keys of one bin are written together, so wide pairs gain from the largest tile that fits. */
#if defined(TENON_BACKEND_CUDA) && __CUDA_ARCH__ == 900
  static constexpr bool fills_unit = sizeof(word) == sizeof(uint64_t) && slot_bytes == sizeof(word) && has_word_values;
#else
  static constexpr bool fills_unit = false;
#endif
  static constexpr unsigned threads = fills_unit ? 512 : 384, resident_blocks = fills_unit ? 1 : 2;
  static constexpr unsigned warps = threads / lane_count;
  static constexpr unsigned rows = fills_unit ? 28 : slot_bytes == 16 ? 7 : slot_bytes == 8 ? 14 : has_values ? 17 : 29;
  static constexpr unsigned run_length = rows * lane_count, tile = warps * run_length;

  /* How many states are read at once, and how far ahead keys are fetched. Neither pays with values. */
  static constexpr unsigned look_back_tiles = has_values ? 1 : 4;
  static constexpr unsigned lead_tiles = has_values ? 0 : TENON_ARRAY_LEAD_BYTES / (tile * sizeof(word));

  static constexpr unsigned digit_count = Ranking::digit_count;

  /* A state is a count of keys below these: the tile's own, or that of the launch's tiles up to it. */
  static constexpr uint32_t is_own = 1U << 30, is_total = 1U << 31, count_mask = is_own - 1;

  static TENON_INLINE uint64_t *table_of(const tenon_sort_job &job, uint64_t number) {
    return job.tables + number * bin_count;
  }

  /* Every thread calls it. Gives each the sum of the counts of the threads before it. */
  template <class Count>
  static TENON_INLINE Count sum_before(Count own) {
    __shared__ Count of_warp[warps];
    const Count within = lanes<sum<Count>>::scan({}, own);
    if (this_lane() == lane_count - 1) of_warp[this_warp()] = within;
    __syncthreads();
    Count before = within - own;
#pragma unroll
    for (unsigned warp = 0; warp < bin_count / lane_count - 1; warp++) before += warp < this_warp() ? of_warp[warp] : 0;
    return before;
  }

  /* A block has fewer than 2^32 keys. */
  static TENON_INLINE void survey(const tenon_sort_job &job) {
    __shared__ uint32_t counts[digit_count * bin_count];
    for (unsigned k = threadIdx.x; k < digit_count * bin_count; k += threads) counts[k] = 0;
    __syncthreads();

    const Ranking rank_of(job.descends);
    const auto add = [&](word key) {
#pragma unroll
      for (unsigned digit = 0; digit < digit_count; digit++) {
        atomicAdd(&counts[digit * bin_count + rank_of.whole_digit(key, digit)], 1);
      }
    };
    for (uint64_t first = uint64_t(blockIdx.x) * tile; first < job.count; first += uint64_t(gridDim.x) * tile) {
      const word *from = arrays(job, false).keys + first;
      if (job.count - first >= tile) {
        word keys[rows];
#pragma unroll
        for (unsigned row = 0; row < rows; row++) keys[row] = (from + threadIdx.x)[row * threads];
#pragma unroll
        for (unsigned row = 0; row < rows; row++) add(keys[row]);
      } else {
#pragma unroll 1
        for (unsigned k = threadIdx.x; k < job.count - first; k += threads) add(from[k]);
      }
    }
    __syncthreads();

    for (unsigned k = threadIdx.x; k < digit_count * bin_count; k += threads) {
      if (counts[k]) atomicAdd(reinterpret_cast<unsigned long long *>(job.tables + k), counts[k]);
    }
  }

  /* A block for each digit turns its counts into starts. */
  static TENON_INLINE void count(const tenon_sort_job &job) {
    uint64_t *table = table_of(job, blockIdx.x);
    const uint64_t own = threadIdx.x < bin_count ? table[threadIdx.x] : 0, before = sum_before(own);
    if (threadIdx.x < bin_count) table[threadIdx.x] = before;
    if (own && before == 0 && own != job.count) atomicOr(&job.plan->moving_digits, 1U << blockIdx.x);
  }

  /* The lanes whose digits agree with this one's in a bit. From C++, NVRTC makes twice the instructions of it.
   * The complement is a multiply-add by a -1 that the compiler cannot see, since the logic units are the busiest. */
  static TENON_INLINE unsigned lanes_agreeing(unsigned digit, unsigned bit) {
#ifdef TENON_BACKEND_HIP
    const unsigned set = __ballot_sync(~0U, digit & bit);
    return digit & bit ? set : ~set;
#else
    unsigned agreeing;
    asm volatile(
        "{ .reg .pred is_clear;"
        "  and.b32 %0, %1, %2;"
        "  setp.eq.u32 is_clear, %0, 0;"
        "  vote.sync.ballot.b32 %0, !is_clear, -1;"
        "  @is_clear mad.lo.s32 %0, %0, %3, %3; }"
        : "=r"(agreeing)
        : "r"(digit), "r"(bit), "r"(-int(gridDim.y)));
    return agreeing;
#endif
  }

  /* In one instruction, which NVRTC does not find. */
  static TENON_INLINE unsigned all_of(unsigned a, unsigned b, unsigned c) {
#ifdef TENON_BACKEND_CUDA
    asm("lop3.b32 %0, %0, %1, %2, 0x80;" : "+r"(a) : "r"(b), "r"(c));
    return a;
#else
    return a & b & c;
#endif
  }

  /* Hides that a value is the same, or the compiler would keep what it worked out from it in registers that it lacks.
   */
  static TENON_INLINE unsigned afresh(unsigned value) {
#ifdef TENON_BACKEND_CUDA
    asm volatile("" : "+r"(value));
#endif
    return value;
  }

  /* The warp's next keys of each bin go to places[bin]. The last lane of those that share a digit moves that on.
   * Ballots find those lanes, since the time of __match_any_sync grows with the number of different values. */
  static TENON_INLINE unsigned take_place(uint32_t *places, unsigned digit) {
    unsigned same = ~0U;
#pragma unroll
    for (unsigned bit = 1; bit < bin_count; bit *= 4)
      same = all_of(same, lanes_agreeing(digit, bit), lanes_agreeing(digit, 2 * bit));
    const unsigned place = places[digit] + __popc(same & ((1U << this_lane()) - 1));
    __syncwarp();
    if (same >> this_lane() == 1) places[digit] = place + 1;
    __syncwarp();
    return place;
  }

  static TENON_INLINE uint32_t *state_of(const tenon_sort_job &job, unsigned number) {
    return job.states + uint64_t(number) * bin_count + threadIdx.x;
  }

  /* By the thread of each bin. Returns where the tile's first key of the bin goes. */
  static TENON_INLINE uint64_t look_back(const tenon_sort_job &job, unsigned number, uint32_t own) {
    const uint64_t start = table_of(job, job.portion ? digit_count + (job.portion - 1) % 2 : job.digit)[threadIdx.x];
    uint32_t before = 0;
    for (uint32_t end = number, state = 0; !(state & is_total); end -= look_back_tiles) {
      uint32_t seen[look_back_tiles];
#pragma unroll
      for (unsigned k = 0; k < look_back_tiles; k++) seen[k] = k < end ? peek(state_of(job, end - 1 - k)) : is_total;
#pragma unroll
      for (unsigned k = 0; k < look_back_tiles; k++) {
        if (state & is_total) break;
        state = seen[k] ? seen[k] : await_state(state_of(job, end - 1 - k));
        before += state & count_mask;
      }
    }
    if (number == gridDim.x - 1) {
      table_of(job, digit_count + job.portion % 2)[threadIdx.x] = start + before + own;
    } else {
      publish(state_of(job, number), is_total | (before + own));
    }
    return start + before;
  }

  /* What a thread holds before the sort is in its warp's run, row by row. */
  static TENON_INLINE unsigned position_before(unsigned row) {
    return this_warp() * run_length + this_lane() + row * lane_count;
  }
  static TENON_INLINE unsigned position_after(unsigned row) { return threadIdx.x + row * threads; }

  template <class Item>
  static TENON_INLINE void load(const Item *from, unsigned count, Item padding, Item *items) {
    from += position_before(0);
    if (count == tile) {
#pragma unroll
      for (unsigned row = 0; row < rows; row++) items[row] = from[row * lane_count];
    } else {
#pragma unroll
      for (unsigned row = 0; row < rows; row++) {
        items[row] = position_before(row) < count ? from[row * lane_count] : padding;
      }
    }
  }

  /* Writes the sorted tile to its places. digit_at(row, item) gives the digit at this thread's position of the row. A
   * whole tile has a loop with no tests, whose reads of shared memory then overlap. */
  template <class Item, class Digit>
  static TENON_INLINE void store(const Item *sorted, unsigned count, const uint64_t *origins, Digit digit_at,
                                 Item *to) {
    const auto store_row = [&](unsigned row) {
      const Item item = sorted[position_after(row)];
      (to + threadIdx.x + origins[digit_at(row, item)])[row * threads] = item;
    };
    if (count == tile) {
#pragma unroll
      for (unsigned row = 0; row < rows; row++) store_row(row);
    } else {
#pragma unroll
      for (unsigned row = 0; row < rows; row++) {
        if (position_after(row) < count) store_row(row);
      }
    }
  }

  /* Calls `copy` with a word whose size divides the addresses and sizes that `bits` is the union of. */
  template <class Copy>
  static TENON_INLINE void with_word(uint64_t bits, Copy copy) {
    if (bits % sizeof(uint4) == 0) return copy(uint4());
    if (bits % sizeof(uint32_t) == 0) return copy(uint32_t());
    copy(uint8_t());
  }

  /* A note has a value's position before the sort, above its key's digit. Neighbouring threads copy neighbouring words.
   */
  static __device__ __noinline__ void copy_values(const char *from, char *to, uint64_t bytes, unsigned count,
                                                  const uint32_t *notes, const uint64_t *origins) {
    with_word(uintptr_t(from) | uintptr_t(to) | bytes, [&](auto unit) {
      using Unit = decltype(unit);
      const uint64_t words = bytes / sizeof(Unit);
      for (uint64_t k = threadIdx.x; k < count * words; k += threads) {
        const uint64_t position = k / words, within = k - position * words, note = notes[position];
        reinterpret_cast<Unit *>(to)[(origins[note % bin_count] + position) * words + within] =
            reinterpret_cast<const Unit *>(from)[note / bin_count * words + within];
      }
    });
  }

  /* In dynamic shared memory. */
  union stage {
    uint32_t places[warps][bin_count];
    word keys[tile];
    value_word values[has_values ? tile : 1];
    uint32_t notes[has_values ? tile : 1];
  };
  static constexpr unsigned stage_bytes = sizeof(stage);

  /* The last tile is padded with keys of the last rank, which stay at its end, and are not stored. */
  static TENON_INLINE void scatter(const tenon_sort_job &job) {
    extern __shared__ uint4 dynamic[];
    stage &staged = *reinterpret_cast<stage *>(dynamic);
    __shared__ uint64_t origins[bin_count]; /* plus a position in the sorted tile, is the place in the array */
    __shared__ unsigned tile_number;

    const unsigned moving_digits = job.plan->moving_digits;
    if (!(moving_digits >> job.digit & 1)) return;
    if (threadIdx.x == 0) tile_number = take_tile_number(&job.plan->counter);
    uint32_t *places = staged.places[this_warp()];
    for (unsigned bin = this_lane(); bin < bin_count; bin += lane_count) places[bin] = 0;
    __syncthreads();

    const Ranking rank_of(job.descends);
    const bool is_spare = is_spare_before(moving_digits, job.digit), has_bin = threadIdx.x < bin_count;
    const arrays from(job, is_spare), to(job, !is_spare);
    const unsigned number = tile_number, digit = job.digit;
    const uint64_t first = job.portion * job.span + uint64_t(number) * tile;
    const unsigned count = lesser<uint64_t>(job.count - first, tile);
    if (lead_tiles && threadIdx.x == 0 && first + (lead_tiles + 1) * tile <= job.count) {
      fetch_ahead(from.keys + first + lead_tiles * tile, tile * sizeof(word));
    }
    word keys[rows];
    load(from.keys + first, count, rank_of.last(), keys);

    /* Counting comes before ranking, so that later tiles get the counts early. */
#pragma unroll
    for (unsigned row = 0; row < rows; row++) atomicAdd(&places[rank_of.whole_digit(keys[row], digit)], 1);
    __syncthreads();
    uint32_t own = 0;
    if (has_bin) {
#pragma unroll
      for (unsigned warp = 0; warp < warps; warp++) own += staged.places[warp][threadIdx.x];
      if (number != gridDim.x - 1) publish(state_of(job, number), is_own | own);
    }
    const uint32_t bin_start = sum_before(own);
    if (has_bin) {
      uint32_t place = bin_start;
#pragma unroll
      for (unsigned warp = 0; warp < warps; warp++) {
        const uint32_t size = staged.places[warp][threadIdx.x];
        staged.places[warp][threadIdx.x] = place;
        place += size;
      }
    }
    __syncthreads();

    unsigned positions[rows];
#pragma unroll
    for (unsigned row = 0; row < rows; row++)
      positions[row] = take_place(places, rank_of.whole_digit(keys[row], afresh(digit)));
    __syncthreads();
#pragma unroll
    for (unsigned row = 0; row < rows; row++) staged.keys[positions[row]] = keys[row];

    /* The values load while the block looks back. */
    const bool moves_words = has_word_values && uintptr_t(job.values) % sizeof(value_word) == 0;
    value_word values[rows];
    if (moves_words) load(reinterpret_cast<const value_word *>(from.values) + first, count, value_word(), values);
    if (has_bin) origins[threadIdx.x] = look_back(job, number, own) - bin_start;
    __syncthreads();

    unsigned digits[rows] = {};
    store(
        staged.keys, count, origins,
        [&](unsigned row, word key) { return digits[row] = rank_of.whole_digit(key, digit); }, to.keys);
    if (!has_values) return;
    __syncthreads();

    if (moves_words) {
#pragma unroll
      for (unsigned row = 0; row < rows; row++) staged.values[positions[row]] = values[row];
      __syncthreads();
      store(
          staged.values, count, origins, [&](unsigned row, value_word) { return digits[row]; },
          reinterpret_cast<value_word *>(to.values));
    } else {
#pragma unroll
      for (unsigned row = 0; row < rows; row++) staged.notes[positions[row]] = position_before(row) * bin_count;
      __syncthreads();
#pragma unroll
      for (unsigned row = 0; row < rows; row++) staged.notes[position_after(row)] += digits[row];
      __syncthreads();
      copy_values(from.values + first * job.value_bytes, to.values, job.value_bytes, count, staged.notes, origins);
    }
  }

  static TENON_INLINE void copy_array(void *to, const void *from, uint64_t bytes) {
    const uint64_t own = uint64_t(blockIdx.x) * threads + threadIdx.x, stride = uint64_t(gridDim.x) * threads;
    with_word(uintptr_t(to) | uintptr_t(from), [&](auto unit) {
      using Unit = decltype(unit);
      const uint64_t words = bytes / sizeof(Unit), rest = words * sizeof(Unit) + own;
      for (uint64_t k = own; k < words; k += stride) static_cast<Unit *>(to)[k] = static_cast<const Unit *>(from)[k];
      if (rest < bytes) static_cast<char *>(to)[rest] = static_cast<const char *>(from)[rest];
    });
  }

  /* After an odd number of passes, brings the keys and values back. */
  static TENON_INLINE void finish(const tenon_sort_job &job) {
    if (!is_spare_before(job.plan->moving_digits, digit_count)) return;
    copy_array(job.keys, job.spare_keys, job.count * sizeof(word));
    if (has_values) copy_array(job.values, job.spare_values, job.count * job.value_bytes);
  }
};

} // namespace tenon_array
