/* Strings and lists of them, for command lines. */
#include "toolkit/nvcc/words.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/file.h"

enum { FIRST_CAPACITY = 16, PATTERN_BYTES = 64 };

void tn_fatal(const char *format, ...) {
  va_list values;
  va_start(values, format);
  fputs("tenon-nvcc: ", stderr);
  vfprintf(stderr, format, values);
  fputc('\n', stderr);
  va_end(values);
  exit(EXIT_FAILURE);
}

/* Every block stays on one chain, so that a leak checker finds it. */
static void *keep(void *block) {
  static struct kept {
    struct kept *next;
    void *block;
  } *volatile chain;
  struct kept *link = malloc(sizeof *link);
  if (!block || !link) tn_fatal("out of memory");
  *link = (struct kept){chain, block};
  chain = link;
  return block;
}

const char *tn_string_from(tn_text *text) {
  tn_text_add(text, "");
  return keep(tn_text_take(text));
}

const char *tn_string(const char *format, ...) {
  tn_text text = {0};
  va_list values;
  va_start(values, format);
  tn_text_vprintf(&text, format, values);
  va_end(values);
  return tn_string_from(&text);
}

const char *tn_contents_of(const char *path, size_t *bytes) {
  tn_text text = {0};
  const int error = tn_file_read(path, SIZE_MAX, &text);
  if (bytes) *bytes = text.bytes;
  const char *contents = tn_string_from(&text);
  if (error) tn_fatal("cannot read %s: %s", path, strerror(error));
  return contents;
}

void tn_add(tn_words *words, const char *word) {
  if (words->count + 1 >= words->capacity) {
    words->capacity = words->capacity ? 2 * words->capacity : FIRST_CAPACITY;
    const char **items = keep(calloc(words->capacity, sizeof *items));
    if (words->count) memcpy(items, words->items, words->count * sizeof *items);
    words->items = items;
  }
  words->items[words->count++] = word;
}

void tn_add_pair(tn_words *words, const char *first, const char *second) {
  tn_add(words, first);
  tn_add(words, second);
}

void tn_add_all(tn_words *words, const tn_words *more) {
  for (size_t i = 0; i < more->count; i++) tn_add(words, more->items[i]);
}

bool tn_has(const tn_words *words, const char *word) {
  for (size_t i = 0; i < words->count; i++) {
    if (strcmp(words->items[i], word) == 0) return true;
  }
  return false;
}

void tn_add_split(tn_words *words, const char *text, const char *separators) {
  while (text && *(text += strspn(text, separators))) {
    const size_t bytes = strcspn(text, separators);
    tn_add(words, keep(strndup(text, bytes)));
    text += bytes;
  }
}

/* Returns the end of the word that starts at `next`. */
static const char *unquote(const char *next, tn_text *word) {
  char quote = '\0';
  for (; *next && (quote || !isspace((unsigned char)*next)); next++) {
    if (*next == quote) {
      quote = '\0';
    } else if (!quote && (*next == '"' || *next == '\'')) {
      quote = *next;
    } else {
      const bool escapes = *next == '\\' && next[1] && (!quote || (quote == '"' && strchr("\"\\$`", next[1])));
      if (escapes) next++;
      if (!escapes || *next != '\n') tn_text_add_bytes(word, next, 1);
    }
  }
  return next;
}

void tn_add_unquoted(tn_words *words, const char *text) {
  while (text && *text) {
    tn_text word = {0};
    text = isspace((unsigned char)*text) ? text + 1 : unquote(text, &word);
    if (word.bytes || word.failed) tn_add(words, tn_string_from(&word));
  }
}

const char *tn_quoted(const char *word) {
  const char *next = word;
  while (tn_is_word_byte(*next) || (*next && strchr("+,-./:=@", *next))) next++;
  if (*word && !*next) return word;
  tn_text text = {0};
  tn_text_add(&text, "\"");
  for (next = word; *next; next++) tn_text_printf(&text, "%s%c", strchr("\"\\$`", *next) ? "\\" : "", *next);
  tn_text_add(&text, "\"");
  return tn_string_from(&text);
}

bool tn_matches(const char *word, const char *patterns) {
  while (*(patterns += strspn(patterns, " "))) {
    char pattern[PATTERN_BYTES];
    const size_t bytes = strcspn(patterns, " ");
    snprintf(pattern, sizeof pattern, "%.*s", (int)bytes, patterns);
    if (fnmatch(pattern, word, 0) == 0) return true;
    patterns += bytes;
  }
  return false;
}
