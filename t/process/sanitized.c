/* A correct program, for ThreadSanitizer. With an argument, it races with its host function. */
#include <string.h>
#include <tenon.h>

enum { COUNT = 1 << 20 };

static int values[COUNT], calls;

static void count_call(void *step) { calls += *(int *)step; }

int main(int argc, char **argv) {
  (void)argv;
  tenon_device *device = NULL;
  tenon_stream *other = NULL;
  tenon_event *event = NULL;
  int *copy = NULL;
  if (tenon_device_open("cpu threads=4", &device) || tenon_stream_create(device, &other) ||
      tenon_event_create(device, &event) || tenon_alloc(device, TENON_MEM_PINNED, sizeof values, (void **)&copy)) {
    return 2;
  }
  tenon_stream *stream = tenon_device_stream(device);
  int step = 0;
  for (int round = 0; round < 3; round++) {
    step++;
    memset(copy, round, sizeof values);
    if (tenon_fill(stream, copy, &round, sizeof round, COUNT) || tenon_stream_call(stream, count_call, &step) ||
        tenon_event_record(stream, event) || tenon_stream_wait(other, event) ||
        tenon_stream_call(other, count_call, &step)) {
      return 2;
    }
    if (argc > 1) calls++;
    if (tenon_copy(other, values, copy, sizeof values) || values[COUNT - 1] != round) return 2;
  }
  tenon_event_destroy(event);
  tenon_stream_destroy(other);
  tenon_device_close(device);
  return tenon_free(copy) || calls != 2 * (1 + 2 + 3);
}
