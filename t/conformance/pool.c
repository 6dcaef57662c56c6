/* Freed memory is reused, never too early, and the pool stays small. */
#include <pthread.h>
#include <string.h>

#include "t/conformance/common.h"

static tenon_device *open_with(const char *settings) { return tap_open(tap_format("%s %s", tap_spec(), settings)); }

static tenon_memory_statistics stats(tenon_device *device) {
  tenon_memory_statistics statistics;
  EXPECT_OK(tenon_memory_stats(device, TENON_MEM_DEVICE, &statistics));
  return statistics;
}

static void *allocate(tenon_device *device, size_t bytes) {
  void *memory = NULL;
  EXPECT_OK(tenon_alloc(device, TENON_MEM_DEVICE, bytes, &memory));
  return memory;
}

static void need_pool(void) {
  EXPECT_OK(tenon_free(allocate(tap_device(), 1)));
  if (!stats(tap_device()).idle_bytes) SKIP("this device's memory is not pooled");
}

static void repeating_a_size_does_not_reach_the_backend(void) {
  need_pool();
  for (int kind = TENON_MEM_DEVICE; kind <= TENON_MEM_PINNED; kind++) {
    for (int round = 0; round < 100; round++) {
      void *memory = NULL;
      EXPECT_OK(tenon_alloc(tap_device(), (tenon_memory)kind, MIB, &memory));
      EXPECT_OK(tenon_fill(tap_stream(), memory, "x", 1, 1));
      EXPECT_OK(tenon_free(memory));
      EXPECT_OK(tenon_sync(tap_stream()));
    }
    tenon_memory_statistics now;
    EXPECT_OK(tenon_memory_stats(tap_device(), (tenon_memory)kind, &now));
    EXPECT(now.backend_alloc_count == 1 && now.peak_live_bytes == MIB && !now.live_bytes && !now.live_count);
  }
}

static void a_block_waits_for_every_stream_but_the_one_that_takes_it(void) {
  need_pool();
  const size_t bytes = (size_t)2 * MIB;
  tenon_stream *busy = tap_new_stream();
  void *first = allocate(tap_device(), bytes);
  gate *held = close_gate(common_module(), busy);
  EXPECT_OK(tenon_fill(busy, first, "x", 1, bytes));
  EXPECT_OK(tenon_free_async(tap_stream(), first));

  void *for_anybody = allocate(tap_device(), bytes);
  void *for_another = NULL;
  void *for_the_same = NULL;
  EXPECT_OK(tenon_alloc_async(tap_stream(), bytes, &for_another));
  EXPECT_OK(tenon_alloc_async(busy, bytes, &for_the_same));
  EXPECT(for_anybody != first && for_another != first && for_the_same == first && !held->timed_out);
  EXPECT_OK(tenon_free_async(busy, for_anybody));
  EXPECT_OK(tenon_free(for_another));
  EXPECT_OK(tenon_free(for_the_same));
}

enum { MODEL_THREADS = 3, MODEL_STREAMS = 4, MODEL_ROUNDS = 300, MODEL_SLOTS = 8 };

typedef struct {
  tenon_device *device;
  tenon_stream *streams[MODEL_STREAMS];
  tenon_kernel *count_wrong;
  int *wrong_count;
  atomic_int last_tag, failure_count;
} model;

typedef struct {
  int *values, tag;
  size_t count;
  tenon_stream *stream;
} tagged;

/* The check is still queued when the block is freed: whoever got it too early would overwrite the tag. */
static bool check_and_free(const model *all, const tagged *block, uint64_t choice) {
  return !tenon_launch(block->stream, all->count_wrong, tenon_cover(block->count, BLOCK_THREADS),
                       TENON_ARGS(block->count, block->values, block->tag, all->wrong_count)) &&
         !(choice % 2 ? tenon_free(block->values)
                      : tenon_free_async(all->streams[choice / 2 % MODEL_STREAMS], block->values));
}

static bool allocate_and_tag(model *all, tagged *block, uint64_t *seed) {
  *block = (tagged){NULL, ++all->last_tag, 1 + tap_random(seed) % ((size_t)16 << tap_random(seed) % 16),
                    all->streams[tap_random(seed) % MODEL_STREAMS]};
  const size_t bytes = block->count * sizeof(int);
  return !(tap_random(seed) % 2 ? tenon_alloc(all->device, TENON_MEM_DEVICE, bytes, (void **)&block->values)
                                : tenon_alloc_async(block->stream, bytes, (void **)&block->values)) &&
         !tenon_fill(block->stream, block->values, &block->tag, sizeof(int), block->count);
}

static void *run_model(void *argument) {
  model *all = argument;
  uint64_t seed = (uint64_t)++all->last_tag;
  tagged slots[MODEL_SLOTS] = {0};
  for (size_t round = 0; round < MODEL_ROUNDS + MODEL_SLOTS; round++) {
    tagged *block = &slots[(round < MODEL_ROUNDS ? tap_random(&seed) : round) % MODEL_SLOTS];
    if (block->values) all->failure_count += !check_and_free(all, block, tap_random(&seed));
    if (round < MODEL_ROUNDS) all->failure_count += !allocate_and_tag(all, block, &seed);
    if (tap_random(&seed) % 32 == 0)
      all->failure_count += tenon_sync(block->stream ? block->stream : all->streams[0]) != 0;
  }
  return NULL;
}

static void no_block_is_reused_too_early_by_threads_and_streams(void) {
  const char *settings[] = {"", "pool_idle=4M"};
  for (size_t setting = 0; setting < TN_COUNT(settings); setting++) {
    model all = {.device = open_with(settings[setting]),
                 .count_wrong = tap_kernel(common_module(), "count_wrong"),
                 .wrong_count = tap_upload(&(int){0}, sizeof(int))};
    for (int i = 0; i < MODEL_STREAMS; i++) all.streams[i] = i ? tap_new_stream() : tenon_device_stream(all.device);
    pthread_t threads[MODEL_THREADS];
    for (int i = 0; i < MODEL_THREADS; i++) EXPECT_EQUAL(pthread_create(&threads[i], NULL, run_model, &all), 0);
    for (int i = 0; i < MODEL_THREADS; i++) pthread_join(threads[i], NULL);
    for (int i = 0; i < MODEL_STREAMS; i++) EXPECT_OK(tenon_sync(all.streams[i]));
    EXPECT_EQUAL(all.failure_count, 0);
    EXPECT_EQUAL(*(int *)tap_download(all.wrong_count, sizeof(int)), 0);
    EXPECT_OK(tenon_pool_trim(all.device, 0));
    EXPECT_EQUAL(stats(all.device).held_bytes, 0);
  }
}

/* Replaces one of `count` blocks at a time. A size is spread evenly up to one of `octaves` powers of two. */
static void check_footprint(size_t count, size_t most_bytes, unsigned octaves) {
  const size_t rounds = 16 * count + KIB / 2;
  tenon_device *device = open_with("");
  void **blocks = tap_host_memory(count * sizeof *blocks);
  uint64_t seed = count;
  size_t most_held_bytes = 0;
  for (size_t round = 0; round < rounds; round++) {
    void **block = &blocks[tap_random(&seed) % count];
    EXPECT_OK(tenon_free(*block));
    size_t limit_bytes = most_bytes >> tap_random(&seed) % octaves;
    *block = allocate(device, 1 + tap_random(&seed) % limit_bytes);
    if (round > rounds / 2 && stats(device).held_bytes > most_held_bytes) most_held_bytes = stats(device).held_bytes;
  }
  const tenon_memory_statistics end = stats(device);
  for (size_t i = 0; i < count; i++) EXPECT_OK(tenon_free(blocks[i]));
  EXPECT_OK(tenon_pool_trim(device, 0));
  tap_note("%zu blocks up to %zu bytes: held %.3f of the peak; %zu of %zu reached the backend", count, most_bytes,
           (double)most_held_bytes / (double)end.peak_live_bytes, end.backend_alloc_count, rounds);
  EXPECT(4 * most_held_bytes <= (4 + 1) * end.peak_live_bytes);
}

static void the_footprint_settles_within_a_quarter_of_the_peak(void) {
  need_pool();
  check_footprint((size_t)4 * KIB, (size_t)256 * KIB, 10);
  check_footprint(KIB, (size_t)4 * MIB, 16);
  check_footprint(256, MIB, 1);
  check_footprint(256, (size_t)4 * MIB, 1);
  check_footprint(128, (size_t)16 * MIB, 8);
  check_footprint(100, (size_t)64 * MIB, 16);
  check_footprint(16, (size_t)32 * MIB, 1);
  check_footprint(8, (size_t)128 * MIB, 2);
}

static void idle_memory_is_bounded_and_can_be_trimmed(void) {
  need_pool();
  const size_t limit_bytes = (size_t)8 * MIB;
  tenon_device *device = open_with("pool_idle=8M");
  tenon_stream *stream = tenon_device_stream(device);
  for (int async = 0; async <= 1; async++) {
    void *blocks[8];
    for (size_t i = 0; i < TN_COUNT(blocks); i++) blocks[i] = allocate(device, limit_bytes / 2);
    for (size_t i = 0; i < TN_COUNT(blocks); i++) {
      EXPECT_OK(tenon_fill(stream, blocks[i], "x", 1, 1));
      EXPECT_OK(async ? tenon_free_async(stream, blocks[i]) : tenon_free(blocks[i]));
    }
    if (async) EXPECT_OK(tenon_sync(stream));
    EXPECT_EQUAL(stats(device).held_bytes, limit_bytes);
  }
  EXPECT_OK(tenon_pool_trim(device, limit_bytes / 2));
  EXPECT_EQUAL(stats(device).idle_bytes, limit_bytes / 2);
}

static void with_the_pool_off_each_allocation_is_the_backends(void) {
  tenon_device *device = open_with("pool=off");
  void *memory = NULL;
  EXPECT_OK(tenon_alloc_async(tenon_device_stream(device), 3, &memory));
  EXPECT_EQUAL(stats(device).held_bytes, 3);
  EXPECT_OK(tenon_free_async(tenon_device_stream(device), memory));
  EXPECT_EQUAL(stats(device).held_bytes, 0);
}

static void out_of_memory_releases_what_is_idle_then_gives_the_figures(void) {
  need_pool();
  tenon_device *device = open_with("memory_limit=16M");
  void *blocks[8];
  for (size_t i = 0; i < TN_COUNT(blocks); i++) blocks[i] = allocate(device, (size_t)2 * MIB);
  EXPECT_OK(tenon_fill(tap_stream(), blocks[0], "x", 1, 1));
  for (size_t i = 0; i < TN_COUNT(blocks); i++) EXPECT_OK(tenon_free(blocks[i]));

  void *large = allocate(device, (size_t)16 * MIB - KIB);
  void *refused = NULL;
  EXPECT_STATUS(tenon_alloc(device, TENON_MEM_DEVICE, (size_t)2 * KIB, &refused), TENON_ERR_NO_MEMORY);
  EXPECT_MESSAGE("no room for 2048 bytes");
  EXPECT_MESSAGE("16776192 of this kind are live and 0 pooled, and the device has");
  EXPECT_MESSAGE("memory_limit");
  EXPECT_OK(tenon_free(large));
  EXPECT_EQUAL(stats(tap_device()).held_bytes, 0); /* other handles gave theirs up too */
}

static void a_pointer_is_described(void) {
  const tenon_device_info *own = tenon_device_describe(tap_device());
  tenon_pointer_info info;
  for (int kind = TENON_MEM_DEVICE; kind <= TENON_MEM_MANAGED_HOST; kind = next_kind(kind, "managed")) {
    char *memory = tap_memory((tenon_memory)kind, KIB + 1);
    EXPECT_OK(tenon_pointer_describe(tap_device(), memory + KIB, &info));
    EXPECT(info.origin == TENON_POINTER_TENON && info.kind == (tenon_memory)kind);
    EXPECT(info.base == memory && info.bytes == KIB + 1);
    EXPECT(info.device_index == own->index && strcmp(info.backend, own->backend) == 0);
  }
  EXPECT_OK(tenon_pointer_describe(tap_device(), &info, &info));
  EXPECT_EQUAL(info.origin, TENON_POINTER_ORDINARY);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(repeating_a_size_does_not_reach_the_backend),
                    TAP_CASE(a_block_waits_for_every_stream_but_the_one_that_takes_it),
                    TAP_CASE(no_block_is_reused_too_early_by_threads_and_streams),
                    TAP_CASE(the_footprint_settles_within_a_quarter_of_the_peak),
                    TAP_CASE(idle_memory_is_bounded_and_can_be_trimmed),
                    TAP_CASE(with_the_pool_off_each_allocation_is_the_backends),
                    TAP_CASE(out_of_memory_releases_what_is_idle_then_gives_the_figures),
                    TAP_CASE(a_pointer_is_described))
