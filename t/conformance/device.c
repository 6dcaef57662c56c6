/* Opening devices, what they say of themselves, and the rules for errors. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "t/conformance/common.h"

static void describes_itself(void) {
  const tenon_device_info *info = tenon_device_describe(tap_device());
  EXPECT(tn_starts_with(tap_spec(), info->backend));
  EXPECT(info->name[0] && info->target[0]);
  EXPECT(strcmp(info->passed_over, "") == 0);
  EXPECT_EQUAL(info->warp_size, 32);
  EXPECT_EQUAL(info->max_block_threads, 1024);
  EXPECT(info->compute_units > 0 && info->max_shared_bytes >= (size_t)32 * KIB);

  size_t free_bytes = 0;
  EXPECT_OK(tenon_device_free_bytes(tap_device(), &free_bytes));
  EXPECT(free_bytes > 0 && free_bytes <= info->memory_bytes);
}

static void version_is_the_headers(void) {
  const char *wanted = tap_format("%d.%d.%d", TENON_VERSION_MAJOR, TENON_VERSION_MINOR, TENON_VERSION_PATCH);
  EXPECT(strcmp(tenon_version(), wanted) == 0);
}

static void index_past_the_last_is_no_device(void) {
  int count = 0;
  EXPECT_OK(tenon_device_count(tap_spec(), &count));
  const char *backend = tenon_device_describe(tap_device())->backend;
  const char *settings = tap_settings(tap_spec());
  EXPECT_EQUAL(tenon_device_describe(tap_open(tap_format("%s:%d %s", backend, count - 1, settings)))->index, count - 1);

  tenon_device *device = tap_device();
  EXPECT_STATUS(tenon_device_open(tap_format("%s:%d %s", backend, count, settings), &device), TENON_ERR_NO_DEVICE);
  EXPECT(!device);
  EXPECT_MESSAGE(tap_format("tenon_device_open: there is no device %s:%d", backend, count));
}

static void less_than_full_support_has_a_reason(void) {
  const char *features[] = {"managed", "concurrent-managed", "cooperative", "graphs", "sharing", "no such thing", NULL};
  for (size_t i = 0; i < TN_COUNT(features); i++) {
    const char *reason = NULL;
    tenon_support support = tenon_device_supports(tap_device(), features[i], &reason);
    EXPECT(reason && (support == TENON_SUPPORT_FULL) == (reason[0] == '\0'));
    EXPECT_EQUAL(tenon_device_supports(tap_device(), features[i], NULL), support);
  }
  EXPECT_EQUAL(tenon_device_supports(tap_device(), "no such thing", NULL), TENON_SUPPORT_NONE);
}

static void objects_work_through_every_handle(void) {
  tenon_stream *other = tenon_device_stream(tap_open(tap_spec()));
  const int start = 40;
  int *value = tap_upload(&start, sizeof start);
  tenon_event *event = tap_new_event();
  EXPECT_OK(tenon_sync(tap_stream()));
  EXPECT_OK(tenon_launch(other, tap_kernel(common_module(), "add"), tenon_blocks(1, 1), TENON_ARGS(1, 2, value)));
  EXPECT_OK(tenon_event_record(other, event));
  EXPECT_OK(tenon_stream_wait(tap_stream(), event));
  EXPECT_EQUAL(*(int *)tap_download(value, sizeof *value), start + 2);
}

static void null_is_invalid_and_clears_outputs(void) {
  void *output = NULL;
#define EXPECT_CLEARED(call) \
  (output = &output, EXPECT_STATUS(call, TENON_ERR_INVALID), EXPECT(!output), EXPECT_MESSAGE("NULL"))
  EXPECT_CLEARED(tenon_stream_create(NULL, (tenon_stream **)&output));
  EXPECT_CLEARED(tenon_event_create(NULL, (tenon_event **)&output));
  EXPECT_CLEARED(tenon_alloc(NULL, TENON_MEM_DEVICE, 1, &output));
  EXPECT_CLEARED(tenon_module_compile(NULL, "", NULL, (tenon_module **)&output));
  EXPECT_CLEARED(tenon_module_compile(tap_device(), NULL, NULL, (tenon_module **)&output));
  EXPECT_CLEARED(tenon_module_load(tap_device(), NULL, NULL, (tenon_module **)&output));
  EXPECT_CLEARED(tenon_module_kernel(NULL, "name", (tenon_kernel **)&output));
  EXPECT_CLEARED(tenon_module_symbol(NULL, "name", &output, NULL));
  EXPECT_CLEARED(tenon_graph_end(NULL, (tenon_graph **)&output));

  const tenon_status statuses[] = {
      tenon_device_open(tap_spec(), NULL),
      tenon_device_count(tap_spec(), NULL),
      tenon_device_free_bytes(tap_device(), NULL),
      tenon_stream_create(tap_device(), NULL),
      tenon_alloc(tap_device(), TENON_MEM_DEVICE, 1, NULL),
      tenon_sync(NULL),
      tenon_event_record(tap_stream(), NULL),
      tenon_stream_wait(tap_stream(), NULL),
      tenon_event_sync(NULL),
      tenon_event_elapsed(NULL, NULL, NULL),
      tenon_copy(NULL, &output, &output, 1),
      tenon_fill(NULL, &output, &output, 1, 1),
      tenon_attach(NULL, &output),
      tenon_launch(tap_stream(), NULL, tenon_blocks(1, 1), TENON_NO_ARGS),
      tenon_graph_launch(tap_stream(), NULL),
      tenon_stream_call(tap_stream(), NULL, NULL),
  };
  for (size_t i = 0; i < TN_COUNT(statuses); i++) EXPECT_THAT(statuses[i] == TENON_ERR_INVALID, "call %zu passed", i);
}

static void releasing_null_does_nothing(void) {
  tenon_device_close(NULL);
  tenon_stream_destroy(NULL);
  tenon_event_destroy(NULL);
  tenon_module_destroy(NULL);
  tenon_graph_destroy(NULL);
  EXPECT_OK(tenon_free(NULL));
}

static void *fail_elsewhere(void *was_empty) {
  *(bool *)was_empty = strcmp(tenon_last_error(), "") == 0;
  tenon_event_sync(NULL);
  return NULL;
}

static void last_error_stays_until_the_threads_next_failure(void) {
  EXPECT_STATUS(tenon_sync(NULL), TENON_ERR_INVALID);
  const char *message = tenon_last_error();

  bool was_empty = false;
  pthread_t thread;
  EXPECT_EQUAL(pthread_create(&thread, NULL, fail_elsewhere, &was_empty), 0);
  pthread_join(thread, NULL);
  EXPECT(was_empty);

  /* This meets a failure on the way, and recovers. */
  tenon_device *device = tap_open(tap_format("absent,%s", tap_spec()));
  EXPECT_CONTAINS(tenon_device_describe(device)->passed_over, "absent: not installed");
  EXPECT(message == tenon_last_error() && strcmp(message, "tenon_sync: stream is NULL") == 0);
}

static void every_status_has_a_name(void) {
  EXPECT(strcmp(tenon_status_name(TENON_OK), "TENON_OK") == 0);
  EXPECT(strcmp(tenon_status_name(TENON_ERR_BACKEND), "TENON_ERR_BACKEND") == 0);
  for (int status = TENON_ERR_INVALID; status <= TENON_ERR_BACKEND; status++) {
    EXPECT(tn_starts_with(tenon_status_name((tenon_status)status), "TENON_ERR_"));
  }
  EXPECT_CONTAINS(tenon_status_name((tenon_status)-1), "unknown");
}

static void a_limit_is_at_least_what_was_set(void) {
  const size_t wanted_bytes = 2048;
  size_t bytes = 0;
  EXPECT_STATUS(tenon_device_get_limit(tap_device(), (tenon_limit)-1, &bytes), TENON_ERR_INVALID);
  EXPECT_OFFERED(tenon_device_set_limit(tap_device(), TENON_LIMIT_STACK, wanted_bytes));
  EXPECT_OK(tenon_device_get_limit(tap_device(), TENON_LIMIT_STACK, &bytes));
  EXPECT(bytes >= wanted_bytes);
}

static void a_device_reaches_itself_and_none_past_the_last(void) {
  int count = 0;
  bool can = false;
  EXPECT_OK(tenon_device_count(tap_spec(), &count));
  EXPECT_OK(tenon_device_can_reach(tap_device(), tenon_device_describe(tap_device())->index, &can));
  EXPECT(can);
  EXPECT_STATUS(tenon_device_can_reach(tap_device(), count, &can), TENON_ERR_NO_DEVICE);
  EXPECT_STATUS(tenon_device_enable_peer(tap_device(), -1), TENON_ERR_NO_DEVICE);
}

static void the_highest_priority_and_an_untimed_event_work(void) {
  unsigned most = 0;
  double seconds = 0;
  tenon_stream *stream = NULL;
  tenon_event *event = NULL;
  EXPECT_OK(tenon_stream_max_priority(tap_device(), &most));
  EXPECT_STATUS(tenon_stream_create_with_priority(tap_device(), most + 1, &stream), TENON_ERR_INVALID);
  EXPECT_OK(tenon_stream_create_with_priority(tap_device(), most, &stream));
  EXPECT(tenon_stream_device(stream) == tap_device());
  EXPECT_OK(tenon_event_create_untimed(tap_device(), &event));
  EXPECT_OK(tenon_event_record(stream, event));
  EXPECT_OK(tenon_event_sync(event));
  EXPECT_STATUS(tenon_event_elapsed(event, event, &seconds), TENON_ERR_INVALID);
  tenon_event_destroy(event);
  tenon_stream_destroy(stream);
}

TAP_MAIN_ON_DEVICES(TAP_CASE(a_limit_is_at_least_what_was_set),
                    TAP_CASE(a_device_reaches_itself_and_none_past_the_last),
                    TAP_CASE(the_highest_priority_and_an_untimed_event_work), TAP_CASE(describes_itself),
                    TAP_CASE(version_is_the_headers), TAP_CASE(index_past_the_last_is_no_device),
                    TAP_CASE(less_than_full_support_has_a_reason), TAP_CASE(objects_work_through_every_handle),
                    TAP_CASE(null_is_invalid_and_clears_outputs), TAP_CASE(releasing_null_does_nothing),
                    TAP_CASE(last_error_stays_until_the_threads_next_failure), TAP_CASE(every_status_has_a_name))
