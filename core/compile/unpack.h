/* Turning the headers of an embedded source back into folders, so that a compiler searches them as it would have
 * searched the originals. support/bundle.h has their form. */
#ifndef TN_COMPILE_UNPACK_H
#define TN_COMPILE_UNPACK_H

#include "core/compile/job.h"
#include "support/temporary.h"

typedef struct {
  tenon_compile_job view; /* with the folders in place of those headers; points into the rest, and into the job */
  tn_temporary root;
  char *directory;
  char **include_dirs;
  tenon_header *headers;
} tn_unpacked;

/* Makes no folder for a job without such headers. The caller removes it, whatever the status. */
tenon_status tn_unpack(const tenon_compile_job *job, tn_unpacked *unpacked);
void tn_unpacked_remove(tn_unpacked *unpacked);

#endif
