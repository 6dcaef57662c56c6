/* Descriptors that are safe in any host process. Each is closed on exec, and is never 0, 1 or 2, where it would get
 * what the application writes to a standard stream that it has closed. Failure is -1, with errno set. */
#ifndef TN_SUPPORT_DESCRIPTOR_H
#define TN_SUPPORT_DESCRIPTOR_H

#include <sys/types.h>

/* Takes a descriptor that has just been made, or -1. */
int tn_descriptor_adopt(int descriptor);

int tn_descriptor_open(const char *path, int flags, mode_t mode);

/* A nameless file of `bytes` zeros in memory, which only this user can open. */
int tn_descriptor_in_memory(const char *label, size_t bytes);

/* The path in /proc of another process's descriptor, by way of one of its threads that still runs. */
enum { TN_DESCRIPTOR_PATH_BYTES = 64 };
void tn_descriptor_path(pid_t process, int descriptor, char path[TN_DESCRIPTOR_PATH_BYTES]);

/* EFBIG if a file may not have this size, else 0. A write past the limit would end the process with SIGXFSZ. */
int tn_check_file_size(size_t bytes);

#endif
