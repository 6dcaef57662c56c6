/* A kernel's source with every header of the user's that it may include, made to need no file. */
#ifndef TN_TOOLS_EMBED_BUNDLE_H
#define TN_TOOLS_EMBED_BUNDLE_H

#include "support/text.h"

typedef struct bundled_file {
  char *name;      /* by which the others include it */
  char *path;      /* NULL if it only stands for another, under the name that a macro holds */
  char *real_path; /* likewise */
  char *original;  /* the text as it was read */
  tn_text text;    /* with its includes renamed */
  struct bundled_file *next;
} bundled_file;

typedef struct {
  bundled_file *source; /* the headers follow it */
  size_t header_count;
  char *const *options; /* as for a module */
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
