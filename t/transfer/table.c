/* Every operation, at every level, to every destination, with a request and without. */
#include <sched.h>
#include <string.h>

#include "t/transfer/calls.h"
#include "t/transfer/common.h"

/* Two dimensions, and a short last warp. */
enum { BLOCK_X = 10, BLOCK_Y = 7, THREADS = BLOCK_X * BLOCK_Y, SEGMENT_COUNT = THREADS * PIECES_PER_GROUP };
enum { ARENA_BYTES = LENT_BYTES - LENT_OFFSET_BYTES, SIGNAL_OFFSET_BYTES = 64, FIRST_OFFSET_BYTES = 128 };
enum { GUARD_BYTES = 16, BLANK = 0xA5, ADD = 42, QUEUE_LENGTH = 5 };

static const tenon_shape SHAPE = {.grid = {1, 1, 1}, .block = {BLOCK_X, BLOCK_Y, 1}};

typedef struct {
  size_t segment, dst_offset, src_offset, bytes;
} piece;

/* The arena is all blank but for the signal. After each call, every byte of it is compared with a plain loop's. */
typedef struct {
  unsigned char *arena, *source, *source_on_host, *wanted, *found;
  tenon_segment segments[SEGMENT_COUNT];
  piece pieces[SEGMENT_COUNT];
  piece *pieces_on_device;
  int *answers;
  tenon_module *module;
  void *route;
  tenon_transfer *relay; /* if the host carries the writes */
  uint64_t landed_count;
  const peer *owner; /* of the arena, if it is imported */
} fixture;

static uint64_t *signal_in(unsigned char *arena) { return (uint64_t *)(void *)(arena + SIGNAL_OFFSET_BYTES); }

/* Sizes around each width of word, at every pair of alignments that changes the width. */
static void lay_out(fixture *setup) {
  static const size_t sizes[] = {4099, 0, 9001, 1, 2, 3, 7, 8, 15, 16, 17, 31, 33, 64, 255, 1000, 2048};
  static const size_t skews[] = {0, 16, 8, 4, 1, 0, 2};
  uint64_t seed = 1;
  size_t offset = FIRST_OFFSET_BYTES;
  for (size_t i = 0; i < SEGMENT_COUNT; i++) {
    const size_t bytes = sizes[i % TN_COUNT(sizes)];
    const size_t skew = (uintptr_t)setup->arena % GUARD_BYTES + skews[i % TN_COUNT(skews)];
    setup->segments[i] = (tenon_segment){setup->arena + offset, setup->source + offset + skew, bytes};
    offset += bytes + GUARD_BYTES + tap_random(&seed) % GUARD_BYTES;
    const size_t slack = tap_random(&seed) % (bytes / 4 + 1);
    setup->pieces[i] = (piece){i, tap_random(&seed) % (slack + 1), tap_random(&seed) % (slack + 1), bytes - slack};
  }
  for (size_t i = 0; i < ARENA_BYTES; i++) setup->source_on_host[i] = (unsigned char)tap_random(&seed);
  EXPECT(offset + FIRST_OFFSET_BYTES < ARENA_BYTES);
}

static fixture *new_fixture(void *arena) {
  fixture *setup = tap_host_memory(sizeof *setup);
  setup->arena = arena;
  setup->source = tap_memory(TENON_MEM_DEVICE, ARENA_BYTES);
  setup->source_on_host = tap_host_memory(ARENA_BYTES);
  setup->wanted = tap_host_memory(ARENA_BYTES);
  setup->found = tap_host_memory(LENT_BYTES);
  lay_out(setup);
  EXPECT_OK(tenon_copy(tap_stream(), setup->source, setup->source_on_host, ARENA_BYTES));
  setup->pieces_on_device = tap_upload(setup->pieces, sizeof setup->pieces);
  setup->answers = tap_memory(TENON_MEM_PINNED, THREADS * sizeof *setup->answers);
  setup->module = tap_module("t/transfer/calls.cu", NULL);
  setup->route = new_route(setup->segments, SEGMENT_COUNT, signal_in(arena));
  return setup;
}

static void write_on_host(const fixture *setup, unsigned char *arena, piece part) {
  const tenon_segment *segment = &setup->segments[part.segment];
  memcpy(arena + ((unsigned char *)segment->dst - setup->arena) + part.dst_offset,
         setup->source_on_host + ((const unsigned char *)segment->src - setup->source) + part.src_offset, part.bytes);
}

static void carry_writes(fixture *setup) {
  for (bool done = false; !done; sched_yield()) {
    EXPECT_OK(tenon_stream_done(tap_stream(), &done));
    for (tenon_relay_write next; tenon_relay_take(setup->relay, &next);) {
      write_on_host(setup, setup->arena, (piece){next.segment, next.dst_offset, next.src_offset, next.bytes});
      *signal_in(setup->arena) += next.add;
      tenon_relay_land(setup->relay, ++setup->landed_count);
    }
  }
}

static size_t group_threads(int level) {
  const size_t sizes[LEVEL_COUNT] = {1, tenon_device_describe(tap_device())->warp_size, THREADS};
  return sizes[level];
}

static void model(fixture *setup, call what) {
  const size_t groups = (THREADS - 1) / group_threads(what.level) + 1;
  for (size_t i = 0; i < SEGMENT_COUNT; i++) {
    const bool is_asked = i < groups * PIECES_PER_GROUP;
    if (what.operation == PUT_ALL) write_on_host(setup, setup->wanted, (piece){i, 0, 0, setup->segments[i].bytes});
    if (is_asked && (what.operation == PUT_SOME || (what.operation == PUT && i % PIECES_PER_GROUP == 0))) {
      write_on_host(setup, setup->wanted, setup->pieces[i]);
    }
  }
  if (what.operation != PUT) *signal_in(setup->wanted) = groups * (uint64_t)what.add * (size_t)what.repeats;
}

/* Imported memory is read by the process that owns it. */
static const unsigned char *read_arena(const fixture *setup) {
  if (!setup->owner) {
    EXPECT_OK(tenon_copy(tap_stream(), setup->found, setup->arena, ARENA_BYTES));
    return setup->found;
  }
  tell(setup->owner, "s", 1);
  listen_to(setup->owner, setup->found, LENT_BYTES);
  return setup->found + LENT_OFFSET_BYTES;
}

static void check_call(fixture *setup, call what, int wanted_answer) {
  memset(setup->wanted, BLANK, ARENA_BYTES);
  *signal_in(setup->wanted) = 0;
  EXPECT_OK(tenon_copy(tap_stream(), setup->arena, setup->wanted, ARENA_BYTES));
  EXPECT_OK(tenon_sync(tap_stream()));
  memset(setup->answers, BLANK, THREADS * sizeof *setup->answers);
  EXPECT_OK(tenon_launch(tap_stream(), tap_kernel(setup->module, "make_calls"), SHAPE,
                         TENON_ARGS(setup->route, setup->pieces_on_device, TENON_BYTES(what), setup->answers)));
  if (setup->relay) carry_writes(setup);
  EXPECT_OK(tenon_sync(tap_stream()));

  if (wanted_answer == IS_DONE) model(setup, what);
  const char *row = tap_format("operation %d, level %d, request %d", what.operation, what.level, what.with_request);
  const unsigned char *found = read_arena(setup);
  size_t at = 0;
  while (at < ARENA_BYTES - 1 && found[at] == setup->wanted[at]) at++;
  EXPECT_THAT(found[at] == setup->wanted[at], "%s: byte %zu is %d, not %d", row, at, found[at], setup->wanted[at]);
  for (int i = 0; i < THREADS; i++) {
    EXPECT_THAT(setup->answers[i] == wanted_answer, "%s: thread %d got %d", row, i, setup->answers[i]);
  }
}

static void check_operations(fixture *setup, int first, int last, int wanted_answer) {
  for (int kind = first; kind <= last; kind++) {
    for (int level = 0; level < LEVEL_COUNT; level++) {
      for (int with_request = 0; with_request < 2; with_request++) {
        check_call(setup, (call){kind, level, with_request, 1, ADD}, wanted_answer);
      }
    }
  }
}

static void check_table(fixture *setup) {
  check_operations(setup, PUT, POST, IS_DONE);

  tenon_kernel *kernel = tap_kernel(setup->module, "use_signals");
  uint64_t *answers = tap_memory(TENON_MEM_PINNED, THREADS * sizeof *answers);
  uint64_t *signals = signal_in(setup->arena);
  for (int level = 0; level < LEVEL_COUNT; level++) {
    const uint64_t base = UINT64_MAX - 2 * (uint64_t)THREADS + (size_t)level;
    EXPECT_OK(tenon_launch(tap_stream(), kernel, SHAPE, TENON_ARGS(level, signals, base, answers)));
    EXPECT_OK(tenon_sync(tap_stream()));
    for (size_t i = 0; i < THREADS; i++) EXPECT_EQUAL(answers[i], base + i / group_threads(level));
    EXPECT_EQUAL(signal_value(signals), base);
  }
}

static fixture *device_fixture(void) { return new_fixture(tap_memory(TENON_MEM_DEVICE, ARENA_BYTES)); }

static fixture *relayed_fixture(double timeout_seconds) {
  fixture *setup = new_fixture(tap_memory(TENON_MEM_PINNED, ARENA_BYTES));
  const tenon_relay_options options = {QUEUE_LENGTH, timeout_seconds, true, {0}};
  EXPECT_OK(tenon_relay_create(tap_device(), setup->segments, SEGMENT_COUNT, &options, &setup->relay));
  setup->route = keep_transfer(setup->relay);
  return setup;
}

static void every_call_reaches_device_memory(void) { check_table(device_fixture()); }

static void every_call_reaches_pinned_memory(void) {
  check_table(new_fixture(tap_memory(TENON_MEM_PINNED, ARENA_BYTES)));
}

static void every_call_reaches_another_device(void) {
  const char *backend = tenon_device_describe(tap_device())->backend;
  const char *spec = tap_format("%s:1%s", backend, strcmp(backend, "cpu") == 0 ? " devices=2" : "");
  int count = 0;
  EXPECT_OK(tenon_device_count(spec, &count));
  if (count < 2) SKIP("needs two GPUs");
  check_table(new_fixture(memory_of(tap_open(spec), TENON_MEM_DEVICE, ARENA_BYTES)));
}

static void every_call_reaches_another_process(void) {
  tap_need("sharing");
  const peer *owner = start_peer("lend");
  tenon_share share;
  listen_to(owner, &share, sizeof share);
  fixture *setup = new_fixture(import_share(&share));
  setup->owner = owner;
  check_table(setup);
}

static void every_call_goes_through_a_short_queue(void) { check_table(relayed_fixture(PATIENCE_SECONDS)); }

static void each_group_adds_once_for_each_call(void) {
  fixture *setup = device_fixture();
  for (int level = 0; level < LEVEL_COUNT; level++) check_call(setup, (call){POST, level, 0, 100, ADD}, IS_DONE);
}

/* A partial write has a good piece before the bad one, and a single write only the bad one. */
static void a_piece_outside_its_segment_writes_nothing(void) {
  fixture *setup = device_fixture();
  const size_t bytes = setup->segments[0].bytes;
  const piece bad[] = {{SEGMENT_COUNT, 0, 0, 0}, {0, 1, 0, bytes},    {0, 0, 1, bytes},    {0, 0, 0, bytes + 1},
                       {0, SIZE_MAX, 0, 2},      {0, 0, SIZE_MAX, 2}, {0, 2, 2, SIZE_MAX}, {0, bytes + 1, 0, 0}};
  for (size_t i = 0; i < TN_COUNT(bad); i++) {
    const int kind = i % 2 ? PUT : PUT_SOME;
    for (size_t j = kind == PUT_SOME; j < SEGMENT_COUNT; j += PIECES_PER_GROUP) setup->pieces[j] = bad[i];
    EXPECT_OK(tenon_copy(tap_stream(), setup->pieces_on_device, setup->pieces, sizeof setup->pieces));
    check_operations(setup, kind, kind, IS_FAILED);
    lay_out(setup);
  }
}

static void an_add_without_a_signal_writes_nothing(void) {
  fixture *setup = device_fixture();
  setup->route = new_route(setup->segments, SEGMENT_COUNT, NULL);
  check_operations(setup, PUT_SOME, POST, IS_FAILED);
  check_call(setup, (call){PUT_ALL, AT_BLOCK, 0, 1, 0}, IS_DONE);
  setup->route = NULL;
  check_operations(setup, PUT, POST, IS_FAILED);
}

static void a_queue_that_nobody_serves_fails_and_closes(void) {
  const double timeout_seconds = 0.05;
  fixture *setup = relayed_fixture(timeout_seconds);
  tenon_transfer *relay = setup->relay;
  setup->relay = NULL;
  EXPECT(!tenon_relay_is_closed(relay));
  check_operations(setup, PUT, POST, IS_FAILED);
  EXPECT(tenon_relay_is_closed(relay));
}

TAP_MAIN_ON_DEVICES(TAP_CASE(every_call_reaches_device_memory), TAP_CASE(every_call_reaches_pinned_memory),
                    TAP_CASE(every_call_reaches_another_device), TAP_CASE(every_call_reaches_another_process),
                    TAP_CASE(every_call_goes_through_a_short_queue), TAP_CASE(each_group_adds_once_for_each_call),
                    TAP_CASE(a_piece_outside_its_segment_writes_nothing),
                    TAP_CASE(an_add_without_a_signal_writes_nothing),
                    TAP_CASE(a_queue_that_nobody_serves_fails_and_closes))
