/* The memory of a checked handle: who may write it, what it costs, and the list of what is live. */
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "t/check/program.h"

enum { MANY = 10000, GIB = 1 << 30 };

static void no_byte_that_the_host_writes_looks_unwritten(void) {
  const program all = start("check=on");
  const size_t count = 4 * 256 * 256 + 1;
  unsigned char *bytes = memory(&all, TENON_MEM_DEVICE, count);
  unsigned *sum = zeros(&all, TENON_MEM_DEVICE);
  uint64_t seed = 1;
  unsigned wanted = 0;
  const unsigned char last = bytes[count - 1]; /* what new memory holds */
  for (size_t i = 0; i < count; i++) wanted += bytes[i] = i < count - 1 ? (unsigned char)tap_random(&seed) : last;
  EXPECT_OK(tenon_launch(all.stream, tap_kernel(all.module, "count_bytes"), tenon_blocks(1, 1),
                         TENON_ARGS(count, bytes, sum)));
  EXPECT_OK(tenon_sync(all.stream));
  EXPECT_EQUAL(*sum, wanted);
}

static void another_process_initialises_what_it_writes(void) {
  const program all = start("check=on");
  int *values = memory(&all, TENON_MEM_SHAREABLE, 2 * (size_t)BYTES);
  const pid_t child = fork();
  if (child == 0) _exit(memset(values, 0, BYTES) != values);
  int outcome = -1;
  EXPECT(waitpid(child, &outcome, 0) == child && outcome == 0);
  EXPECT_OK(add_one(&all, all.stream, values));
  EXPECT_OK(tenon_sync(all.stream));
  EXPECT_OK(add_one(&all, all.stream, values + COUNT));
  expect_finding(all.stream, "uninitialised read of 4 bytes at offset 256 of shareable allocation");
}

static void pinned_memory_counts_until_it_is_unpinned(void) {
  const program all = start("check=on");
  int *values = tap_host_memory(BYTES);
  EXPECT_OK(tenon_pin(all.device, values, BYTES));
  EXPECT_OK(add_one(&all, all.stream, values));
  EXPECT_OK(tenon_unpin(values));
  EXPECT_EQUAL(values[0], 1);
  EXPECT_OK(add_one(&all, all.stream, values));
  expect_finding(all.stream, "ordinary host memory");
}

static void memory_passes_between_checked_and_unchecked_handles(void) {
  const program plain = start("check=off");
  int *theirs = zeros(&plain, TENON_MEM_DEVICE);
  const program checked = start("check=on");
  int *ours = zeros(&checked, TENON_MEM_DEVICE);
  EXPECT_OK(add_one(&checked, checked.stream, theirs));
  EXPECT_OK(add_one(&plain, plain.stream, ours));
  EXPECT_OK(tenon_sync(checked.stream));
  EXPECT_OK(tenon_sync(plain.stream));
  EXPECT_EQUAL(theirs[1] + ours[1], 2);
  EXPECT_STATUS(add_one(&plain, checked.stream, ours), TENON_ERR_INVALID);
  EXPECT_STATUS(add_one(&checked, plain.stream, ours), TENON_ERR_INVALID);
  EXPECT_MESSAGE("`check = on`");
}

static void a_copy_from_freed_memory_is_found(void) {
  const program all = start("check=on");
  int *values = NULL;
  EXPECT_OK(tenon_alloc_async(all.stream, BYTES, (void **)&values));
  EXPECT_OK(tenon_free_async(all.stream, values));
  EXPECT_STATUS(tenon_copy(all.stream, memory(&all, TENON_MEM_DEVICE, BYTES), values, BYTES), TENON_ERR_FAULT);
  EXPECT_MESSAGE("a copy: use after free");
}

static void the_last_of_very_many_allocations_is_checked(void) {
  const program all = start("check=on");
  int *values = NULL;
  for (int i = 0; i < MANY; i++) {
    values = NULL;
    EXPECT_OK(tenon_alloc(all.device, TENON_MEM_PINNED, BYTES, (void **)&values));
  }
  EXPECT_OK(add_one(&all, all.stream, values + 1));
  expect_finding(all.stream, "at offset 256 of pinned allocation 10000");

  tenon_pointer_info *items = tap_host_memory(MANY * sizeof *items);
  size_t count = 0;
  EXPECT_OK(tenon_memory_list(all.device, items, MANY, &count));
  EXPECT_EQUAL(count, MANY);
  for (size_t i = 0; i < count; i++) EXPECT_OK(tenon_free(items[i].base));
}

static void a_large_allocation_is_checked_where_it_is_touched(void) {
  const program all = start("check=on");
  const size_t count = GIB / sizeof(int) / 2;
  int *values = memory(&all, TENON_MEM_DEVICE, count * sizeof *values);
  memset(values + count / 2, 0, BYTES);
  EXPECT_OK(add_one(&all, all.stream, values + count / 2));
  EXPECT_OK(tenon_sync(all.stream));
  EXPECT_OK(add_one(&all, all.stream, values + count / 2 + 1));
  expect_finding(all.stream, "uninitialised read of 4 bytes at offset 268435712");
}

static void the_indices_of_an_elementwise_body_can_race(void) {
  const program all = start("check=on");
  tenon_elementwise *shift = NULL;
  const tenon_recipe recipe = {.params = "int *x, int by", .body = "x[i] = x[i + by] + 1;"};
  EXPECT_OK(tenon_elementwise_create(all.device, &recipe, &shift));
  int *values = zeros(&all, TENON_MEM_DEVICE);
  EXPECT_OK(tenon_elementwise_run(all.stream, shift, tenon_upto(COUNT), TENON_ARGS(values, 0)));
  EXPECT_OK(tenon_sync(all.stream));
  (void)tenon_elementwise_run(all.stream, shift, tenon_upto(COUNT - 1), TENON_ARGS(values, 1));
  tenon_elementwise_destroy(shift);
  expect_finding(all.stream, "body:1: race");
}

static void a_recipe_is_checked_by_its_own_lines(void) {
  const program all = start("check=on");
  tenon_reduction *sum = NULL;
  const tenon_recipe recipe = {
      .params = "const int *x", .body = "1 +\nx[i]", .type = "int", .combine = "a + b", .neutral = "0"};
  EXPECT_OK(tenon_reduction_create(all.device, &recipe, &sum));
  const int *values = zeros(&all, TENON_MEM_DEVICE);
  int result = 0;
  EXPECT_OK(tenon_reduction_run(all.stream, sum, tenon_upto(COUNT), &result, sizeof result, TENON_ARGS(values)));
  EXPECT_EQUAL(result, COUNT);
  const tenon_status status =
      tenon_reduction_run(all.stream, sum, tenon_upto(COUNT + 1), &result, sizeof result, TENON_ARGS(values));
  tenon_reduction_destroy(sum);
  EXPECT_STATUS(status, TENON_ERR_FAULT);
  EXPECT_MESSAGE("body:2: out-of-bounds read");
}

static void the_list_has_what_is_live_through_this_handle(void) {
  for (int is_checked = 0; is_checked < 2; is_checked++) {
    const program all = start(is_checked ? "check=on" : "check=off");
    const program other = start("check=on");
    memory(&other, TENON_MEM_DEVICE, BYTES);
    void *pointers[2];
    EXPECT_OK(tenon_alloc(all.device, TENON_MEM_MANAGED, 3, &pointers[0]));
    EXPECT_OK(tenon_alloc_async(all.stream, BYTES, &pointers[1]));
    size_t count = 0;
    tenon_pointer_info items[2] = {0};
    EXPECT_OK(tenon_memory_list(all.device, items, 1, &count));
    EXPECT(count == 2 && items[0].base && !items[1].base);
    EXPECT_OK(tenon_free(pointers[1]));
    EXPECT_OK(tenon_memory_list(all.device, items, 2, &count));
    EXPECT(count == 1 && items[0].base == pointers[0] && items[0].bytes == 3 && items[0].kind == TENON_MEM_MANAGED);
    EXPECT_OK(tenon_free(pointers[0]));
    EXPECT_OK(tenon_memory_list(all.device, NULL, 0, &count));
    EXPECT_EQUAL(count, 0);
    EXPECT_STATUS(tenon_memory_list(all.device, NULL, 1, &count), TENON_ERR_INVALID);
    EXPECT_STATUS(tenon_memory_list(all.device, items, 1, NULL), TENON_ERR_INVALID);
    EXPECT_STATUS(tenon_memory_list(NULL, items, 1, &count), TENON_ERR_INVALID);
  }
}

TAP_MAIN(TAP_CASE(no_byte_that_the_host_writes_looks_unwritten), TAP_CASE(another_process_initialises_what_it_writes),
         TAP_CASE(pinned_memory_counts_until_it_is_unpinned),
         TAP_CASE(memory_passes_between_checked_and_unchecked_handles), TAP_CASE(a_copy_from_freed_memory_is_found),
         TAP_CASE(the_last_of_very_many_allocations_is_checked),
         TAP_CASE(a_large_allocation_is_checked_where_it_is_touched), TAP_CASE(a_recipe_is_checked_by_its_own_lines),
         TAP_CASE(the_indices_of_an_elementwise_body_can_race), TAP_CASE(the_list_has_what_is_live_through_this_handle))
