/* Sorts, against qsort with C's own comparisons and the position to break ties. */
#include <float.h>
#include <math.h>

#include "t/conformance/array_common.h"
#include "t/conformance/common.h"

enum { COUNT = 70001, SMALL_COUNT = 35001, LONG_COUNT = 1200007, GUARD_BYTES = 16, GUARD = 0x5a };

typedef struct {
  const char *name;
  size_t bytes;
  bool (*is_less)(const void *first, const void *second);
  bool (*is_nan)(const void *key);
  void (*set)(void *key, double value);
  bool is_floating;
} key_type;

#define DEFINE_KEY(id, type, floating)                                                                          \
  __extension__ typedef type id##_key;                                                                          \
  static bool id##_is_less(const void *first, const void *second) {                                             \
    return *(const id##_key *)first < *(const id##_key *)second;                                                \
  }                                                                                                             \
  static bool id##_is_nan(const void *key) { return (floating) && isnan((long double)*(const id##_key *)key); } \
  static void id##_set(void *key, double value) {                                                               \
    *(id##_key *)key = (floating) ? (id##_key)value : (id##_key)(int64_t)value;                                 \
  }                                                                                                             \
  static const key_type id = {#type, sizeof(id##_key), id##_is_less, id##_is_nan, id##_set, floating};

DEFINE_KEY(CHARS, char, false)
DEFINE_KEY(SIGNED_CHARS, signed char, false)
DEFINE_KEY(BYTES, unsigned char, false)
DEFINE_KEY(SHORTS, short, false)
DEFINE_KEY(WORDS, uint16_t, false)
DEFINE_KEY(INTS, int, false)
DEFINE_KEY(UNSIGNEDS, unsigned, false)
DEFINE_KEY(LONGS, long int, false)
DEFINE_KEY(SIZES, size_t, false)
DEFINE_KEY(FAST_INTS, int_fast16_t, false)
DEFINE_KEY(WIDE_INTS, __int128, false)
DEFINE_KEY(FLOATS, float, true)
DEFINE_KEY(DOUBLES, double, true)
DEFINE_KEY(LONG_DOUBLES, long double, true)

typedef enum {
  ANY_BITS,
  FEW_VALUES,
  EDGES,
  ONE_OUTLIER,
  RISING,
  FALLING,
  ALL_EQUAL,
  REVERSED,
  REVERSED_BUT_A_TIE,
  PATTERN_COUNT
} pattern;

static void set_edge(const key_type *type, void *key, uint64_t random) {
  static const double edges[] = {0.0, -0.0, NAN,          -NAN,          INFINITY, -INFINITY,
                                 1,   -1,   FLT_TRUE_MIN, -FLT_TRUE_MIN, FLT_MAX};
  if (type->is_floating) {
    type->set(key, edges[random % TN_COUNT(edges)]);
    return;
  }
  static const uint8_t parts[] = {0, 1, INT8_MAX, INT8_MAX + 1, UINT8_MAX};
  memset(key, random % 2 ? 0 : UINT8_MAX, type->bytes);
  ((uint8_t *)key)[random / 2 % 2 ? 0 : type->bytes - 1] = parts[random / 4 % TN_COUNT(parts)];
}

/* Few patterns of bits are numbers of the x87's. */
static void set_any_bits(const key_type *type, char *key, uint64_t *state) {
  enum { EXPONENTS = 200 };
  if (type == &LONG_DOUBLES) {
    *(long double *)key = ldexpl((long double)(int64_t)tap_random(state), (int)(tap_random(state) % EXPONENTS) - 100);
    return;
  }
  for (size_t k = 0; k < type->bytes; k++) key[k] = (char)tap_random(state);
}

static void make_keys(const key_type *type, pattern kind, size_t count, char *keys) {
  enum { FEW = 7, CELLS = 50000 };
  const double outlier = 0x1p30;
  uint64_t state = count + kind;
  for (size_t k = 0; k < count; k++) {
    char *key = keys + k * type->bytes;
    switch (kind) {
      case ANY_BITS: set_any_bits(type, key, &state); break;
      case FEW_VALUES: type->set(key, (double)(tap_random(&state) % FEW) - 3); break;
      case EDGES: set_edge(type, key, tap_random(&state)); break;
      case ONE_OUTLIER: type->set(key, k == count / 2 ? outlier : (double)(tap_random(&state) % CELLS)); break;
      case RISING: type->set(key, k + 1 == count ? 0 : (double)k); break;
      case FALLING: type->set(key, floor((double)(count - k) / 2)); break;
      case REVERSED: type->set(key, (double)(count - k)); break;
      case REVERSED_BUT_A_TIE: type->set(key, (double)(count - k + (k == (count + 1) / 2))); break;
      default: type->set(key, 1);
    }
  }
}

typedef struct {
  const key_type *type;
  size_t value_bytes;
  tenon_order order;
  tenon_stream *stream;
  tenon_sort *op;
  const char *keys; /* that are being compared */
} sorter;

static sorter new_sorter(tenon_device *device, const key_type *type, size_t value_bytes, tenon_order order) {
  sorter made = {type, value_bytes, order, .stream = tenon_device_stream(device)};
  EXPECT_OK(tenon_sort_create(device, type->name, value_bytes, order, &made.op));
  tap_defer(destroy_sort, made.op);
  return made;
}

static int by_key(const void *first, const void *second, void *context) {
  const sorter *by = context;
  const size_t i = *(const size_t *)first;
  const size_t j = *(const size_t *)second;
  const void *a = by->keys + i * by->type->bytes;
  const void *b = by->keys + j * by->type->bytes;
  const int nans = by->type->is_nan(a) - by->type->is_nan(b);
  const int rise = by->type->is_less(b, a) - by->type->is_less(a, b);
  if (nans) return nans;
  return rise ? (by->order == TENON_ASCENDING ? rise : -rise) : (i > j) - (i < j);
}

/* The keys, a guard, `shift` bytes more, the values and a guard, in one array before the sort and one after. */
typedef struct {
  size_t count, values_at, bytes;
  char *before, *after;
} trial;

static trial new_trial(sorter by, pattern kind, size_t count, size_t shift) {
  const size_t key_bytes = by.type->bytes;
  trial made = {count, .values_at = (count * key_bytes / GUARD_BYTES + 2) * GUARD_BYTES + shift};
  made.bytes = made.values_at + count * by.value_bytes + GUARD_BYTES;
  made.before = memset(tap_host_memory(made.bytes), GUARD, made.bytes);
  make_keys(by.type, kind, count, made.before);
  for (size_t k = 0; k < count * by.value_bytes; k++) made.before[made.values_at + k] = (char)byte_at((int64_t)k);

  size_t *sources = tap_host_memory((count + 1) * sizeof *sources);
  for (size_t k = 0; k < count; k++) sources[k] = k;
  by.keys = made.before;
  qsort_r(sources, count, sizeof *sources, by_key, &by);
  made.after = memcpy(tap_host_memory(made.bytes), made.before, made.bytes);
  for (size_t k = 0; k < count; k++) {
    memcpy(made.after + k * key_bytes, made.before + sources[k] * key_bytes, key_bytes);
    memcpy(made.after + made.values_at + k * by.value_bytes, made.before + made.values_at + sources[k] * by.value_bytes,
           by.value_bytes);
  }
  return made;
}

static void expect_sorted(sorter by, pattern kind, size_t count, size_t shift) {
  const trial own = new_trial(by, kind, count, shift);
  char *array = NULL;
  EXPECT_OK(tenon_alloc(tenon_stream_device(by.stream), TENON_MEM_DEVICE, own.bytes, (void **)&array));
  tap_defer(tap_free_memory, array);
  EXPECT_OK(tenon_copy(by.stream, array, own.before, own.bytes));
  EXPECT_OK(tenon_sort_run(by.stream, by.op, count, array, array + own.values_at));
  EXPECT_OK(tenon_copy(by.stream, own.before, array, own.bytes));
  EXPECT_THAT(memcmp(own.before, own.after, own.bytes) == 0, "%zu of %s in pattern %d, with %zu bytes, in order %d",
              count, by.type->name, (int)kind, by.value_bytes, (int)by.order);
}

static void expect_patterns_sorted(const key_type *type, size_t value_bytes) {
  static const size_t counts[] = {0, 1, 2, 24, 25, 301, 9001};
  for (tenon_order order = TENON_ASCENDING; order <= TENON_DESCENDING; order++) {
    const sorter by = new_sorter(tap_device(), type, value_bytes, order);
    for (pattern kind = 0; kind < PATTERN_COUNT; kind++) {
      for (size_t k = 0; k < TN_COUNT(counts) - is_small_run(); k++) expect_sorted(by, kind, counts[k], k % 2);
    }
    if (order == TENON_ASCENDING || !is_small_run())
      expect_sorted(by, ANY_BITS, is_small_run() ? SMALL_COUNT : COUNT, 0);
  }
}

static void floats_are_sorted_stably_with_nans_last_and_zeros_tied(void) {
  expect_patterns_sorted(&FLOATS, sizeof(float));
}

static void wide_keys_take_values_of_an_odd_size_along(void) { expect_patterns_sorted(&LONGS, 3 * sizeof(int)); }
static void narrow_keys_are_sorted_without_values(void) { expect_patterns_sorted(&SIGNED_CHARS, 0); }

static void every_type_is_sorted_with_values_of_many_sizes(void) {
  need_long_run();
  static const struct {
    const key_type *type;
    size_t value_bytes;
  } kinds[] = {{&CHARS, 1},      {&BYTES, 8},        {&SHORTS, 2},    {&WORDS, 3},     {&INTS, 0},
               {&UNSIGNEDS, 16}, {&SIZES, 4},        {&FAST_INTS, 0}, {&WIDE_INTS, 4}, {&DOUBLES, 0},
               {&DOUBLES, 101},  {&LONG_DOUBLES, 8}, {&INTS, 48}};
  for (size_t k = 0; k < TN_COUNT(kinds); k++) expect_patterns_sorted(kinds[k].type, kinds[k].value_bytes);
}

static void halves_and_booleans_are_keys_too(void) {
  need_long_run();
  enum { ONE = 0x3c00, BRAIN_ONE = 0x3f80, INFINITE = 0x7c00, BRAIN_INFINITE = 0x7f80, SIGN = 0x8000 };
  static const struct {
    const char *type;
    uint16_t one, infinity;
  } formats[] = {{"__half", ONE, INFINITE}, {"_Float16", ONE, INFINITE}, {"__nv_bfloat16", BRAIN_ONE, BRAIN_INFINITE}};
  for (size_t k = 0; k < TN_COUNT(formats); k++) {
    const uint16_t one = formats[k].one;
    const uint16_t infinity = formats[k].infinity;
    const uint16_t nan = (uint16_t)(SIGN + infinity + 1);
    uint16_t keys[] = {nan, 0, one, SIGN + one, infinity, SIGN};
    const uint16_t wanted[] = {SIGN + one, 0, SIGN, one, infinity, nan};
    EXPECT_OK(tenon_sort_run(tap_stream(), new_sort(formats[k].type, 0, TENON_ASCENDING), TN_COUNT(keys), keys, NULL));
    expect_same_bytes(keys, wanted, sizeof keys, k);
  }
  bool flags[] = {false, true, false, true};
  char letters[] = "abcd";
  EXPECT_OK(tenon_sort_run(tap_stream(), new_sort("_Bool", 1, TENON_DESCENDING), TN_COUNT(flags), flags, letters));
  EXPECT_CONTAINS(letters, "bdac");
}

static void every_size_and_long_arrays_are_sorted(void) {
  need_long_run();
  const sorter floats = new_sorter(tap_device(), &FLOATS, sizeof(float), TENON_DESCENDING);
  const sorter bytes = new_sorter(tap_device(), &SIGNED_CHARS, 0, TENON_ASCENDING);
  const sorter longs = new_sorter(tap_device(), &LONGS, 3 * sizeof(int), TENON_ASCENDING);
  for (size_t count = 0; count < COUNT; count = next_size(count)) expect_sorted(floats, ANY_BITS, count, 0);
  for (pattern kind = 0; kind < PATTERN_COUNT; kind++) {
    expect_sorted(floats, kind, LONG_COUNT, 0);
    expect_sorted(bytes, kind, LONG_COUNT, 0);
    expect_sorted(longs, kind, LONG_COUNT, 0);
  }
}

/* With many threads, keys that crowd into one bucket take another route. */
static void any_number_of_cpu_threads_sorts_crowded_keys(void) {
  static const char *const specs[] = {"cpu threads=1", "cpu threads=7"};
  for (size_t k = 0; k < TN_COUNT(specs); k++) {
    const sorter by = new_sorter(tap_open(specs[k]), &LONGS, 3 * sizeof(int), TENON_ASCENDING);
    expect_sorted(by, ONE_OUTLIER, is_small_run() ? SMALL_COUNT : COUNT, 0);
    if (!is_small_run()) expect_sorted(by, FEW_VALUES, COUNT, 0);
    expect_sorted(by, REVERSED, SMALL_COUNT + k, k);
    expect_sorted(by, REVERSED_BUT_A_TIE, SMALL_COUNT + k, k);
  }
}

static void keys_or_values_in_ordinary_memory_are_complete_on_return(void) {
  enum { SOME = 1000 };
  const sorter by = new_sorter(tap_device(), &FLOATS, sizeof(float), TENON_DESCENDING);
  const trial own = new_trial(by, EDGES, SOME, 0);
  const size_t bytes = SOME * sizeof(float);
  for (unsigned on_host = 1; on_host <= 3; on_host++) {
    char *host = memcpy(tap_host_memory(own.bytes), own.before, own.bytes);
    char *device = tap_upload(host, own.bytes);
    char *keys = on_host & 1U ? host : device;
    char *values = (on_host & 2U ? host : device) + own.values_at;
    EXPECT_OK(tenon_sort_run(by.stream, by.op, SOME, keys, values));
    expect_same_bytes(on_host & 2U ? values : tap_download(values, bytes), own.after + own.values_at, bytes, on_host);
    expect_same_bytes(on_host & 1U ? keys : tap_download(keys, bytes), own.after, bytes, on_host);
  }
}

static size_t peak_bytes(void) {
  tenon_memory_statistics statistics;
  EXPECT_OK(tenon_memory_stats(tap_device(), TENON_MEM_DEVICE, &statistics));
  return statistics.peak_live_bytes;
}

static void a_graph_replays_sorts_which_share_one_copy_as_scratch(void) {
  enum { SORTS = 3, PERCENT = 5 };
  const size_t count = is_small_run() ? SMALL_COUNT : COUNT;
  const sorter by = new_sorter(tap_device(), &FLOATS, sizeof(float), TENON_ASCENDING);
  const trial own = new_trial(by, FEW_VALUES, count, 0);
  char *array = tap_upload(own.before, own.bytes);
  const size_t peak_before = peak_bytes();
  tenon_stream *stream = tap_new_stream();
  tenon_sort *op = NULL;
  EXPECT_OK(tenon_sort_create(tap_device(), "float", sizeof(float), TENON_ASCENDING, &op));
  EXPECT_OK(tenon_graph_begin(stream));
  EXPECT_STATUS(tenon_sort_run(stream, op, count, own.before, array + own.values_at), TENON_ERR_INVALID);
  for (size_t k = 0; k < SORTS; k++) EXPECT_OK(tenon_sort_run(stream, op, count, array, array + own.values_at));
  tenon_graph *graph = end_graph(stream);
  tenon_sort_destroy(op);
  if (!is_small_run()) EXPECT(peak_bytes() - peak_before <= own.bytes + own.bytes * PERCENT / 100);

  for (int round = 0; round < 2; round++) {
    EXPECT_OK(tenon_copy(tap_stream(), array, own.before, own.bytes));
    EXPECT_OK(tenon_graph_launch(tap_stream(), graph));
    expect_same_bytes(tap_download(array, own.bytes), own.after, own.bytes, count);
  }
}

static void a_sort_in_tenons_memory_does_not_wait(void) {
  enum { SOME = 1000 };
  const sorter by = new_sorter(tap_device(), &SIGNED_CHARS, 0, TENON_ASCENDING);
  const trial own = new_trial(by, ANY_BITS, SOME, 0);
  char *keys = tap_upload(own.before, own.bytes);
  tenon_memory_statistics statistics;
  EXPECT_OK(tenon_memory_stats(tap_device(), TENON_MEM_DEVICE, &statistics));
  if (statistics.idle_bytes == 0) SKIP("the device has no pool, so each free waits");
  gate *closed = close_gate(common_module(), by.stream);
  EXPECT_OK(tenon_sort_run(by.stream, by.op, SOME, keys, NULL));
  open_gate(closed);
  expect_same_bytes(tap_download(keys, own.bytes), own.after, own.bytes, SOME);
  EXPECT(!closed->timed_out);
}

static void a_sort_checks_what_it_is_given_and_then_changes_nothing(void) {
  enum { SOME = 64 };
  tenon_sort *op = new_sort("float", sizeof(float), TENON_ASCENDING);
  tenon_stream *stream = tap_stream();
  float *host = random_floats(SOME);
  float *keys = tap_upload(host, SOME * sizeof *keys);
  float *values = tap_upload(host, (SOME - 1) * sizeof *values);
  EXPECT_STATUS(tenon_sort_run(stream, op, SOME + 1, keys, host), TENON_ERR_INVALID);
  EXPECT_MESSAGE("keys runs past its allocation");
  EXPECT_STATUS(tenon_sort_run(stream, op, SOME, keys, values), TENON_ERR_INVALID);
  EXPECT_MESSAGE("values runs past its allocation");
  EXPECT_STATUS(tenon_sort_run(stream, op, SIZE_MAX / 4 + 2, keys, values), TENON_ERR_INVALID);
  EXPECT_MESSAGE("overflows");
  EXPECT_STATUS(tenon_sort_run(stream, op, SIZE_MAX / 16, host, host + SOME / 2), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_sort_run(stream, op, 3, keys, keys + 2), TENON_ERR_INVALID);
  EXPECT_MESSAGE("overlap");
  EXPECT_STATUS(tenon_sort_run(stream, op, 2, (char *)keys + 1, values), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_sort_run(stream, op, 2, keys, NULL), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_sort_run(stream, op, 2, NULL, values), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_sort_run(stream, NULL, 2, keys, values), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_sort_run(NULL, op, 2, keys, values), TENON_ERR_INVALID);
  EXPECT_OK(tenon_sort_run(stream, op, 0, NULL, NULL));
  expect_same_bytes(tap_download(keys, SOME * sizeof *keys), random_floats(SOME), SOME * sizeof *keys, SOME);
  expect_same_bytes(host, random_floats(SOME), SOME * sizeof *keys, SOME);

  EXPECT_STATUS(tenon_sort_create(tap_device(), "float", 0, (tenon_order)2, &op), TENON_ERR_INVALID);
  EXPECT(!op);
  EXPECT_STATUS(tenon_sort_create(tap_device(), NULL, 0, TENON_ASCENDING, &op), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_sort_create(tap_device(), "float", 0, TENON_ASCENDING, NULL), TENON_ERR_INVALID);
  tenon_sort_destroy(NULL);
}

static void a_key_that_is_no_number_is_refused(void) {
  static const char *const types[] = {"float2", "flaot", "int *", "void", ""};
  for (size_t k = 0; k < (getenv("TAP_LONG") ? TN_COUNT(types) : 1); k++) {
    tenon_sort *op = NULL;
    EXPECT_STATUS(tenon_sort_create(tap_device(), types[k], 0, TENON_ASCENDING, &op), TENON_ERR_COMPILE);
    EXPECT_MESSAGE(tap_format("keys of the type \"%s\"", types[k]));
  }
}

TAP_MAIN_ON_DEVICES(
    TAP_CASE(floats_are_sorted_stably_with_nans_last_and_zeros_tied),
    TAP_CASE(wide_keys_take_values_of_an_odd_size_along), TAP_CASE(narrow_keys_are_sorted_without_values),
    TAP_CASE(every_type_is_sorted_with_values_of_many_sizes), TAP_CASE(halves_and_booleans_are_keys_too),
    TAP_CASE(every_size_and_long_arrays_are_sorted), TAP_CASE(any_number_of_cpu_threads_sorts_crowded_keys),
    TAP_CASE(keys_or_values_in_ordinary_memory_are_complete_on_return),
    TAP_CASE(a_graph_replays_sorts_which_share_one_copy_as_scratch), TAP_CASE(a_sort_in_tenons_memory_does_not_wait),
    TAP_CASE(a_sort_checks_what_it_is_given_and_then_changes_nothing), TAP_CASE(a_key_that_is_no_number_is_refused))
