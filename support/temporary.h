/* A private folder for a while, and the files in it. A function that returns int returns 0 or an errno value.
 *
 * Nothing here allocates, so the folder still goes when the heap has run out. */
#ifndef TN_SUPPORT_TEMPORARY_H
#define TN_SUPPORT_TEMPORARY_H

#include "support/spawn.h"

#define TN_TEMPORARY_PLACES "TMPDIR, /tmp, /dev/shm or /var/tmp"

enum { TN_TEMPORARY_PATH_BYTES = 1024 };

/* Starts zeroed. */
typedef struct {
  char path[TN_TEMPORARY_PATH_BYTES]; /* "" unless it exists */
  tn_guard guard;                     /* removes it if the process ends first */
} tn_temporary;

/* Makes it under the first of those places that allows it. */
int tn_temporary_create(tn_temporary *folder);

/* Writes the file, and the folders between `folder` and it. Of two files with one name, the first stays. */
int tn_temporary_write(const char *folder, const char *name, const void *data, size_t bytes);

/* Removes it, if it exists, with all that it holds. */
void tn_temporary_remove(tn_temporary *folder);

/* The same for any folder. */
void tn_remove_tree(const char *path);

#endif
