/* Listing every name of a header that a preprocessor could look up for a set of texts, with no compiler.
 *
 * The list is a superset, whatever is defined: no condition is evaluated, a line that looks like a directive counts
 * inside a comment or a string too, and a macro stands for all its definitions at once. An operand that is not a
 * literal name can only become one of the literals in the macros that it reaches, with the words of a <name> replaced
 * by their definitions. Where a macro could build a name in any other way, that is reported. The operands are those of
 * #include and its kin, and the arguments of
 * __has_include and of each macro that passes its own on to it.
 *
 * One case is out of reach: a query whose own name is pasted together, of a header whose name is computed too.
 *
 * The caller looks each name up, adds the text of what it finds, and goes on until the scan has no more names. */
#ifndef TN_SUPPORT_DIRECTIVES_H
#define TN_SUPPORT_DIRECTIVES_H

#include <stdbool.h>
#include <stddef.h>

typedef struct tn_scan tn_scan;

typedef struct {
  const char *name; /* not terminated, and between its quotes or brackets; lives as long as the scan */
  int name_bytes;
  bool is_computed; /* only a preprocessor can tell the header: `name` is the macro that computes it */
  bool is_included; /* it stands in an #include as it is, and is not a macro's or a query's */
  bool is_local;    /* it may be found in `folder` or beside the source, and not only in the -I folders */
  bool is_repeated; /* it has been listed before, so only `folder` can give anything new */
  void *folder;     /* of the text that asks */
  void *file;       /* of the text that holds the name, or uses the macro */
  size_t offset;    /* in that text; exact unless a backslash has continued the line before it */
} tn_lookup;

/* NULL if memory ran out. */
tn_scan *tn_scan_create(void);

/* Copies the text. `file` and `folder` are the caller's, and only come back in lookups; the texts of a folder share
 * one pointer. */
void tn_scan_add(tn_scan *scan, const char *text, size_t bytes, void *file, void *folder);

/* Adds what a -D option defines: "NAME" or "NAME=VALUE". */
void tn_scan_add_define(tn_scan *scan, const char *option);

/* False when there are no more. The order depends only on the texts and on the order of the calls. */
bool tn_scan_next(tn_scan *scan, tn_lookup *lookup);

/* Frees the scan. False if memory ran out on the way, so that names may be missing. */
bool tn_scan_finish(tn_scan *scan);

#endif
