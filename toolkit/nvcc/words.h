/* Strings and lists of them, for command lines.
 *
 * The driver is a short process: what is allocated here lasts until it ends, and any error ends it. */
#ifndef TN_NVCC_WORDS_H
#define TN_NVCC_WORDS_H

#include "support/text.h"

/* Starts zeroed. `items` ends with NULL, unless it is NULL itself. */
typedef struct {
  const char **items;
  size_t count, capacity;
} tn_words;

_Noreturn void tn_fatal(const char *format, ...) TN_PRINTF(1);

const char *tn_string(const char *format, ...) TN_PRINTF(1);

/* Takes the contents of `text`, and zeroes it. */
const char *tn_string_from(tn_text *text);

/* The whole file, with a zero after it. `bytes` may be NULL. */
const char *tn_contents_of(const char *path, size_t *bytes);

void tn_add(tn_words *words, const char *word);
void tn_add_pair(tn_words *words, const char *first, const char *second);
void tn_add_all(tn_words *words, const tn_words *more);
bool tn_has(const tn_words *words, const char *word);

/* Adds each piece of `text` between any of `separators`, but for empty ones. */
void tn_add_split(tn_words *words, const char *text, const char *separators);

/* Adds the words that a shell would make of `text`, but expands nothing. */
void tn_add_unquoted(tn_words *words, const char *text);

/* The word as a shell would need it. */
const char *tn_quoted(const char *word);

/* Whether `word` fits one of the shell patterns in `patterns`, which spaces separate. */
bool tn_matches(const char *word, const char *patterns);

#endif
