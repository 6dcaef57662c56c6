/* Core's pools and staging on top of the CUDA plugin. */
#include <stdatomic.h>
#include <unistd.h>

#include "t/cuda/driver.h"

enum { MIB = 1 << 20, STAGING_LIMIT_BYTES = 256 * MIB, POLL_MICROSECONDS = 100 };

static void a_full_device_takes_back_what_another_handle_has_pooled(void) {
  fake_control *fake = use_fake();
  tenon_device *devices[2];
  void *memory = NULL;
  for (size_t i = 0; i < TN_COUNT(devices); i++) {
    EXPECT_OK(tenon_device_open("cuda", &devices[i]));
    EXPECT_OK(tenon_alloc(devices[i], TENON_MEM_DEVICE, (size_t)FAKE_MEMORY_BYTES / 4 * 3, &memory));
    EXPECT_OK(tenon_free(memory));
  }
  for (size_t i = 0; i < TN_COUNT(devices); i++) tenon_device_close(devices[i]);
  expect_fake_is_clean(fake);
}

static void staging_stays_within_its_limit_however_many_handles_copy(void) {
  fake_control *fake = use_fake();
  tenon_device *devices[100];
  void *memory = NULL;
  for (size_t i = 0; i < TN_COUNT(devices); i++) {
    EXPECT_OK(tenon_device_open("cuda", &devices[i]));
    if (!memory) EXPECT_OK(tenon_alloc(devices[i], TENON_MEM_DEVICE, sizeof i, &memory));
    size_t back = 0;
    EXPECT_OK(tenon_copy(tenon_device_stream(devices[i]), memory, &i, sizeof i));
    EXPECT_OK(tenon_copy(tenon_device_stream(devices[i]), &back, memory, sizeof i));
    EXPECT_EQUAL(back, i);
  }
  EXPECT_EQUAL(fake->pinned_bytes, STAGING_LIMIT_BYTES);
  EXPECT_OK(tenon_free(memory));
  for (size_t i = 0; i < TN_COUNT(devices); i++) tenon_device_close(devices[i]);
  expect_fake_is_clean(fake);
}

static atomic_bool gate_is_open;

static size_t waits_of_a_sync(const fake_control *fake, tenon_stream *stream) {
  const size_t before = fake->wait_count;
  EXPECT_OK(tenon_sync(stream));
  return fake->wait_count - before;
}

static void only_a_sync_straight_after_a_copy_that_waited_spares_the_driver(void) {
  fake_control *fake = use_fake();
  tenon_device *device = tap_open("cuda");
  tenon_stream *stream = tenon_device_stream(device);
  void *memory = NULL;
  EXPECT_OK(tenon_alloc(device, TENON_MEM_DEVICE, 1, &memory));
  tap_defer(tap_free_memory, memory);
  EXPECT_OK(tenon_copy(stream, memory, "", 1));
  EXPECT_EQUAL(waits_of_a_sync(fake, stream), 0);
  EXPECT_EQUAL(waits_of_a_sync(fake, stream), 1);

  EXPECT_OK(tenon_copy(stream, memory, "", 1));
  EXPECT_OK(tenon_fill(stream, memory, "", 1, 1));
  EXPECT_EQUAL(waits_of_a_sync(fake, stream), 1);

  EXPECT_OK(tenon_copy(stream, memory, "", 1));
  EXPECT_OK(tenon_graph_begin(stream));
  EXPECT_STATUS(tenon_sync(stream), TENON_ERR_INVALID);
  tenon_graph *graph = NULL;
  EXPECT_OK(tenon_graph_end(stream, &graph));
  tenon_graph_destroy(graph);

  EXPECT_OK(tenon_copy(stream, memory, "", 1));
  EXPECT(tenon_stream_native(stream));
  EXPECT_EQUAL(waits_of_a_sync(fake, stream), 1);
}

static void open_gate(void *unused) {
  (void)unused;
  gate_is_open = true;
}

static void wait_for_gate(void *unused) {
  (void)unused;
  while (!gate_is_open) usleep(POLL_MICROSECONDS);
}

static void work_on_a_native_handle_keeps_a_block_from_reuse(void) {
  tenon_device *device = use_gpu();
  tenon_stream *stream = tenon_device_stream(device);
  CUstream native = tenon_stream_native(stream);
  void *blocks[3];
  EXPECT_OK(tenon_alloc(device, TENON_MEM_DEVICE, (size_t)2 * MIB, &blocks[0]));
  EXPECT_OK(tenon_sync(stream));
  tap_defer(open_gate, NULL);
  EXPECT_EQUAL(DRIVER(cuLaunchHostFunc)(native, wait_for_gate, NULL), CUDA_SUCCESS);
  EXPECT_OK(tenon_free(blocks[0]));
  EXPECT_OK(tenon_alloc(device, TENON_MEM_DEVICE, (size_t)2 * MIB, &blocks[1]));
  open_gate(NULL);
  EXPECT_EQUAL(DRIVER(cuStreamSynchronize)(native), CUDA_SUCCESS);
  EXPECT_OK(tenon_alloc(device, TENON_MEM_DEVICE, (size_t)2 * MIB, &blocks[2]));
  EXPECT(blocks[1] != blocks[0] && blocks[2] == blocks[0]);
  EXPECT_OK(tenon_free(blocks[1]));
  EXPECT_OK(tenon_free(blocks[2]));
}

TAP_MAIN(TAP_ISOLATED(a_full_device_takes_back_what_another_handle_has_pooled),
         TAP_ISOLATED(staging_stays_within_its_limit_however_many_handles_copy),
         TAP_ISOLATED(only_a_sync_straight_after_a_copy_that_waited_spares_the_driver),
         TAP_ISOLATED(work_on_a_native_handle_keeps_a_block_from_reuse))
