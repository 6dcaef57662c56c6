/* Preprocessed C++ as a list of tokens, which can be edited and printed with every line where it was. */
#ifndef TN_CPU_COMPILE_TOKENS_H
#define TN_CPU_COMPILE_TOKENS_H

#include <stdint.h>

#include "support/text.h"

typedef enum {
  TN_TOKEN_END, /* one stands before the first token, and a few after the last, so looking around needs no check */
  TN_TOKEN_WORD,
  TN_TOKEN_LITERAL,
  TN_TOKEN_MARK /* one character of punctuation */
} tn_token_kind;

typedef struct {
  const char *text;
  uint32_t bytes;
  tn_token_kind kind;
  bool is_tenons; /* it comes from a file of the dialect */
  bool is_dropped;
  /* What gets printed. NULL is nothing, or for `instead` the token itself. */
  const char *before, *instead, *after;
  const char *in_survey; /* stands in for the token there */
} tn_token;

typedef struct {
  tn_text storage;
  tn_text owned; /* the pointers to the strings that edits allocated */
  tn_token *first, *end;
} tn_tokens;

/* The tokens point into `text`, in which it blanks the pragmas that only nvcc knows. False if memory ran out. */
bool tn_tokens_read(char *text, tn_tokens *tokens);
void tn_tokens_free(tn_tokens *tokens);

/* Takes the text, and keeps it as long as the tokens. If memory runs out, it is NULL and `owned` has failed. */
const char *tn_tokens_own(tn_tokens *tokens, tn_text *text);

bool tn_token_is(const tn_token *token, const char *text);
bool tn_token_is_any(const tn_token *token, const char *texts); /* separated by spaces */
bool tn_token_is_mark(const tn_token *token, const char *any_of);
bool tn_token_is_same(const tn_token *token, const tn_token *other); /* `other` may be NULL */
bool tn_token_is_assignment(const tn_token *token);                  /* an = that is no part of a comparison */

/* Appends the tokens as the source has them, with a space after each. */
void tn_token_add(tn_text *text, const tn_token *first, const tn_token *end);

/* The token after this one, or after the bracket that closes it. */
tn_token *tn_token_skip(tn_token *token);

/* Prints from `first` up to `end`, with the spaces and line markers before each token. */
void tn_tokens_print(const tn_token *first, const tn_token *end, bool for_survey, tn_text *out);

#endif
