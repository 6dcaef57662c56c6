/* Leaves out the dialect's functions and types that nothing names, as parsing them is most of a small kernel's build.
 */
#include "backends/cpu/compile/prune.h"

#include <stdlib.h>
#include <string.h>

enum { BUCKETS = 2048, HASH_MULTIPLIER = 31, FEWEST_TOKENS = 4 };

typedef struct declaration {
  tn_token *first, *end;
  const tn_token *name;
  struct declaration *next; /* in its bucket while it is dropped, and then among those to read */
} declaration;

typedef struct {
  declaration *buckets[BUCKETS], *to_read;
  size_t count;
  declaration items[];
} table;

static declaration **bucket_of(table *all, const char *word, size_t bytes) {
  size_t hash = 0;
  for (size_t i = 0; i < bytes; i++) hash = hash * HASH_MULTIPLIER + (unsigned char)word[i];
  return &all->buckets[hash % BUCKETS];
}

static void set_dropped(const declaration *item, bool is_dropped) {
  for (tn_token *token = item->first; token < item->end; token++) token->is_dropped = is_dropped;
}

static void need_word(table *all, const char *word, size_t bytes) {
  for (declaration **link = bucket_of(all, word, bytes); *link;) {
    declaration *item = *link;
    if (item->name->bytes != bytes || memcmp(item->name->text, word, bytes) != 0) {
      link = &item->next;
      continue;
    }
    *link = item->next;
    item->next = all->to_read;
    all->to_read = item;
  }
}

static void need_text(table *all, const char *text) {
  while (text && *text) {
    size_t bytes = 0;
    while (tn_is_word_byte(text[bytes])) bytes++;
    if (bytes) need_word(all, text, bytes);
    text += bytes ? bytes : 1;
  }
}

static void need_tokens(table *all, const tn_token *first, const tn_token *end) {
  for (const tn_token *token = first; token < end; token++) {
    if (token->is_dropped) continue;
    if (token->kind == TN_TOKEN_WORD) need_word(all, token->text, token->bytes);
    need_text(all, token->before);
    need_text(all, token->instead);
    need_text(all, token->after);
    need_text(all, token->in_survey);
  }
}

static tn_token *skip_attributes(tn_token *token) {
  while (tn_token_is_any(token, "__attribute__ alignas")) token = tn_token_skip(token + 1);
  return token;
}

static tn_token *skip_angles(tn_token *token) {
  for (long depth = 0; token->kind != TN_TOKEN_END;) {
    depth += tn_token_is_mark(token, "<") - tn_token_is_mark(token, ">");
    token = tn_token_skip(token);
    if (depth <= 0) break;
  }
  return token;
}

/* The name of a class, or of a function that makes no code unless it is used. NULL for anything else. */
static const tn_token *name_of(tn_token *token, const tn_token *end) {
  bool is_lazy = tn_token_is(token, "template") || tn_token_is_mark(end - 1, ";");
  if (tn_token_is(token, "template")) token = skip_angles(token + 1);
  if (tn_token_is_any(token, "struct class")) return tn_token_is_mark(end - 2, "}") ? skip_attributes(token + 1) : NULL;
  while ((token = skip_attributes(token)) < end) {
    if (tn_token_is_any(token, "operator typedef using enum static_assert decltype __asm__ =")) return NULL;
    is_lazy |= tn_token_is_any(token, "inline constexpr");
    bool is_called = token->kind == TN_TOKEN_WORD && tn_token_is_mark(token + 1, "(");
    if (is_called) return is_lazy && !tn_token_is_mark(token + 2, "*&") ? token : NULL;
    token = tn_token_is_mark(token, "<") ? skip_angles(token) : tn_token_skip(token);
  }
  return NULL;
}

/* A namespace's opening, and its closing brace, count as declarations of their own. */
static tn_token *end_of_declaration(tn_token *first) {
  if (first->instead || tn_token_is_mark(first, "}")) return first + 1;
  bool is_scope = tn_token_is(first, "namespace") || (tn_token_is(first, "extern") && tn_token_is_mark(first + 2, "{"));
  tn_token *token = first;
  while (token->kind != TN_TOKEN_END && !tn_token_is_mark(token, ";{")) token = tn_token_skip(token);
  if (is_scope || !tn_token_is_mark(token, "{")) return token + (token->kind != TN_TOKEN_END);
  token = tn_token_skip(token);
  return token + tn_token_is_mark(token, ";");
}

static void drop_all(table *all, tn_token *first, const tn_token *prunable_end) {
  for (tn_token *end; first < prunable_end; first = end) {
    end = end_of_declaration(first);
    const tn_token *name = end - first >= FEWEST_TOKENS ? name_of(first, end) : NULL;
    if (!name || name->kind != TN_TOKEN_WORD || first->is_dropped) continue;
    declaration **bucket = bucket_of(all, name->text, name->bytes);
    declaration *item = &all->items[all->count++];
    *item = (declaration){first, end, name, *bucket};
    *bucket = item;
    set_dropped(item, true);
  }
}

bool tn_cpu_prune(const tn_tokens *tokens, const tn_token *prunable_end, const char *appendix) {
  size_t most = (size_t)(prunable_end - tokens->first) / FEWEST_TOKENS + 1;
  table *all = calloc(1, sizeof *all + most * sizeof *all->items);
  if (!all) return false;
  drop_all(all, tokens->first, prunable_end);

  need_tokens(all, tokens->first, tokens->end);
  need_text(all, appendix);
  need_text(all, "initializer_list"); /* the language names it without a word */
  while (all->to_read) {
    const declaration *item = all->to_read;
    all->to_read = item->next;
    set_dropped(item, false);
    need_tokens(all, item->first, item->end);
  }
  free(all);
  return true;
}
