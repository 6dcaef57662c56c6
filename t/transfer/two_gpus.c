/* What needs two GPUs, against the fake driver: it proves the calls, and runs no kernel. */
#include <stdlib.h>

#include "t/cuda/driver.h"
#include "t/transfer/common.h"

enum { BYTES = 256 };

static void expect_clean(void *fake) { expect_fake_is_clean(fake); }

static fake_control *fake_for_case(void) {
  fake_control *fake = use_fake();
  tap_defer(expect_clean, fake);
  return fake;
}

static tenon_status create_and_destroy(tenon_device *device, tenon_segment segment, uint64_t *signal) {
  tenon_transfer *transfer = NULL;
  tenon_status status = tenon_transfer_create(device, &segment, 1, signal, &transfer);
  tenon_transfer_destroy(transfer);
  return status;
}

static void a_transfer_opens_peer_access_one_way(void) {
  const fake_control *fake = fake_for_case();
  tenon_device *near = tap_open("cuda:0");
  tenon_device *far = tap_open("cuda:1");
  const void *src = memory_of(near, TENON_MEM_DEVICE, BYTES);
  EXPECT_OK(create_and_destroy(near, (tenon_segment){memory_of(far, TENON_MEM_PINNED, BYTES), src, BYTES}, NULL));
  EXPECT(!fake->reaches[0][1]);
  const tenon_segment segment = {memory_of(far, TENON_MEM_DEVICE, BYTES), src, BYTES};
  for (int i = 0; i < 2; i++) EXPECT_OK(create_and_destroy(near, segment, NULL));
  EXPECT(fake->reaches[0][1] && !fake->reaches[1][0]);
  EXPECT_OK(create_and_destroy(far, (tenon_segment){0}, memory_of(near, TENON_MEM_DEVICE, BYTES)));
  EXPECT(fake->reaches[1][0]);
}

static void gpus_without_peer_access_say_so(void) {
  fake_for_case()->peers_are_apart = true;
  tenon_device *near = tap_open("cuda:0");
  void *remote = memory_of(tap_open("cuda:1"), TENON_MEM_SHAREABLE, BYTES);
  const tenon_segment segment = {remote, memory_of(near, TENON_MEM_DEVICE, BYTES), BYTES};
  EXPECT_STATUS(create_and_destroy(near, segment, NULL), TENON_ERR_UNSUPPORTED);
  EXPECT_MESSAGE("device 0 has no peer access to device 1");
  tenon_share share;
  void *imported = NULL;
  EXPECT_OK(tenon_export(remote, &share));
  EXPECT_STATUS(tenon_import(near, &share, &imported), TENON_ERR_UNSUPPORTED);
}

static void backends_do_not_mix(void) {
  fake_for_case();
  tenon_device *gpu = tap_open("cuda");
  void *on_cpu = memory_of(tap_open("cpu"), TENON_MEM_SHAREABLE, BYTES);
  const tenon_segment segment = {on_cpu, memory_of(gpu, TENON_MEM_DEVICE, BYTES), BYTES};
  EXPECT_STATUS(create_and_destroy(gpu, segment, NULL), TENON_ERR_INVALID);
  tenon_share share;
  void *imported = NULL;
  EXPECT_OK(tenon_export(on_cpu, &share));
  EXPECT_STATUS(tenon_import(gpu, &share, &imported), TENON_ERR_UNSUPPORTED);
  EXPECT_MESSAGE("the share is of cpu memory");
}

static void the_second_gpu_imports_from_another_process(void) {
  fake_for_case();
  setenv("LD_LIBRARY_PATH", tap_build_path("t/cuda/fake/.libs"), 1);
  const peer *owner = start_peer("lend");
  tenon_share share;
  listen_to(owner, &share, sizeof share);
  tenon_device *device = tap_open("cuda:1");
  void *imported = NULL;
  tenon_pointer_info info;
  EXPECT_OK(tenon_import(device, &share, &imported));
  EXPECT_OK(tenon_pointer_describe(device, imported, &info));
  EXPECT_EQUAL((char *)imported - (char *)info.base, LENT_OFFSET_BYTES);
  EXPECT_EQUAL(info.bytes, LENT_BYTES);
  EXPECT_EQUAL(info.device_index, 1);
  EXPECT_OK(tenon_free(imported));
}

static void kernels_with_every_call_compile_for_a_gpu(void) {
  fake_for_case();
  EXPECT(tap_kernel(load_module(tap_open("cuda"), "t/transfer/calls.cu", NULL), "make_calls"));
}

TAP_MAIN(TAP_CASE(a_transfer_opens_peer_access_one_way), TAP_CASE(gpus_without_peer_access_say_so),
         TAP_CASE(backends_do_not_mix), TAP_ISOLATED(the_second_gpu_imports_from_another_process),
         TAP_CASE(kernels_with_every_call_compile_for_a_gpu))
