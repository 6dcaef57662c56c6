/* Preprocessed C++ as a list of tokens, which can be edited and printed with every line where it was. */
#include "backends/cpu/compile/tokens.h"

#include <stdlib.h>
#include <string.h>

#include "backends/cpu/compile/workspace.h"

enum { END_TOKENS = 4, FIRST_NON_ASCII = 0x80, RAW_DELIMITER_LIMIT = 16 };

static bool is_word_byte(char byte) {
  return tn_is_word_byte(byte) || byte == '$' || (unsigned char)byte >= FIRST_NON_ASCII;
}

static bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

static char *end_of_quoted(char *at) {
  char quote = *at++;
  while (*at && *at != quote && *at != '\n') at += at[0] == '\\' && at[1] && at[1] != '\n' ? 2 : 1;
  return at + (*at == quote);
}

/* `at` is the quote of R"delimiter(...)delimiter". */
static char *end_of_raw(char *at) {
  const char *delimiter = at + 1;
  size_t length = strcspn(delimiter, "(");
  if (length > RAW_DELIMITER_LIMIT) return end_of_quoted(at);
  for (char *close = at; (close = strchr(close + 1, ')'));) {
    if (strncmp(close + 1, delimiter, length) == 0 && close[length + 1] == '"') return close + length + 2;
  }
  return end_of_quoted(at);
}

static char *end_of_number(char *at) {
  while (is_word_byte(*at) || *at == '.' || (*at == '\'' && is_word_byte(at[1]))) at++;
  return at;
}

static char *end_of_token(char *at, tn_token_kind *kind) {
  *kind = TN_TOKEN_LITERAL;
  if (is_digit(*at)) return end_of_number(at);
  if (*at == '"' || *at == '\'') return end_of_quoted(at);
  char *end = at;
  while (is_word_byte(*end)) end++;
  if (*end == '"' && end[-1] == 'R' && end - at <= 3) return end_of_raw(end);
  *kind = end > at ? TN_TOKEN_WORD : TN_TOKEN_MARK;
  return end > at ? end : at + 1;
}

/* A line marker or a pragma. Returns the end of its line. */
static char *read_directive(char *at, bool *is_tenons) {
  size_t length = strcspn(at, "\n");
  const char *file = memchr(at, '"', length);
  if (tn_starts_with(at, "# ") && file) *is_tenons = tn_starts_with(file + 1, TN_CPU_DIALECT_FOLDER);
  /* clang would act on an unroll count whose macros have not been expanded. */
  if (tn_starts_with(at, "#pragma unroll") || tn_starts_with(at, "#pragma nv_")) memset(at, ' ', length);
  return at + length;
}

bool tn_tokens_read(char *text, tn_tokens *tokens) {
  *tokens = (tn_tokens){0};
  tn_token token = {.text = text};
  tn_text_add_bytes(&tokens->storage, &token, sizeof token);
  char *at = text;
  for (bool starts_line = true; *at;) {
    if (*at == '#' && starts_line) {
      at = read_directive(at, &token.is_tenons);
    } else if (*at == ' ' || (*at >= '\t' && *at <= '\r')) {
      starts_line = *at++ == '\n' || starts_line;
    } else {
      starts_line = false;
      token.text = at;
      at = end_of_token(at, &token.kind);
      token.bytes = (uint32_t)(at - token.text);
      tn_text_add_bytes(&tokens->storage, &token, sizeof token);
    }
  }
  for (int i = 0; i < END_TOKENS; i++) tn_text_add_bytes(&tokens->storage, &(tn_token){.text = at}, sizeof token);
  if (tokens->storage.failed) return false;
  tn_token *all = (void *)tokens->storage.data;
  tokens->first = all + 1;
  tokens->end = all + tokens->storage.bytes / sizeof token - END_TOKENS;
  return true;
}

void tn_tokens_free(tn_tokens *tokens) {
  char **owned = (void *)tokens->owned.data;
  for (size_t i = 0; i < tokens->owned.bytes / sizeof *owned; i++) free(owned[i]);
  tn_text_free(&tokens->owned);
  tn_text_free(&tokens->storage);
}

const char *tn_tokens_own(tn_tokens *tokens, tn_text *text) {
  char *string = tn_text_take(text);
  if (!string) tokens->owned.failed = true;
  tn_text_add_bytes(&tokens->owned, &string, sizeof string);
  if (!tokens->owned.failed) return string;
  free(string);
  return NULL;
}

bool tn_token_is(const tn_token *token, const char *text) {
  return token->text[0] == text[0] && strncmp(token->text, text, token->bytes) == 0 && text[token->bytes] == '\0';
}

bool tn_token_is_any(const tn_token *token, const char *texts) {
  for (const char *at = texts; token->bytes && (at = strchr(at, *token->text)); at++) {
    if ((at > texts && at[-1] != ' ') || strncmp(at, token->text, token->bytes) != 0) continue;
    if (at[token->bytes] == ' ' || at[token->bytes] == '\0') return true;
  }
  return false;
}

bool tn_token_is_mark(const tn_token *token, const char *any_of) {
  return token->kind == TN_TOKEN_MARK && strchr(any_of, *token->text);
}

bool tn_token_is_same(const tn_token *token, const tn_token *other) {
  return other && token->bytes == other->bytes && memcmp(token->text, other->text, token->bytes) == 0;
}

bool tn_token_is_assignment(const tn_token *token) {
  return tn_token_is_mark(token, "=") && token->text[1] != '=' && !strchr("=!<>", token->text[-1]);
}

void tn_token_add(tn_text *text, const tn_token *first, const tn_token *end) {
  for (; first < end; first++) tn_text_printf(text, "%.*s ", (int)first->bytes, first->text);
}

tn_token *tn_token_skip(tn_token *token) {
  for (long depth = 0; token->kind != TN_TOKEN_END;) {
    depth += tn_token_is_mark(token, "([{") - tn_token_is_mark(token, ")]}");
    token++;
    if (depth <= 0) break;
  }
  return token;
}

void tn_tokens_print(const tn_token *first, const tn_token *end, bool for_survey, tn_text *out) {
  for (const tn_token *token = first; token < end; token++) {
    const char *gap = token[-1].text + token[-1].bytes;
    size_t gap_bytes = (size_t)(token->text - gap);
    if (!token->is_dropped || memchr(gap, '\n', gap_bytes)) tn_text_add_bytes(out, gap, gap_bytes);
    if (token->is_dropped) continue;

    const char *instead = token->instead;
    if (!instead && for_survey) instead = token->in_survey;
    if (token->before) tn_text_add(out, token->before);
    tn_text_add_bytes(out, instead ? instead : token->text, instead ? strlen(instead) : token->bytes);
    if (token->after) tn_text_add(out, token->after);
  }
}
