/* The backends that a static build has linked in. */
#ifndef TN_PLUGIN_BUILTIN_H
#define TN_PLUGIN_BUILTIN_H

#include <ltdl.h>

#include "support/text.h"

/* What libltdl calls the backend `name`; NULL if it is not linked in. */
const char *tn_builtin_find(const char *name);

/* Adds their names to a list. */
void tn_builtin_list(tn_text *names);

/* Opens what tn_builtin_find gave, once libltdl has started. NULL on failure. */
lt_dlhandle tn_builtin_open(const char *archive);

#endif
