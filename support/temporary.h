/* A private folder for a while, and the files in it. A function that returns int returns 0 or an errno value.
 *
 * Nothing here allocates, so the folder still goes when the heap has run out. */
#ifndef TN_SUPPORT_TEMPORARY_H
#define TN_SUPPORT_TEMPORARY_H

#include <stddef.h>

#define TN_TEMPORARY_PLACES "TMPDIR, /tmp, /dev/shm or /var/tmp"

/* Makes it under the first of those places that allows it. After a failure `folder` is "". */
int tn_temporary_create(char *folder, size_t folder_bytes);

/* Writes the file, and the folders between `folder` and it. Of two files with one name, the first stays. */
int tn_temporary_write(const char *folder, const char *name, const void *data, size_t bytes);

/* Removes it with all that it holds. */
void tn_temporary_remove(const char *folder);

#endif
