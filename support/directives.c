/* Finding the preprocessor's directives that name a header. */
#include "support/directives.h"

#include <string.h>

#include "support/text.h"

static const char BLANKS[] = " \t\f\v\r";

void tn_splice_lines(char *text) {
  char *out = text;
  for (const char *in = text; *in; in++) {
    const char *after = *in == '\\' ? in + 1 + strspn(in + 1, BLANKS) : NULL;
    if (after && *after == '\n') {
      in = after;
    } else {
      *out++ = *in;
    }
  }
  *out = '\0';
}

static const char *past_blanks(const char *at) {
  for (;;) {
    at += strspn(at, BLANKS);
    const char *end = tn_starts_with(at, "/*") ? strstr(at + 2, "*/") : NULL;
    if (!end) return at;
    at = end + 2;
  }
}

static const char *past_word(const char *at) {
  while (tn_is_word_byte(*at)) at++;
  return at;
}

static tn_operand read_operand(const char *at) {
  at = past_blanks(at);
  if (*at == '"' || *at == '<') {
    return (tn_operand){TN_NAMES_FILE, at + 1, strcspn(at + 1, *at == '"' ? "\"\n" : ">\n")};
  }
  const char *end = past_word(at);
  return (tn_operand){end > at ? TN_NAMES_MACRO : TN_NAMES_UNKNOWN, at, (size_t)(end - at)};
}

/* Whether # comes before `word`: as itself, as %:, or perhaps before a comment. */
static bool follows_hash(const char *text, const char *word) {
  while (word > text && strchr(BLANKS, word[-1])) word--;
  if (word > text && word[-1] == '#') return true;
  return word - text >= 2 && (tn_starts_with(word - 2, "%:") || tn_starts_with(word - 2, "*/"));
}

bool tn_next_include(const char *text, const char **cursor, tn_operand *operand) {
  static const char QUERY[] = "__has_";
  for (const char *word = NULL; (word = strstr(*cursor, "include"));) {
    *cursor = past_word(word);
    bool is_query = (size_t)(word - text) >= strlen(QUERY) && tn_starts_with(word - strlen(QUERY), QUERY);
    if (!is_query && !follows_hash(text, word)) continue;
    const char *at = past_blanks(*cursor);
    *operand = read_operand(at + (is_query && *at == '('));
    if (operand->kind != TN_NAMES_UNKNOWN) return true;
  }
  return false;
}

bool tn_next_definition(const char *text, const char **cursor, tn_operand macro, tn_operand *operand) {
  for (const char *word = NULL; (word = strstr(*cursor, "define"));) {
    *cursor = past_word(word);
    if (!follows_hash(text, word)) continue;
    tn_operand defined = read_operand(*cursor);
    if (defined.kind != TN_NAMES_MACRO || defined.bytes != macro.bytes) continue;
    if (memcmp(defined.name, macro.name, macro.bytes) != 0) continue;
    *operand = read_operand(defined.name + defined.bytes);
    /* A word that more follows may be pasted or called: only the preprocessor knows what it becomes. */
    if (operand->kind == TN_NAMES_MACRO && !strchr("\n/", *past_blanks(operand->name + operand->bytes))) {
      operand->kind = TN_NAMES_UNKNOWN;
    }
    return true;
  }
  return false;
}
