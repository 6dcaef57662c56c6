/* A kernel's source, with a copy of as much of the user's folders as a compiler could see from it.
 *
 * gather.c looks up each name that the source may ask for, and keeps the folders, links and files on the way. They
 * become headers in the form of support/bundle.h, which formats.c prints. */
#ifndef TN_TOOLS_EMBED_BUNDLE_H
#define TN_TOOLS_EMBED_BUNDLE_H

#include <tenon/module.h>

#include "support/text.h"

typedef struct {
  const char *name, *text; /* of the source */
  tenon_header *headers;
  size_t header_count;
  const char **inputs; /* the path of each file that was read, the source's first */
  size_t input_count;
  char *const *options; /* as for a module */
  tn_text memory;       /* pointers to all that it owns */
} bundle;

/* Prints what is wrong, if it returns false. The caller frees the bundle either way. */
bool bundle_gather(bundle *all, const char *path, char *const *options);
void bundle_free(bundle *all);

/* Each adds the text of a file: a header that defines `name`, a Fortran module with a function `name`, or the rule by
 * which make knows when to write `target` again. */
void bundle_as_c(const bundle *all, const char *name, tn_text *out);
void bundle_as_fortran(const bundle *all, const char *name, tn_text *out);
void bundle_as_rule(const bundle *all, const char *target, tn_text *out);

#endif
