/* Allocating, freeing, copying and filling. */
#include <string.h>

#include "t/conformance/common.h"

/* Kinds up to this one need no feature but "managed"; the next stands for ordinary host memory. */
enum { LAST_KIND = TENON_MEM_MANAGED_HOST, ORDINARY, ALIGNMENT = 256, ODD_BYTES = 1001 };

static unsigned char *memory_of(int kind, size_t bytes) {
  return kind == ORDINARY ? tap_host_memory(bytes) : tap_memory((tenon_memory)kind, bytes);
}

static void zero_bytes_allocates_null(void) {
  for (int kind = 0; kind <= LAST_KIND; kind = next_kind(kind, "managed")) {
    void *pointer = &pointer;
    EXPECT_OK(tenon_alloc(tap_device(), (tenon_memory)kind, 0, &pointer));
    EXPECT(!pointer);
  }
  EXPECT_OK(tenon_copy(tap_stream(), NULL, NULL, 0));
  EXPECT_OK(tenon_fill(tap_stream(), NULL, "x", 1, 0));
  EXPECT_OFFERED(tenon_attach(tap_stream(), NULL));
}

static void every_allocation_is_aligned(void) {
  for (int kind = 0; kind <= LAST_KIND; kind = next_kind(kind, "managed")) {
    for (size_t bytes = 1; bytes < MIB; bytes = 4 * bytes + 3) {
      EXPECT_EQUAL((uintptr_t)memory_of(kind, bytes) % ALIGNMENT, 0);
    }
  }
}

static void a_huge_size_is_no_memory_and_does_not_wrap(void) {
  const size_t sizes[] = {SIZE_MAX, SIZE_MAX - ALIGNMENT + 2, SIZE_MAX / 2 + 1, SIZE_MAX / 2, SIZE_MAX / KIB};
  for (size_t i = 0; i < TN_COUNT(sizes); i++) {
    for (int kind = TENON_MEM_DEVICE; kind <= TENON_MEM_PINNED; kind++) {
      void *pointer = &pointer;
      EXPECT_STATUS(tenon_alloc(tap_device(), (tenon_memory)kind, sizes[i], &pointer), TENON_ERR_NO_MEMORY);
      EXPECT(!pointer);
      EXPECT_MESSAGE(tap_format("%zu", sizes[i]));
    }
  }
  void *memory = tap_memory(TENON_MEM_DEVICE, KIB);
  EXPECT_STATUS(tenon_fill(tap_stream(), memory, "abcd", 4, SIZE_MAX / 4 + 2), TENON_ERR_INVALID);
}

static void an_unknown_kind_is_invalid(void) {
  void *pointer = NULL;
  EXPECT_STATUS(tenon_alloc(tap_device(), (tenon_memory)-1, 1, &pointer), TENON_ERR_INVALID);
}

static void only_the_start_of_a_live_allocation_is_freed(void) {
  char *neighbour = tap_upload("kept", sizeof "kept");
  char *memory = NULL;
  EXPECT_OK(tenon_alloc(tap_device(), TENON_MEM_DEVICE, KIB, (void **)&memory));
  EXPECT_STATUS(tenon_free(memory + ALIGNMENT), TENON_ERR_INVALID);
  EXPECT_MESSAGE("256 bytes inside");
  EXPECT_STATUS(tenon_free(&memory), TENON_ERR_INVALID);
  EXPECT_STATUS(tenon_free(tap_host_memory(KIB)), TENON_ERR_INVALID);
  EXPECT_OK(tenon_free(memory));
  EXPECT_STATUS(tenon_free(memory), TENON_ERR_INVALID);
  EXPECT_MESSAGE("freed already");

  EXPECT(tap_memory(TENON_MEM_DEVICE, KIB) != tap_memory(TENON_MEM_DEVICE, KIB));
  EXPECT(strcmp(tap_download(neighbour, sizeof "kept"), "kept") == 0);
}

static void copies_go_between_every_two_kinds(void) {
  for (int from = 0; from <= ORDINARY; from = next_kind(from, "concurrent-managed")) {
    for (int to = 0; to <= ORDINARY; to = next_kind(to, "concurrent-managed")) {
      const unsigned char *data = random_bytes(ODD_BYTES, (uint64_t)from * ODD_BYTES + (uint64_t)to);
      unsigned char *src = memory_of(from, ODD_BYTES + 1) + 1;
      unsigned char *dst = memory_of(to, ODD_BYTES + 3) + 3;
      EXPECT_OK(tenon_copy(tap_stream(), src, data, ODD_BYTES));
      EXPECT_OK(tenon_copy(tap_stream(), dst, src, ODD_BYTES));
      EXPECT_THAT(memcmp(tap_download(dst, ODD_BYTES), data, ODD_BYTES) == 0, "from kind %d to %d", from, to);
    }
  }
}

static void running_past_an_allocation_is_invalid(void) {
  char *host = tap_host_memory(ODD_BYTES + 1);
  for (int kind = 0; kind <= LAST_KIND; kind = next_kind(kind, "managed")) {
    unsigned char *memory = memory_of(kind, ODD_BYTES);
    EXPECT_STATUS(tenon_copy(tap_stream(), memory, host, ODD_BYTES + 1), TENON_ERR_INVALID);
    EXPECT_MESSAGE("dst runs past its allocation: 1002 bytes at offset 0, of 1001");
    EXPECT_STATUS(tenon_copy(tap_stream(), host, memory + ODD_BYTES - 1, 2), TENON_ERR_INVALID);
    EXPECT_STATUS(tenon_copy(tap_stream(), host, memory + 1, SIZE_MAX), TENON_ERR_INVALID);
    EXPECT_STATUS(tenon_fill(tap_stream(), memory + 2, "ab", 2, ODD_BYTES / 2), TENON_ERR_INVALID);
    EXPECT_OK(tenon_fill(tap_stream(), memory + 1, "ab", 2, ODD_BYTES / 2));
    EXPECT_STATUS(tenon_copy(tap_stream(), memory, NULL, 1), TENON_ERR_INVALID);
    EXPECT_STATUS(tenon_fill(tap_stream(), memory, NULL, 1, 1), TENON_ERR_INVALID);
  }
}

static void overlapping_operands_are_invalid(void) {
  for (int kind = 0; kind <= ORDINARY; kind += ORDINARY) {
    unsigned char *memory = memory_of(kind, KIB);
    EXPECT_STATUS(tenon_copy(tap_stream(), memory, memory + 3, 4), TENON_ERR_INVALID);
    EXPECT_STATUS(tenon_copy(tap_stream(), memory + 3, memory, 4), TENON_ERR_INVALID);
    EXPECT_MESSAGE("overlap");
    EXPECT_OK(tenon_copy(tap_stream(), memory + 4, memory, 4));
    EXPECT_OK(tenon_copy(tap_stream(), memory, memory, 4));
  }
}

static void check_fill(int kind, const unsigned char *pattern, size_t pattern_bytes, size_t offset, size_t count) {
  const size_t bytes = offset + pattern_bytes * count + 4;
  unsigned char *wanted = random_bytes(bytes, bytes);
  unsigned char *memory = memory_of(kind, bytes);
  EXPECT_OK(tenon_copy(tap_stream(), memory, wanted, bytes));
  for (size_t i = 0; i < count; i++) memcpy(wanted + offset + i * pattern_bytes, pattern, pattern_bytes);

  unsigned char *reused = memcpy(tap_host_memory(pattern_bytes), pattern, pattern_bytes);
  EXPECT_OK(tenon_fill(tap_stream(), memory + offset, reused, pattern_bytes, count));
  memset(reused, 1, pattern_bytes);
  EXPECT_THAT(memcmp(tap_download(memory, bytes), wanted, bytes) == 0, "kind %d, %zu x %zu bytes at offset %zu", kind,
              count, pattern_bytes, offset);
}

static void fills_take_any_pattern_at_any_offset(void) {
  const size_t sizes[] = {1, 2, 3, 4, 8, 12, 16, 24, 257, 1000};
  for (int kind = 0; kind <= ORDINARY; kind = next_kind(kind, "concurrent-managed")) {
    for (size_t i = 0; i < TN_COUNT(sizes); i++) {
      check_fill(kind, random_bytes(sizes[i], i), sizes[i], 0, ODD_BYTES);
      check_fill(kind, random_bytes(sizes[i], i), sizes[i], 1 + i % 4, 1 + i);
    }
    check_fill(kind, (const unsigned char *)"abababab", 8, 2, 100);
    check_fill(kind, (const unsigned char *)"ababa", 4 + 1, 0, 100);
    check_fill(kind, tap_host_memory(16), 16, 1, 100);
  }
}

TAP_MAIN_ON_DEVICES(TAP_CASE(zero_bytes_allocates_null), TAP_CASE(every_allocation_is_aligned),
                    TAP_CASE(a_huge_size_is_no_memory_and_does_not_wrap), TAP_CASE(an_unknown_kind_is_invalid),
                    TAP_CASE(only_the_start_of_a_live_allocation_is_freed), TAP_CASE(copies_go_between_every_two_kinds),
                    TAP_CASE(running_past_an_allocation_is_invalid), TAP_CASE(overlapping_operands_are_invalid),
                    TAP_CASE(fills_take_any_pattern_at_any_offset))
