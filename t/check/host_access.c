/* With `check_host_access`, the host may touch what a GPU without concurrent managed access lets it, and no more. */
#include <setjmp.h>
#include <signal.h>
#include <sys/mman.h>

#include "t/check/program.h"

#define STRICT "check=on check_host_access=on"

static _Thread_local sigjmp_buf escape;

static void leave(int signal) { siglongjmp(escape, signal); }

static bool can_touch(const void *pointer) {
  struct sigaction before;
  sigaction(SIGSEGV, &(struct sigaction){.sa_handler = leave}, &before);
  volatile bool could = false;
  if (sigsetjmp(escape, true) == 0) {
    (void)*(const volatile char *)pointer;
    could = true;
  }
  sigaction(SIGSEGV, &before, NULL);
  return could;
}

static void device_memory_is_only_reached_by_copies(void) {
  const program all = start(STRICT);
  const tenon_memory kinds[] = {TENON_MEM_DEVICE, TENON_MEM_SHAREABLE};
  for (size_t i = 0; i < TN_COUNT(kinds); i++) {
    int *values = memory(&all, kinds[i], BYTES);
    int host[COUNT] = {0};
    EXPECT(!can_touch(values));
    EXPECT_OK(tenon_copy(all.stream, values, host, BYTES));
    EXPECT_OK(add_one(&all, all.stream, values));
    EXPECT_OK(tenon_copy(all.stream, host, values, BYTES));
    EXPECT_EQUAL(host[COUNT - 1], 1);
    EXPECT(!can_touch(values));
  }
  EXPECT(can_touch(zeros(&all, TENON_MEM_PINNED)));
}

static void it_is_off_by_default(void) {
  const program all = start("check=on");
  EXPECT(can_touch(zeros(&all, TENON_MEM_DEVICE)));
  EXPECT_EQUAL(tenon_device_supports(all.device, "concurrent-managed", NULL),
               tenon_device_supports(all.device, "managed", NULL));
}

static void global_managed_memory_is_withheld_from_any_launch_to_its_sync(void) {
  const program all = start(STRICT);
  EXPECT_EQUAL(tenon_device_supports(all.device, "concurrent-managed", NULL), TENON_SUPPORT_NONE);
  int *used = zeros(&all, TENON_MEM_MANAGED);
  int *unused = zeros(&all, TENON_MEM_MANAGED);
  int *hosts = memory(&all, TENON_MEM_MANAGED_HOST, BYTES);
  EXPECT(can_touch(used));
  EXPECT_OK(add_one(&all, all.other, used));
  EXPECT(!can_touch(unused) && can_touch(hosts));
  EXPECT_OK(tenon_sync(all.stream));
  EXPECT(!can_touch(unused));
  EXPECT_OK(tenon_sync(all.other));
  EXPECT(can_touch(used) && can_touch(unused) && used[0] == 1);
}

static void attached_memory_follows_its_own_stream(void) {
  const program all = start(STRICT);
  int *values = zeros(&all, TENON_MEM_MANAGED);
  int *others = zeros(&all, TENON_MEM_DEVICE);
  EXPECT_OK(tenon_attach(all.stream, values));
  EXPECT_OK(add_one(&all, all.other, others));
  EXPECT(can_touch(values));
  EXPECT_OK(add_one(&all, all.stream, values));
  EXPECT_OK(tenon_sync(all.stream));
  EXPECT(can_touch(values));
  EXPECT_OK(tenon_sync(all.other));
  EXPECT_OK(add_one(&all, all.stream, others));
  EXPECT(!can_touch(values));
  EXPECT_OK(tenon_sync(all.stream));
  EXPECT_OK(add_one(&all, all.other, values));
  expect_finding(all.other, "which is attached to another stream");
}

static void the_device_may_not_touch_what_is_attached_to_the_host(void) {
  const program all = start(STRICT);
  EXPECT_OK(add_one(&all, all.stream, memory(&all, TENON_MEM_MANAGED_HOST, BYTES)));
  expect_finding(all.stream, "which is attached to the host");
}

static void it_works_without_protection_keys(void) {
  while (pkey_alloc(0, 0) >= 0) continue;
  device_memory_is_only_reached_by_copies();
  global_managed_memory_is_withheld_from_any_launch_to_its_sync();
}

/* The process's key is made on first use, so the case without one comes first. */
TAP_MAIN(TAP_ISOLATED(it_works_without_protection_keys), TAP_CASE(device_memory_is_only_reached_by_copies),
         TAP_CASE(it_is_off_by_default), TAP_CASE(global_managed_memory_is_withheld_from_any_launch_to_its_sync),
         TAP_CASE(attached_memory_follows_its_own_stream),
         TAP_CASE(the_device_may_not_touch_what_is_attached_to_the_host))
