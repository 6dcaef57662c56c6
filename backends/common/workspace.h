/* A private temporary folder, in which a compiler finds a job's headers as files. */
#ifndef TN_BACKENDS_COMMON_WORKSPACE_H
#define TN_BACKENDS_COMMON_WORKSPACE_H

#include <tenon/backend.h>

#include "support/temporary.h"

/* Makes the folder, as tn_temporary_create does, and writes the headers into it; of two with one name, the first.
 * Returns 0 or an errno value. The caller removes the folder in either case. */
int tn_workspace_create(const tenon_header *headers, size_t header_count, tn_temporary *folder);

/* Appends `source` behind a #line, so that messages and __FILE__ call it `name`. */
void tn_add_named_source(tn_text *text, const char *name, const char *source);

#endif
