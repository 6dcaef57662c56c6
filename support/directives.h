/* Finding the preprocessor's directives that name a header.
 *
 * Conditions, comments and strings are not followed, so these find all that a compiler would, and perhaps more. */
#ifndef TN_SUPPORT_DIRECTIVES_H
#define TN_SUPPORT_DIRECTIVES_H

#include <stdbool.h>
#include <stddef.h>

/* What follows #include, __has_include or the name in a #define. */
typedef struct {
  enum { TN_NAMES_FILE, TN_NAMES_MACRO, TN_NAMES_UNKNOWN } kind;
  const char *name; /* without its quotes, and not terminated */
  size_t bytes;
} tn_operand;

/* Joins the lines that end in a backslash, in place. The other functions take text that has been through it. */
void tn_splice_lines(char *text);

/* Each finds the next at or after `*cursor`, which starts as `text`, and moves the cursor past it. */
bool tn_next_include(const char *text, const char **cursor, tn_operand *operand);
bool tn_next_definition(const char *text, const char **cursor, tn_operand macro, tn_operand *operand);

#endif
