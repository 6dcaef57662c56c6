/* Each thread's drafted and published messages. */
#include "core/base/error.h"

#include <pthread.h>
#include <stdlib.h>

typedef struct {
  char *draft, *published; /* NULL where memory ran out */
  bool has_failed;
} messages;

static const char NO_ROOM[] = "the host is out of memory, even for this message";

static _Thread_local messages mine;
static pthread_key_t cleanup_key;
static bool has_cleanup_key;

static void free_messages(void *unused) {
  (void)unused;
  free(mine.draft);
  free(mine.published);
  mine = (messages){0};
}

static void create_cleanup_key(void) { has_cleanup_key = pthread_key_create(&cleanup_key, free_messages) == 0; }

static void replace(char **slot, char *message) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, create_cleanup_key);
  if (has_cleanup_key) pthread_setspecific(cleanup_key, &mine);
  free(*slot);
  *slot = message;
}

__attribute__((format(printf, 1, 0))) static void draft(const char *format, va_list values) {
  tn_text text = {0};
  tn_text_vprintf(&text, format, values);
  replace(&mine.draft, tn_text_take(&text));
}

void tn_draft(const char *format, ...) {
  va_list values;
  va_start(values, format);
  draft(format, values);
  va_end(values);
}

tenon_status tn_fail_for_plugin(tenon_status status, const char *format, ...) {
  va_list values;
  va_start(values, format);
  draft(format, values);
  va_end(values);
  return status;
}

const char *tn_reason(void) { return mine.draft ? mine.draft : NO_ROOM; }

void tn_publish(const char *call) {
  replace(&mine.published, tn_format("%s: %s", call, tn_reason()));
  mine.has_failed = true;
}

const char *tenon_last_error(void) {
  if (mine.published) return mine.published;
  return mine.has_failed ? NO_ROOM : "";
}

void tenon_set_last_error(const char *message) {
  replace(&mine.published, tn_format("%s", message ? message : ""));
  mine.has_failed = true;
}

const char *tenon_status_name(tenon_status status) {
#define NAMED(constant) [constant] = #constant
  static const char *const names[] = {
      NAMED(TENON_OK),          NAMED(TENON_ERR_INVALID),   NAMED(TENON_ERR_NO_MEMORY), NAMED(TENON_ERR_UNSUPPORTED),
      NAMED(TENON_ERR_CONFIG),  NAMED(TENON_ERR_NO_DEVICE), NAMED(TENON_ERR_COMPILE),   NAMED(TENON_ERR_NOT_FOUND),
      NAMED(TENON_ERR_LAUNCH),  NAMED(TENON_ERR_FAULT),     NAMED(TENON_ERR_TIMEOUT),   NAMED(TENON_ERR_IO),
      NAMED(TENON_ERR_BACKEND),
  };
#undef NAMED
  return (size_t)status < TN_COUNT(names) ? names[status] : "an unknown tenon_status";
}
