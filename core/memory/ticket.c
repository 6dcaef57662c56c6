/* A ticket: the nameless file through which other processes find an exported allocation. */
#include "core/memory/ticket.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/error.h"
#include "support/file.h"

enum { NAME_BYTES = 128 };

static void spell_label(const tn_ticket_name *name, char label[NAME_BYTES]) {
  snprintf(label, NAME_BYTES, "tenon-ticket-%016" PRIx64 "%016" PRIx64, name->serial[0], name->serial[1]);
}

tenon_status tn_ticket_issue(tn_ticket *ticket) {
  tn_ticket_name *name = &ticket->name;
  if (getrandom(name->serial, sizeof name->serial, 0) != (ssize_t)sizeof name->serial) {
    return tn_fail(TENON_ERR_IO, "the system gives no random number to name the share: %s", strerror(errno));
  }
  char label[NAME_BYTES];
  spell_label(name, label);
  name->process = getpid();
  name->descriptor = memfd_create(label, MFD_CLOEXEC);
  int error = name->descriptor < 0 || fchmod(name->descriptor, S_IRUSR | S_IWUSR) != 0
                  ? errno
                  : tn_file_write_all(name->descriptor, ticket, sizeof *ticket);
  if (!error) return TENON_OK;
  if (name->descriptor >= 0) close(name->descriptor);
  return tn_fail(TENON_ERR_IO, "each exported allocation needs an open file (%s); see ulimit -n", strerror(error));
}

static tenon_status fail_as_stale(void) {
  return tn_fail(TENON_ERR_INVALID, "the share is stale: its memory was freed, or its process has ended");
}

static tenon_status fail_to_open(const char *path) {
  if (errno == ENOENT || errno == ESRCH) return fail_as_stale();
  if (errno != EACCES && errno != EPERM) return tn_fail(TENON_ERR_IO, "cannot open %s: %s", path, strerror(errno));
  return tn_fail(TENON_ERR_UNSUPPORTED, "%s is closed to this process; the exporter must be the same user's, %s", path,
                 "and not set-user-ID");
}

tenon_status tn_ticket_open(const tn_ticket_name *name, tn_ticket *ticket, int *descriptor_out) {
  char path[NAME_BYTES];
  char label[NAME_BYTES];
  char target[NAME_BYTES] = "";
  snprintf(path, sizeof path, "/proc/%" PRId32 "/fd/%" PRId32, name->process, name->descriptor);
  spell_label(name, label);
  /* The numbers may since have gone to some other file, which merely opening could disturb. */
  if (readlink(path, target, sizeof target - 1) < 0) return fail_to_open(path);
  if (!strstr(target, label)) return fail_as_stale();

  int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
  if (descriptor < 0) return fail_to_open(path);
  /* The lock comes first: if the ticket still reads well after it, the exporter has yet to look for holders. */
  if (flock(descriptor, LOCK_SH | LOCK_NB) != 0 ||
      pread(descriptor, ticket, sizeof *ticket, 0) != (ssize_t)sizeof *ticket ||
      memcmp(&ticket->name, name, sizeof *name) != 0) {
    close(descriptor);
    return fail_as_stale();
  }
  *descriptor_out = descriptor;
  return TENON_OK;
}

void tn_ticket_withdraw(int descriptor) {
  while (ftruncate(descriptor, 0) != 0 && errno == EINTR) continue;
}

bool tn_ticket_is_held(int descriptor) { return flock(descriptor, LOCK_EX | LOCK_NB) != 0; }
