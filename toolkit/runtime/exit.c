/* The wait for queued work when the program exits. */
#include <time.h>
#include "support/clock.h"
#include "toolkit/runtime/internal.h"

enum { EXIT_WAIT_SECONDS = 10, POLL_NANOSECONDS = 200000 };

/* CUDA does not wait at exit, so a program may leave a kernel that never ends. */
static bool finishes_in_time(tn_device *device) {
  const double deadline_seconds = tn_now_seconds() + EXIT_WAIT_SECONDS;
  while (!tn_streams_are_done(device)) {
    if (tn_now_seconds() > deadline_seconds) return false;
    nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
  }
  return true;
}

void tn_finish_at_exit(void) {
  static atomic_bool has_given_up;
  tn_is_exiting = true;
  for (int i = 0; i < tn_device_count && !has_given_up; i++) {
    tn_device *device = &tn_devices[i];
    if (!device->handle || device->fault) continue;
    if (!finishes_in_time(device)) {
      has_given_up = true;
      tn_complain("the program is exiting with kernels still running, and does not wait for them any longer");
    } else if (tenon_device_sync(device->handle) == TENON_ERR_FAULT) {
      (void)tn_translate(device, TENON_ERR_FAULT);
    }
  }
}
