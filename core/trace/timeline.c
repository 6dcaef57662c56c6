/* A file in the Trace Event Format. */
#include "core/trace/timeline.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/descriptor.h"
#include "support/file.h"
#include "support/json.h"

enum { BUFFER_BYTES = 64 << 10, PAGE_BYTES = 4096, NANOSECONDS_PER_MICROSECOND = 1000 };

static const char ENDING[] = "\n]\n";

static int write_at_end(const tn_timeline *timeline, const char *data, size_t bytes) {
  if (lseek(timeline->descriptor, timeline->written_bytes, SEEK_SET) < 0) return errno;
  return tn_file_write_all(timeline->descriptor, data, bytes);
}

void tn_timeline_flush(tn_timeline *timeline) {
  tn_text *text = &timeline->unwritten;
  if (timeline->error || (!text->bytes && !text->failed)) return;
  const size_t bytes = text->bytes;
  tn_text_add(text, ENDING);
  timeline->error = text->failed ? ENOMEM : write_at_end(timeline, text->data, text->bytes);
  text->bytes = 0;
  if (!timeline->error) {
    timeline->written_bytes += (off_t)bytes;
  } else if (ftruncate(timeline->descriptor, timeline->written_bytes) == 0) {
    (void)write_at_end(timeline, ENDING, strlen(ENDING)); /* a full disk keeps what was written before */
  }
}

static tn_text *start_event(tn_timeline *timeline, char phase, long lane) {
  timeline->event.bytes = 0;
  tn_text_printf(&timeline->event, "%s\n{\"ph\":\"%c\",\"pid\":%ld,\"tid\":%ld",
                 timeline->written_bytes || timeline->unwritten.bytes ? "," : "[", phase, timeline->process, lane);
  return &timeline->event;
}

/* A kill can cut a write short between two pages. Readers accept an array that lacks only its bracket, so no event
 * that fits in a page is laid across two. */
static void finish_event(tn_timeline *timeline) {
  tn_text *text = &timeline->unwritten;
  if (timeline->event.failed && !timeline->error) timeline->error = ENOMEM;
  if (timeline->error) return;
  const size_t room_bytes = PAGE_BYTES - ((size_t)timeline->written_bytes + text->bytes) % PAGE_BYTES;
  if (timeline->event.bytes > room_bytes) tn_text_printf(text, "%*s", (int)room_bytes, "");
  tn_text_add_bytes(text, timeline->event.data, timeline->event.bytes);
  if (text->bytes >= BUFFER_BYTES) tn_timeline_flush(timeline);
}

static long long nanoseconds_of(double seconds) {
  const double nanoseconds_per_second = 1e9;
  return (long long)(seconds * nanoseconds_per_second);
}

/* Through integers, since the program's locale may write a decimal comma. */
static void add_time(tn_text *event, const char *key, long long nanoseconds) {
  tn_text_printf(event, ",\"%s\":%lld.%03lld", key, nanoseconds / NANOSECONDS_PER_MICROSECOND,
                 nanoseconds % NANOSECONDS_PER_MICROSECOND);
}

static void add_name(tn_text *event, tn_trace_kind kind, const char *name) {
  tn_text_printf(event, ",\"cat\":\"%s\",\"name\":", tn_trace_kind_name(kind));
  tn_text_add_json(event, name);
}

static void add_metadata(tn_timeline *timeline, const char *key, long lane, const char *value) {
  tn_text *event = start_event(timeline, 'M', lane);
  tn_text_printf(event, ",\"name\":\"%s\",\"args\":{\"name\":", key);
  tn_text_add_json(event, value);
  tn_text_add(event, "}}");
  finish_event(timeline);
}

void tn_timeline_name_lane(tn_timeline *timeline, long lane, const char *name) {
  add_metadata(timeline, "thread_name", lane, name);
}

void tn_timeline_add(tn_timeline *timeline, const tn_activity *activity, const tn_interval *interval) {
  tn_text *event = start_event(timeline, 'X', interval->lane);
  add_time(event, "ts", nanoseconds_of(interval->start_seconds));
  add_time(event, "dur", nanoseconds_of(interval->stop_seconds) - nanoseconds_of(interval->start_seconds));
  add_name(event, activity->kind, activity->name);
  tn_text_add(event, ",\"args\":{");
  const tenon_shape *shape = activity->shape;
  if (shape) {
    tn_text_printf(event, "\"grid\":[%zu,%zu,%zu],\"block\":[%zu,%zu,%zu]", shape->grid.x, shape->grid.y, shape->grid.z,
                   shape->block.x, shape->block.y, shape->block.z);
  } else if (activity->bytes) {
    tn_text_printf(event, "\"bytes\":%zu", activity->bytes);
  }
  if (interval->is_untimed) tn_text_printf(event, "%s\"untimed\":true", shape || activity->bytes ? "," : "");
  tn_text_add(event, "}}");
  finish_event(timeline);
}

void tn_timeline_add_edge(tn_timeline *timeline, const char *name, long lane, double seconds) {
  tn_text *event = start_event(timeline, name ? 'B' : 'E', lane);
  add_time(event, "ts", nanoseconds_of(seconds));
  if (name) add_name(event, TN_TRACE_RANGE, name);
  tn_text_add(event, "}");
  finish_event(timeline);
}

/* A file system without flock only loses the guard against another process. */
static int take_file(int descriptor) {
  struct stat status;
  if (fstat(descriptor, &status) != 0) return errno;
  if (!S_ISREG(status.st_mode)) return ESPIPE;
  if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return EWOULDBLOCK;
  return ftruncate(descriptor, 0) == 0 ? 0 : errno;
}

int tn_timeline_open(tn_timeline *timeline, const char *path, const char *process_name) {
  *timeline = (tn_timeline){.path = strdup(path), .process = getpid()};
  if (!timeline->path) return ENOMEM;
  timeline->descriptor = tn_descriptor_open(path, O_WRONLY | O_CREAT | O_NONBLOCK, DEFFILEMODE);
  timeline->error = timeline->descriptor < 0 ? errno : take_file(timeline->descriptor);
  add_metadata(timeline, "process_name", timeline->process, process_name);
  tn_timeline_flush(timeline);
  const int error = timeline->error;
  if (error) tn_timeline_close(timeline);
  return error;
}

void tn_timeline_close(tn_timeline *timeline) {
  if (timeline->path && timeline->descriptor >= 0) close(timeline->descriptor);
  free(timeline->path);
  tn_text_free(&timeline->unwritten);
  tn_text_free(&timeline->event);
  *timeline = (tn_timeline){0};
}
