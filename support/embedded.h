/* Files that build-aux/embed.sh compiles into a library. */
#ifndef TN_SUPPORT_EMBEDDED_H
#define TN_SUPPORT_EMBEDDED_H

#include <tenon/module.h>

typedef struct {
  const tenon_header *files;
  size_t count;
  const char *digest; /* of the files, and of the sources that were named beside them */
} tn_embedded;

#endif
