/* Erases the built-in declarations that nothing names. One of a shape that is not recognised stays. */
#include "backends/cpu/compile/prune.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  const tn_token *name; /* NULL if it has to stay */
  tn_token *first, *end;
  bool needed;
} declaration;

typedef struct {
  declaration *items; /* sorted by name */
  size_t count;
} catalogue;

static int compare_words(const tn_token *left, const tn_token *right) {
  if (left->bytes != right->bytes) return left->bytes < right->bytes ? -1 : 1;
  return memcmp(left->text, right->text, left->bytes);
}

static int compare_names(const void *left, const void *right) {
  return compare_words(((const declaration *)left)->name, ((const declaration *)right)->name);
}

/* Steps over the opening or the closing of a namespace or a linkage block. */
static tn_token *skip_scope(tn_token *token) {
  if (tn_token_is_mark(token, "}")) return token + 1;
  bool opens = (tn_token_is(token, "namespace") || tn_token_is(token, "extern")) && tn_token_is_mark(token + 2, "{");
  return opens ? token + 3 : token;
}

static tn_token *skip_attributes(tn_token *token) {
  while (tn_token_is(token, "__attribute__")) token = tn_token_skip(token + 1);
  return token;
}

/* The name in `struct NAME {`, or before the parameters of an inline or extern function. */
static const tn_token *name_of(tn_token *token) {
  if (tn_token_is(token, "struct")) {
    token = skip_attributes(token + 1);
    return tn_token_is_mark(token + 1, "{") ? token : NULL;
  }
  bool may_go = false;
  for (; token->kind != TN_TOKEN_END && !tn_token_is_mark(token, ";{("); token = skip_attributes(token + 1)) {
    if (tn_token_is(token, "operator") || (may_go && tn_token_is_mark(token, "="))) return NULL;
    may_go = may_go || tn_token_is(token, "inline") || tn_token_is(token, "extern");
  }
  return may_go && tn_token_is_mark(token, "(") && token[-1].kind == TN_TOKEN_WORD ? token - 1 : NULL;
}

static declaration read_declaration(tn_token *first) {
  tn_token *last = first;
  while (last->kind != TN_TOKEN_END && !tn_token_is_mark(last, ";{")) last = tn_token_skip(last);
  tn_token *end = tn_token_skip(last);
  if (tn_token_is_mark(end, ";")) end++;
  const tn_token *name = name_of(first);
  return (declaration){name && !tn_starts_with(name->text, "__tenon") ? name : NULL, first, end, false};
}

static size_t first_named(const catalogue *all, const tn_token *word) {
  size_t low = 0;
  for (size_t high = all->count; low < high;) {
    size_t middle = low + (high - low) / 2;
    if (compare_words(all->items[middle].name, word) < 0) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

static void mark_named(catalogue *all, const tn_token *word) {
  for (size_t i = first_named(all, word); i < all->count && compare_words(all->items[i].name, word) == 0; i++) {
    all->items[i].needed = true;
  }
}

static void mark_mentioned(catalogue *all, const tn_token *first, const tn_token *end) {
  for (const tn_token *token = first; token < end; token++) {
    if (token->kind == TN_TOKEN_WORD && !token->instead) mark_named(all, token);
  }
}

static void spell(const declaration *item, const char *instead) {
  for (tn_token *token = item->first; token < item->end; token++) token->instead = instead;
}

/* Returns whether there was any to bring back. */
static bool restore_needed(catalogue *all) {
  bool restored = false;
  for (declaration *item = all->items; item < all->items + all->count; item++) {
    if (!item->needed || !item->first->instead) continue;
    spell(item, NULL);
    mark_mentioned(all, item->first, item->end);
    restored = true;
  }
  return restored;
}

bool tn_cpu_prune(tn_tokens *tokens, tn_token *built_ins_end) {
  tn_text storage = {0};
  for (tn_token *token = tokens->first; token < built_ins_end;) {
    tn_token *next = token->instead ? token + 1 : skip_scope(token);
    if (next == token) {
      declaration item = read_declaration(token);
      if (item.name) tn_text_add_bytes(&storage, &item, sizeof item);
      next = item.end;
    }
    token = next;
  }

  catalogue all = {(void *)storage.data, storage.bytes / sizeof(declaration)};
  bool listed = !storage.failed;
  if (listed && all.count > 0) {
    qsort(all.items, all.count, sizeof *all.items, compare_names);
    for (size_t i = 0; i < all.count; i++) spell(&all.items[i], "");
    mark_mentioned(&all, tokens->first, tokens->end);
    while (restore_needed(&all)) continue;
  }
  tn_text_free(&storage);
  return listed;
}
