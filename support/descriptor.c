/* Descriptors that are safe in any host process. */
#include "support/descriptor.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static int close_and_give(int descriptor, int result) {
  const int error = errno;
  close(descriptor);
  errno = error;
  return result;
}

int tn_descriptor_adopt(int descriptor) {
  if (descriptor < 0 || descriptor > STDERR_FILENO) return descriptor;
  return close_and_give(descriptor, fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
}

int tn_descriptor_open(const char *path, int flags, mode_t mode) {
  return tn_descriptor_adopt(open(path, flags | O_CLOEXEC | O_NOCTTY, mode));
}

int tn_descriptor_in_memory(const char *label, size_t bytes) {
  if ((errno = tn_check_file_size(bytes))) return -1;
  const int descriptor = tn_descriptor_adopt(memfd_create(label, MFD_CLOEXEC));
  if (descriptor < 0) return -1;
  const bool is_made = fchmod(descriptor, S_IRUSR | S_IWUSR) == 0 && ftruncate(descriptor, (off_t)bytes) == 0;
  return is_made ? descriptor : close_and_give(descriptor, -1);
}

/* /proc/PID/fd is the main thread's, and is empty once that has exited. */
void tn_descriptor_path(pid_t process, int descriptor, char path[TN_DESCRIPTOR_PATH_BYTES]) {
  (void)snprintf(path, TN_DESCRIPTOR_PATH_BYTES, "/proc/%d/task", (int)process);
  DIR *threads = opendir(path);
  struct stat link;
  (void)snprintf(path, TN_DESCRIPTOR_PATH_BYTES, "/proc/%d/fd/%d", (int)process, descriptor);
  for (const struct dirent *thread = NULL; threads && lstat(path, &link) != 0 && (thread = readdir(threads));) {
    const long number = strtol(thread->d_name, NULL, 10);
    if (number) (void)snprintf(path, TN_DESCRIPTOR_PATH_BYTES, "/proc/%ld/fd/%d", number, descriptor);
  }
  if (threads) closedir(threads);
}

int tn_check_file_size(size_t bytes) {
  struct rlimit limit;
  return getrlimit(RLIMIT_FSIZE, &limit) == 0 && bytes > limit.rlim_cur ? EFBIG : 0;
}
