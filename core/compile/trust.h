/* Whether others could have put code in a cache that the user did not name.
 *
 * An entry counts if it belongs to the user or to root, and only its owner may write to it. That is asked of the open
 * file, so no renaming gets past it. The same is asked of the folder and of those above it, up to the home. */
#ifndef TN_COMPILE_TRUST_H
#define TN_COMPILE_TRUST_H

#include <stdbool.h>
#include <sys/stat.h>
#include <tenon/status.h>

bool tn_is_trusted_file(const struct stat *status);

/* Makes the folder if it is missing, so that it is trusted whatever the umask. From one of the user's own, it takes
 * away others' right to write. TENON_ERR_IO if it cannot be made, or still is not trusted. */
tenon_status tn_make_trusted_folder(const char *path);

#endif
