/* A radix sort on a CPU. A block is one thread. Every move is a stable counting sort on one digit of the ranks.
 *
 * The survey finds the range of the ranks. All the workers then make one pass that cuts it into equal parts, and each
 * bucket is sorted by one worker, mostly within its cache. If a bucket would be too large a share for one, the workers
 * make every pass together instead, from the least significant digit. Keys in order stay, and keys in reverse order
 * with no ties change places in pairs. */
#include <tenon_array/keys.cuh>

namespace tenon_array {

template <class Ranking, size_t fixed_value_bytes>
struct sort {
  using word = typename Ranking::word;
  using rank = typename Ranking::rank;
  using arrays = side<word>;

  static constexpr unsigned threads = 1, resident_blocks = 1, tile = 0, stage_bytes = 0;
  static constexpr unsigned digit_count = Ranking::digit_count;
  static constexpr unsigned few = 24, cache_bytes = 1 << 20, cache_line_bytes = 64;

  static TENON_INLINE size_t value_bytes(const tenon_sort_job &job) {
    return fixed_value_bytes == any_size ? job.value_bytes : fixed_value_bytes;
  }

  /* The least number of bits that holds it. */
  static TENON_INLINE unsigned bit_length(rank bits) {
    if constexpr (sizeof(rank) > sizeof(uint64_t)) {
      if (bits >> 64) return 128 - __clzll(uint64_t(bits >> 64));
    }
    return 64 - __clzll(uint64_t(bits));
  }

  struct findings {
    rank differing; /* the bits in which some rank differs from the first */
    rank descents;  /* 0 if they are in order */
  };

  static __noinline__ findings examine(const Ranking rank_of, const word *keys, uint64_t count) {
    findings found = {0, 0};
    const rank first = rank_of(keys[0]);
    for (uint64_t k = 1; k < count; k++) {
      found.differing |= rank_of(keys[k]) ^ first;
      found.descents |= rank_of(keys[k]) < rank_of(keys[k - 1]);
    }
    return found;
  }

  /* The bits from `shift` up of a rank less `least`. The remainder spares a test for a shift that is too wide. */
  struct digit_place {
    unsigned shift;
    rank least = 0;

    TENON_INLINE unsigned of(rank own) const {
      return unsigned(rank(own - least) >> shift % (sizeof(rank) * CHAR_BIT)) % bin_count;
    }
  };

  static TENON_INLINE void tally(const Ranking rank_of, const word *keys, uint64_t count, digit_place digit,
                                 uint64_t *__restrict__ counts) {
    for (unsigned bin = 0; bin < bin_count; bin++) counts[bin] = 0;
#pragma unroll 4
    for (uint64_t k = 0; k < count; k++) counts[digit.of(rank_of(keys[k]))]++;
  }

  /* places[bin] is where the next key of that bin goes. No processor's prefetcher follows so many streams. */
  static __noinline__ void distribute(const tenon_sort_job &job, uint64_t first, uint64_t count, bool is_spare,
                                      digit_place digit, uint64_t *__restrict__ places) {
    const Ranking rank_of(job.descends);
    const arrays from(job, is_spare), to(job, !is_spare);
    const size_t bytes = value_bytes(job);
#pragma unroll 2
    for (uint64_t k = first; k < first + count; k++) {
      const word key = from.keys[k];
      const uint64_t place = places[digit.of(rank_of(key))]++;
      to.keys[place] = key;
      __builtin_prefetch(reinterpret_cast<char *>(to.keys + place) + cache_line_bytes, 1);
      if constexpr (fixed_value_bytes != 0) {
        memcpy(to.values + place * bytes, from.values + k * bytes, bytes);
        __builtin_prefetch(to.values + place * bytes + cache_line_bytes, 1);
      }
    }
  }

  static TENON_INLINE void change_sides(const tenon_sort_job &job, uint64_t first, uint64_t count, bool is_spare) {
    const arrays from(job, is_spare), to(job, !is_spare);
    const size_t bytes = value_bytes(job);
    memcpy(to.keys + first, from.keys + first, count * sizeof(word));
    if (bytes) memcpy(to.values + first * bytes, from.values + first * bytes, count * bytes);
  }

  /* ---- One worker by itself. Each sort leaves its range in the caller's arrays. ---- */

  /* A key's place is the number of keys that come before it, which takes no branch to find. */
  static __noinline__ void sort_few(const tenon_sort_job &job, uint64_t first, unsigned count, bool is_spare) {
    const Ranking rank_of(job.descends);
    const arrays from(job, true), to(job, false);
    const size_t bytes = value_bytes(job);
    if (!is_spare) change_sides(job, first, count, false);
    rank ranks[few];
    for (unsigned k = 0; k < count; k++) ranks[k] = rank_of(from.keys[first + k]);
    for (unsigned k = 0; k < count; k++) {
      unsigned before = 0;
#pragma clang loop vectorize(disable) unroll(disable)
      for (unsigned other = 0; other < count; other++) {
        before += (ranks[other] < ranks[k]) | ((ranks[other] == ranks[k]) & (other < k));
      }
      to.keys[first + before] = from.keys[first + k];
      if (bytes) memcpy(to.values + (first + before) * bytes, from.values + (first + k) * bytes, bytes);
    }
  }

  /* Returns whether the range has changed sides, as it does unless all its keys have one digit. */
  static __noinline__ bool sort_by_digit(const tenon_sort_job &job, uint64_t first, uint64_t count, bool is_spare,
                                         unsigned shift) {
    uint64_t places[bin_count];
    tally(Ranking(job.descends), arrays(job, is_spare).keys + first, count, {shift}, places);
    for (uint64_t bin = 0, place = first; bin < bin_count; bin++) {
      const uint64_t own = places[bin];
      if (own == count) return false;
      places[bin] = place;
      place += own;
    }
    distribute(job, first, count, is_spare, {shift}, places);
    return true;
  }

  /* The end of the keys from `first` whose ranks agree above `shift`, of which there are at least two. */
  static TENON_INLINE uint64_t end_of_run(const Ranking rank_of, const word *keys, uint64_t first, uint64_t end,
                                          unsigned shift) {
    const auto agrees = [&](uint64_t k) { return k < end && !((rank_of(keys[k]) ^ rank_of(keys[first])) >> shift); };
    uint64_t last = first + 1, step = 1;
    for (; agrees(last + step); step *= 2) last += step;
    while (step /= 2) last += agrees(last + step) ? step : 0;
    return last + 1;
  }

  /* Sorts on as many of the highest differing bits as tell most keys apart, or on one digit if the range is larger than
   * the cache, and then sorts each run that agrees in them. So each level of recursion settles at least a digit. */
  static __noinline__ void sort_range(const tenon_sort_job &job, uint64_t first, uint64_t count, bool is_spare) {
    if (count <= few) return sort_few(job, first, count, is_spare);
    const Ranking rank_of(job.descends);
    const findings found = examine(rank_of, arrays(job, is_spare).keys + first, count);
    if (!found.descents) return is_spare ? change_sides(job, first, count, true) : void();

    constexpr unsigned margin_bits = 3;
    const bool fits_cache = count * (sizeof(word) + value_bytes(job)) <= cache_bytes;
    const unsigned digits = fits_cache ? (64 - __clzll(count) + margin_bits + digit_bits - 1) / digit_bits : 1;
    const unsigned top = bit_length(found.differing), bottom = bit_length(found.differing & -found.differing) - 1;
    const unsigned low = top - lesser(top - bottom, digits * digit_bits);
    for (unsigned shift = low; shift < top; shift += digit_bits) {
      is_spare ^= sort_by_digit(job, first, count, is_spare, shift);
    }
    if (is_spare && (fits_cache || low == bottom)) {
      change_sides(job, first, count, true);
      is_spare = false;
    }
    if (low == bottom) return;

    const word *keys = arrays(job, is_spare).keys;
    for (uint64_t at = first, end = first + count; at < end;) {
      const bool is_alone = at + 1 == end || (rank_of(keys[at]) ^ rank_of(keys[at + 1])) >> low;
      const uint64_t next = is_alone ? at + 1 : end_of_run(rank_of, keys, at, end, low);
      if (!is_alone || is_spare) sort_range(job, at, next - at, is_spare);
      at = next;
    }
  }

  /* ---- All the workers together. Each block has a span of the keys, and a table of bins. ---- */

  static TENON_INLINE uint64_t *table_of(const tenon_sort_job &job, uint64_t block) {
    return job.tables + block * bin_count;
  }
  static TENON_INLINE uint64_t own_first(const tenon_sort_job &job) { return blockIdx.x * job.span; }
  static TENON_INLINE uint64_t own_count(const tenon_sort_job &job) {
    return lesser(job.count - own_first(job), job.span);
  }

  struct summary {
    findings found;
    rank least, most;
    bool is_reversed;
  };

  static TENON_INLINE bool only_descend(const Ranking rank_of, const word *keys, uint64_t count) {
    constexpr uint64_t batch = 1024;
    rank others = 0;
    for (uint64_t first = 1; first < count && !others; first += batch) {
      for (uint64_t k = first; k < lesser(first + batch, count); k++)
        others |= rank_of(keys[k]) >= rank_of(keys[k - 1]);
    }
    return !others;
  }

  /* Each block takes one key of the next too, so together they see every pair of neighbours. */
  static TENON_INLINE void survey(const tenon_sort_job &job) {
    const uint64_t first = own_first(job);
    const Ranking rank_of(job.descends);
    const word *keys = arrays(job, false).keys + first;
    const uint64_t seen = lesser(job.count - first, job.span + 1);
    summary own = {examine(rank_of, keys, seen), rank_of(*keys), rank_of(*keys), only_descend(rank_of, keys, seen)};
    for (uint64_t k = 0, count = own_count(job); k < count; k++) {
      own.least = lesser(own.least, rank_of(keys[k]));
      own.most = greater(own.most, rank_of(keys[k]));
    }
    memcpy(table_of(job, blockIdx.x), &own, sizeof own);
    if (!arrives_last(&job.plan->counter)) return;

    findings all = {0, 0};
    for (unsigned block = 0; block < gridDim.x; block++) {
      summary other;
      memcpy(&other, table_of(job, block), sizeof other);
      all = {all.differing | other.found.differing, all.descents | other.found.descents};
      own.least = lesser(own.least, other.least);
      own.most = greater(own.most, other.most);
      own.is_reversed &= other.is_reversed;
    }
    job.plan->is_reversed = own.is_reversed;
    for (unsigned digit = 0; digit < digit_count && all.descents && !own.is_reversed; digit++) {
      if ((all.differing >> digit * digit_bits) % bin_count) job.plan->moving_digits |= 1U << digit;
    }
    job.plan->top_shift = greater(bit_length(own.most - own.least), digit_bits) - digit_bits;
    memcpy(job.plan->least, &own.least, sizeof own.least);
  }

  struct pass {
    bool is_top, is_needed, is_spare;
    digit_place digit;

    TENON_INLINE explicit pass(const tenon_sort_job &job)
        : is_top(job.digit == digit_count),
          is_needed(is_top ? job.plan->moving_digits
                           : !job.plan->by_buckets && job.plan->moving_digits >> job.digit & 1),
          is_spare(!is_top && is_spare_before(job.plan->moving_digits, job.digit)),
          digit{is_top ? job.plan->top_shift : job.digit * digit_bits} {
      if (is_top) memcpy(&digit.least, job.plan->least, sizeof digit.least);
    }
  };

  /* Leaves each block's table with the places of its first key of each bin. */
  static TENON_INLINE void count(const tenon_sort_job &job) {
    const pass own(job);
    if (!own.is_needed) return;
    tally(Ranking(job.descends), arrays(job, own.is_spare).keys + own_first(job), own_count(job), own.digit,
          table_of(job, blockIdx.x));
    if (!arrives_last(&job.plan->counter)) return;

    uint64_t place = 0, largest = 0;
    for (unsigned bin = 0; bin < bin_count; bin++) {
      const uint64_t start = place;
      for (unsigned block = 0; block < gridDim.x; block++) {
        const uint64_t size = table_of(job, block)[bin];
        table_of(job, block)[bin] = place;
        place += size;
      }
      largest = greater(largest, place - start);
    }
    if (own.is_top) job.plan->by_buckets = largest * job.worker_count <= job.count * TENON_SORT_MOST_SHARES;
  }

  static TENON_INLINE void scatter(const tenon_sort_job &job) {
    const pass own(job);
    if (own.is_top ? !job.plan->by_buckets : !own.is_needed) return;
    uint64_t places[bin_count];
    memcpy(places, table_of(job, blockIdx.x), sizeof places);
    distribute(job, own_first(job), own_count(job), own.is_spare, own.digit, places);
  }

  /* This block's share of the first half changes places with its mirror image. Values pass through a spare one. */
  static TENON_INLINE void reverse(const tenon_sort_job &job) {
    const arrays own(job, false), spare(job, true);
    const size_t bytes = value_bytes(job);
    const uint64_t last = job.count - 1, share = last / 2 / gridDim.x + 1;
    const uint64_t first = blockIdx.x * share, end = lesser(first + share, job.count / 2);
    for (uint64_t k = first; k < end; k++) {
      const word key = own.keys[k];
      own.keys[k] = own.keys[last - k];
      own.keys[last - k] = key;
    }
    for (uint64_t k = first; bytes && k < end; k++) {
      memcpy(spare.values + first * bytes, own.values + k * bytes, bytes);
      memcpy(own.values + k * bytes, own.values + (last - k) * bytes, bytes);
      memcpy(own.values + (last - k) * bytes, spare.values + first * bytes, bytes);
    }
  }

  /* A block for each bin; or, with no plan, one block that does the whole sort. */
  static TENON_INLINE void finish(const tenon_sort_job &job) {
    if (!job.plan) return sort_range(job, 0, job.count, false);
    if (job.plan->is_reversed) return reverse(job);
    if (job.plan->by_buckets) {
      const uint64_t *starts = table_of(job, 0);
      const uint64_t first = starts[blockIdx.x], end = blockIdx.x + 1 < bin_count ? starts[blockIdx.x + 1] : job.count;
      sort_range(job, first, end - first, true);
    } else if (is_spare_before(job.plan->moving_digits, digit_count)) {
      const uint64_t share = (job.count - 1) / gridDim.x + 1, first = blockIdx.x * share;
      if (first < job.count) change_sides(job, first, lesser(job.count - first, share), true);
    }
  }
};

} // namespace tenon_array
