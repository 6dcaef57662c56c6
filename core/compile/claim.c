/* Agreeing on who compiles an entry. */
#include "core/compile/claim.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/clock.h"
#include "support/descriptor.h"
#include "support/text.h"
#include "support/thread.h"

/* File systems may keep whole seconds only, so silence must last well over one. */
static const double SILENCE_SECONDS = 2.5;
enum { BEAT_NANOSECONDS = 250000000, SECOND_NANOSECONDS = 1000000000, POLL_MICROSECONDS = 20000, STALE_SECONDS = 60 };

static void *beat(void *argument) {
  tn_claim *claim = argument;
  for (;;) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + BEAT_NANOSECONDS) / SECOND_NANOSECONDS;
    until.tv_nsec = (until.tv_nsec + BEAT_NANOSECONDS) % SECOND_NANOSECONDS;
    if (sem_timedwait(&claim->released, &until) == 0) return NULL;
    futimens(claim->descriptor, NULL);
  }
}

/* Opening the file makes NFS fetch its attributes anew. */
static bool look_at(const char *path, struct stat *status) {
  int descriptor = tn_descriptor_open(path, O_RDONLY | O_NONBLOCK, 0);
  if (descriptor < 0) return errno != ENOENT && lstat(path, status) == 0;
  bool seen = fstat(descriptor, status) == 0;
  close(descriptor);
  return seen;
}

static bool is_same_beat(const struct stat *first, const struct stat *second) {
  return first->st_ino == second->st_ino && first->st_mtim.tv_sec == second->st_mtim.tv_sec &&
         first->st_mtim.tv_nsec == second->st_mtim.tv_nsec;
}

/* False if the claim is still there, and waiting longer will not help. */
static bool outlast_holder(const char *path, double timeout_seconds) {
  const double start = tn_now_seconds();
  double last_beat = start;
  struct stat before = {0};
  for (struct stat now; look_at(path, &now); before = now) {
    if (!is_same_beat(&before, &now)) last_beat = tn_now_seconds();
    if (tn_now_seconds() - last_beat > SILENCE_SECONDS || time(NULL) - now.st_mtime > STALE_SECONDS) {
      return unlink(path) == 0 || errno == ENOENT;
    }
    if (tn_now_seconds() - start > timeout_seconds) return false;
    usleep(POLL_MICROSECONDS);
  }
  return true;
}

bool tn_claim_take(const char *entry_path, double timeout_seconds, tn_claim *claim) {
  if (!claim->path) claim->path = tn_format("%s.claim", entry_path);
  if (!claim->path) return true;
  claim->descriptor = tn_descriptor_open(claim->path, O_WRONLY | O_CREAT | O_EXCL, DEFFILEMODE);
  if (claim->descriptor < 0) return errno != EEXIST || !outlast_holder(claim->path, timeout_seconds);

  claim->held = true;
  sem_init(&claim->released, 0, 0);
  claim->beating = tn_thread_start(&claim->heart, beat, claim) == 0;
  return true;
}

void tn_claim_release(tn_claim *claim) {
  if (claim->held) {
    sem_post(&claim->released);
    if (claim->beating) pthread_join(claim->heart, NULL);
    sem_destroy(&claim->released);
    close(claim->descriptor);
    unlink(claim->path);
  }
  free(claim->path);
  *claim = (tn_claim){0};
}
