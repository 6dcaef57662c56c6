/* Each allocation fails in turn while a configuration is read. AddressSanitizer's pass finds any leak. */
#include <errno.h>

#include "t/config/sample.h"

void *__real_calloc(size_t count, size_t bytes);
void *__real_realloc(void *memory, size_t bytes);
char *__real_strdup(const char *text);
void *__wrap_calloc(size_t count, size_t bytes);
void *__wrap_realloc(void *memory, size_t bytes);
char *__wrap_strdup(const char *text);

static size_t countdown; /* the allocation that takes it from 1 to 0 fails */

static bool fails(void) {
  if (!countdown || --countdown) return false;
  errno = ENOMEM;
  return true;
}

void *__wrap_calloc(size_t count, size_t bytes) { return fails() ? NULL : __real_calloc(count, bytes); }
void *__wrap_realloc(void *memory, size_t bytes) { return fails() ? NULL : __real_realloc(memory, bytes); }
char *__wrap_strdup(const char *text) { return fails() ? NULL : __real_strdup(text); }

static void each_failed_allocation_is_reported(void) {
  const char *here = sample_enter();
  tap_write_file(here, "home/.config/tenon/tenon.conf", "log = off\ncache_size = 2G");
  sample_write("backend = cuda, toy\n[toy]\nthreads = 8\nstyle = on\ndump = ~/x\nfolders = a:$HOME\n");
  setenv("TENON_TOY_COMPILER", "bin/c++", 1);
  for (size_t failing = 1;; failing++) {
    countdown = failing;
    tenon_status status = sample_read(":1 flags='-a -b'");
    bool was_reached = !countdown;
    countdown = 0;
    EXPECT_THAT(status == (was_reached ? TENON_ERR_NO_MEMORY : TENON_OK), "allocation %zu gave %s", failing,
                tenon_status_name(status));
    if (was_reached) continue;
    EXPECT(failing > 50);
    return;
  }
}

TAP_MAIN(TAP_CASE(each_failed_allocation_is_reported))
