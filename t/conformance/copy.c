/* Large, strided and pinned copies, and copies between devices and backends. */
#include <string.h>

#include "t/conformance/common.h"

typedef enum { ORDINARY, ON_DEVICE, PINNED, ON_CPU_BACKEND, PLACE_COUNT } place;

static unsigned char *holding(place where, const unsigned char *data, size_t bytes) {
  void *memory = NULL;
  if (where == ON_CPU_BACKEND) {
    EXPECT_OK(tenon_alloc(tap_open("cpu:1 devices=2"), TENON_MEM_DEVICE, bytes, &memory));
    tap_defer(tap_free_memory, memory);
  } else {
    memory = where == ORDINARY ? tap_host_memory(bytes)
                               : tap_memory(where == PINNED ? TENON_MEM_PINNED : TENON_MEM_DEVICE, bytes);
  }
  EXPECT_OK(tenon_copy(tap_stream(), memory, data, bytes));
  return memory;
}

static void ordinary_memory_of_any_size_goes_there_and_back(void) {
  const size_t most_bytes = (size_t)9 * MIB;
  const unsigned char *data = random_bytes(most_bytes, 1);
  unsigned char *scratch = tap_host_memory(most_bytes);
  unsigned char *on_device = tap_memory(TENON_MEM_DEVICE, most_bytes);
  for (size_t bytes = 1; bytes < most_bytes - 4; bytes = 2 * bytes + bytes % 3) {
    const unsigned char *wanted = data + bytes % 4;
    EXPECT_OK(tenon_copy(tap_stream(), on_device + 1, memcpy(scratch, wanted, bytes), bytes));
    memset(scratch, 0, bytes + 2); /* a source may be reused on return */
    EXPECT_OK(tenon_copy(tap_stream(), scratch + 1, on_device + 1, bytes));
    EXPECT_THAT(memcmp(scratch + 1, wanted, bytes) == 0 && !scratch[0] && !scratch[bytes + 1], "%zu bytes", bytes);
  }
}

static void a_large_copy_is_ordered_among_kernels(void) {
  const size_t count = (size_t)4 * MIB + 1;
  tenon_kernel *add = tap_kernel(common_module(), "add");
  int *host = tap_host_memory(count * sizeof *host);
  int *on_device = tap_memory(TENON_MEM_DEVICE, count * sizeof *host);
  for (int round = 0; round < 2; round++) {
    EXPECT_OK(tenon_fill(tap_stream(), on_device, &(int){-1}, sizeof(int), count));
    EXPECT_OK(tenon_copy(tap_stream(), on_device, host, count * sizeof *host));
    EXPECT_OK(tenon_launch(tap_stream(), add, tenon_cover(count, BLOCK_THREADS), TENON_ARGS(count, 1, on_device)));
    EXPECT_OK(tenon_copy(tap_stream(), host, on_device, count * sizeof *host));
  }
  expect_all(host, count, 2);
}

static size_t offset_of(tenon_pitch pitch, tenon_dim size, size_t row) {
  return row / size.y * pitch.plane_bytes + row % size.y * pitch.row_bytes;
}

static size_t span_of(tenon_pitch pitch, tenon_dim size) {
  return offset_of(pitch, size, size.y * size.z - 1) + size.x;
}

static void check_strided(place to, tenon_pitch dst_pitch, place from, tenon_pitch src_pitch, tenon_dim size,
                          size_t offset) {
  const size_t dst_bytes = span_of(dst_pitch, size) + 2 * offset;
  const size_t src_bytes = span_of(src_pitch, size);
  unsigned char *wanted = random_bytes(dst_bytes, dst_bytes);
  const unsigned char *data = random_bytes(src_bytes, ~src_bytes);
  unsigned char *dst = holding(to, wanted, dst_bytes);
  EXPECT_OK(tenon_copy3d(tap_stream(), dst + offset, dst_pitch, holding(from, data, src_bytes), src_pitch, size));
  for (size_t row = 0; row < size.y * size.z; row++) {
    memcpy(wanted + offset + offset_of(dst_pitch, size, row), data + offset_of(src_pitch, size, row), size.x);
  }
  EXPECT_THAT(memcmp(tap_download(dst, dst_bytes), wanted, dst_bytes) == 0, "%zu x %zu x %zu from place %d to %d",
              size.x, size.y, size.z, from, to);
}

/* Packed, padded, or with the planes inside the rows. */
static tenon_pitch random_pitch(uint64_t *seed, tenon_dim size, size_t unit) {
  size_t inner = size.x + tap_random(seed) % 3 * unit;
  size_t padding = tap_random(seed) % 3 * unit;
  if (tap_random(seed) % 4 == 0) return (tenon_pitch){inner * size.z + padding, inner};
  return (tenon_pitch){inner, inner * size.y + padding};
}

static void strided_copies_give_what_a_loop_gives(void) {
  uint64_t seed = 1;
  for (unsigned round = 0; round < 16 * PLACE_COUNT * PLACE_COUNT; round++) {
    const size_t unit = (size_t)1 << tap_random(&seed) % 10;
    const tenon_dim size = {unit * (1 + tap_random(&seed) % 16), 1 + tap_random(&seed) % 8, 1 + tap_random(&seed) % 4};
    const tenon_pitch dst_pitch = random_pitch(&seed, size, unit);
    const tenon_pitch src_pitch = tap_random(&seed) % 8 ? random_pitch(&seed, size, unit) : (tenon_pitch){0, unit};
    check_strided(round % PLACE_COUNT, dst_pitch, round / PLACE_COUNT % PLACE_COUNT, src_pitch, size, unit);
  }
}

static void strided_copies_larger_than_a_staging_buffer_are_whole(void) {
  const tenon_dim sizes[] = {{24, 1001, 211}, {1000, 5003, 1}, {(size_t)2 * MIB + 3, 2, 1}};
  for (size_t i = 0; i < TN_COUNT(sizes); i++) {
    const tenon_pitch padded = {sizes[i].x + 8, (sizes[i].x + 8) * (sizes[i].y + 1)};
    const tenon_pitch packed = {sizes[i].x, sizes[i].x * sizes[i].y};
    check_strided(ON_DEVICE, padded, ORDINARY, i ? padded : packed, sizes[i], 0);
    check_strided(ORDINARY, i ? packed : padded, ON_DEVICE, padded, sizes[i], 0);
  }
}

static void a_pitch_has_no_limit(void) {
  const size_t pitch = (size_t)UINT32_MAX + 2;
  const size_t row_bytes = (size_t)8 * KIB;
  char *wide = NULL;
  if (tenon_alloc(tap_device(), TENON_MEM_DEVICE, pitch + row_bytes, (void **)&wide) != TENON_OK) {
    SKIP("needs 4 GiB: %s", tenon_last_error());
  }
  tap_defer(tap_free_memory, wide);
  for (size_t bytes = 8; bytes <= row_bytes; bytes *= KIB) {
    const unsigned char *data = random_bytes(2 * bytes, bytes);
    EXPECT_OK(tenon_copy2d(tap_stream(), wide, pitch, data, bytes, bytes, 2));
    EXPECT(memcmp(tap_download(wide + pitch, bytes), data + bytes, bytes) == 0);
  }
}

static void a_face_is_copied_within_its_own_array(void) {
  enum { SIDE = 6, CELLS = SIDE * SIDE * SIDE };
  const tenon_pitch pitch = {SIDE * sizeof(int), sizeof(int) * SIDE * SIDE};
  const int *data = (int *)random_bytes(CELLS * sizeof(int), 1);
  int *cube = tap_upload(data, CELLS * sizeof(int));
  EXPECT_OK(tenon_copy3d(tap_stream(), cube, pitch, cube + SIDE - 2, pitch, (tenon_dim){sizeof(int), SIDE, SIDE}));
  cube = tap_download(cube, CELLS * sizeof(int));
  for (int i = 0; i < CELLS; i++) EXPECT_EQUAL(cube[i], data[i % SIDE ? i : i + SIDE - 2]);
}

static void operands_are_refused_exactly_when_they_share_a_byte(void) {
  unsigned char *memory = tap_host_memory(KIB);
  uint64_t seed = 2;
  size_t refused_count = 0;
  for (int round = 0; round < 4 * KIB; round++) {
    const tenon_dim size = {1 + tap_random(&seed) % 3, 1 + tap_random(&seed) % 4, 1 + tap_random(&seed) % 3};
    const tenon_pitch dst_pitch = random_pitch(&seed, size, 3);
    const tenon_pitch src_pitch = round % 2 ? dst_pitch : random_pitch(&seed, size, 3);
    const size_t dst = tap_random(&seed) % 32;
    const size_t src = (dst + 1 + tap_random(&seed) % (32 - 1)) % 32;
    bool shared = false;
    memset(memory, 0, KIB);
    for (size_t row = 0; row < size.y * size.z; row++)
      memset(memory + dst + offset_of(dst_pitch, size, row), 1, size.x);
    for (size_t row = 0; row < size.y * size.z; row++) {
      shared |= memchr(memory + src + offset_of(src_pitch, size, row), 1, size.x) != NULL;
    }
    EXPECT_STATUS(tenon_copy3d(tap_stream(), memory + dst, dst_pitch, memory + src, src_pitch, size),
                  shared ? TENON_ERR_INVALID : TENON_OK);
    refused_count += shared;
  }
  EXPECT(refused_count > KIB / 2 && refused_count < (size_t)3 * KIB);
}

static void bad_strides_are_invalid_and_empty_boxes_are_not(void) {
  char *memory = tap_memory(TENON_MEM_DEVICE, KIB);
  char *host = tap_host_memory(MIB);
  EXPECT_STATUS(tenon_copy2d(tap_stream(), memory, 4, host, 8, 8, 2), TENON_ERR_INVALID);
  EXPECT_MESSAGE("overlap each other at a pitch of 4");
  EXPECT_STATUS(tenon_copy2d(tap_stream(), memory, KIB - 4, host, 8, 8, 2), TENON_ERR_INVALID);
  EXPECT_MESSAGE("runs past its allocation");
  EXPECT_OK(tenon_copy2d(tap_stream(), memory, KIB - 8, host, 8, 8, 2));
  EXPECT_STATUS(tenon_copy2d(tap_stream(), memory, SIZE_MAX / 2 + 1, host, 8, 8, 3), TENON_ERR_INVALID);
  EXPECT_STATUS(
      tenon_copy3d(tap_stream(), memory, (tenon_pitch){16, 32}, host, (tenon_pitch){8, 64}, (tenon_dim){8, 4, 2}),
      TENON_ERR_INVALID);
  EXPECT_OK(tenon_copy2d(tap_stream(), NULL, 0, NULL, 0, 8, 0));
  EXPECT_OK(tenon_copy3d(tap_stream(), NULL, (tenon_pitch){0}, NULL, (tenon_pitch){0}, (tenon_dim){8, 8, 0}));
}

static void another_backends_stream_copies_this_devices_memory(void) {
  tenon_stream *other = tenon_device_stream(tap_open("cpu:1 devices=2"));
  const unsigned char *data = random_bytes(MIB, 1);
  unsigned char *first = tap_memory(TENON_MEM_DEVICE, MIB);
  unsigned char *second = tap_memory(TENON_MEM_DEVICE, MIB);
  unsigned char *back = tap_host_memory(MIB);
  EXPECT_OK(tenon_copy(other, first, data, MIB));
  EXPECT_OK(tenon_copy(other, second, first, MIB));
  EXPECT_OK(tenon_copy(other, back, second, MIB));
  EXPECT(memcmp(back, data, MIB) == 0);
}

static void unpin(void *pointer) { tenon_unpin(pointer); }

static void the_users_own_memory_is_pinned(void) {
  const size_t count = (size_t)16 * KIB;
  tenon_module *module = common_module();
  int *whole = tap_host_memory(3 * count * sizeof *whole);
  int *middle = whole + count;
  int *on_device = tap_memory(TENON_MEM_DEVICE, 3 * count * sizeof *whole);
  EXPECT_OFFERED(tenon_pin(tap_device(), middle, count * sizeof *whole));
  tap_defer(unpin, middle);
  EXPECT_STATUS(tenon_pin(tap_device(), whole, (count + 1) * sizeof *whole), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_pin(tap_device(), on_device, 1), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_unpin(middle + 1), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_free(middle), TENON_ERR_INVALID);

  /* A kernel uses it, and its copies return at once. */
  gate *held = close_gate(module, tap_stream());
  EXPECT_OK(tenon_launch(tap_stream(), tap_kernel(module, "add"), tenon_cover(count, BLOCK_THREADS),
                         TENON_ARGS(count, 1, middle)));
  EXPECT_OK(tenon_copy(tap_stream(), on_device, middle, count * sizeof *whole));
  open_gate(held);
  expect_all(tap_download(on_device, count * sizeof *whole), count, 1);
  EXPECT(!held->timed_out);

  for (size_t start = count - 1; start < 2 * count; start += count) { /* across each end */
    EXPECT_OK(tenon_copy(tap_stream(), on_device, whole + start, 2 * sizeof *whole));
    EXPECT(memcmp(tap_download(on_device, 2 * sizeof *whole), whole + start, 2 * sizeof *whole) == 0);
  }
  EXPECT_OK(tenon_unpin(middle));
  EXPECT_STATUS(tenon_unpin(middle), TENON_ERR_INVALID);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(ordinary_memory_of_any_size_goes_there_and_back),
                    TAP_CASE(a_large_copy_is_ordered_among_kernels), TAP_CASE(strided_copies_give_what_a_loop_gives),
                    TAP_CASE(strided_copies_larger_than_a_staging_buffer_are_whole), TAP_CASE(a_pitch_has_no_limit),
                    TAP_CASE(a_face_is_copied_within_its_own_array),
                    TAP_CASE(operands_are_refused_exactly_when_they_share_a_byte),
                    TAP_CASE(bad_strides_are_invalid_and_empty_boxes_are_not),
                    TAP_CASE(another_backends_stream_copies_this_devices_memory),
                    TAP_CASE(the_users_own_memory_is_pinned))
