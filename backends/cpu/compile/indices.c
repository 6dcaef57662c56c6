/* Finds the uses of the built-in indices that do not care where one block ends and the next begins. */
#include "backends/cpu/compile/indices.h"

#include "backends/cpu/compile/spans.h"
#include "backends/cpu/compile/strided.h"

tn_token *tn_cpu_match_index_type(tn_token *token) {
  tn_token *end = token;
  while (tn_token_is_any(end, "const signed unsigned int long size_t ptrdiff_t int32_t uint32_t int64_t uint64_t"))
    end++;
  return end > token ? end : NULL;
}

/* The matchers below take and return NULL for "no match", so that they chain. */
static tn_token *match(tn_token *token, const char *text) {
  return token && tn_token_is(token, text) ? token + 1 : NULL;
}

static tn_token *match_type(tn_token *token) { return token ? tn_cpu_match_index_type(token) : NULL; }

static tn_token *match_x(tn_token *token, const char *name) { return match(match(match(token, name), "."), "x"); }

/* name.x, perhaps under any of the three forms of a cast. */
static tn_token *match_factor(tn_token *token, const char *name) {
  tn_token *end = match_x(token, name);
  if (!end) end = match_x(match(match_type(match(token, "(")), ")"), name);
  tn_token *open = match(match_type(match(match(token, "static_cast"), "<")), ">");
  if (!open) open = match_type(token);
  return end ? end : match(match_x(match(open, "("), name), ")");
}

static tn_token *match_bare_product(tn_token *token, const char *a, const char *b) {
  tn_token *end = match_factor(match(match_factor(token, a), "*"), b);
  return end ? end : match_factor(match(match_factor(token, b), "*"), a);
}

static tn_token *match_product(tn_token *token, const char *a, const char *b) {
  tn_token *end = match_bare_product(token, a, b);
  return end ? end : match(match_bare_product(match(token, "("), a, b), ")");
}

tn_token *tn_cpu_match_grid_stride(tn_token *token) { return match_product(token, "blockDim", "gridDim"); }

/* threadIdx.x is left without a cast: one wider than the product's would tell where a block starts past 2^32. */
tn_token *tn_cpu_match_global_index(tn_token *token) {
  tn_token *end = match_x(match(match_product(token, "blockIdx", "blockDim"), "+"), "threadIdx");
  return end ? end : match_product(match(match_x(token, "threadIdx"), "+"), "blockIdx", "blockDim");
}

/* A name or a number, perhaps in brackets. */
static tn_token *match_width(tn_token *token, const tn_token **width) {
  if (!token) return NULL;
  if (tn_token_is_mark(token, "(")) return match(match_width(token + 1, width), ")");
  *width = token;
  return token->kind == TN_TOKEN_WORD || token->kind == TN_TOKEN_LITERAL ? token + 1 : NULL;
}

static tn_token *match_tile_start(tn_token *token, const tn_token **width) {
  tn_token *end = match_width(match(match_factor(token, "blockIdx"), "*"), width);
  if (!end) end = match_factor(match(match_width(token, width), "*"), "blockIdx");
  return end || !match(token, "(") ? end : match(match_tile_start(token + 1, width), ")");
}

static tn_token *match_tiled_index(tn_token *token, const tn_token **width) {
  tn_token *end = match_x(match(match_tile_start(token, width), "+"), "threadIdx");
  return end ? end : match_tile_start(match(match_x(token, "threadIdx"), "+"), width);
}

/* Whether the tokens up to `end` are the first terms of a sum, with nothing that binds to them more tightly. */
static bool stands_alone(const tn_token *token, const tn_token *end) {
  return end && (tn_token_is_mark(token - 1, "=([{,?") || tn_token_is(token - 1, "return")) &&
         tn_token_is_mark(end, ";)]},+-<>=!:") && !tn_starts_with(end->text, "->");
}

static void rename_indices(tn_token *token, const tn_token *end, const char *name) {
  for (; token < end; token++) {
    if (tn_token_is_any(token, "threadIdx blockIdx")) token->in_survey = name;
  }
}

static void mark_index(tn_tokens *tokens, tn_token *token) {
  tn_token *end = tn_cpu_match_global_index(token);
  if (stands_alone(token, end)) {
    rename_indices(token, end, match(match(end, "+"), "1") ? TN_CPU_INDEX_FROM_ONE : TN_CPU_INDEX_GLOBAL);
    return;
  }
  const tn_token *width = NULL;
  end = match_tiled_index(token, &width);
  if (!width || !stands_alone(token, end)) return;
  tn_text name = {0};
  tn_text_printf(&name,
                 "::" TN_CPU_INDEX_TILED
                 "<(__builtin_constant_p(::__tenon_width(1u * %.*s)) ? ::__tenon_width(1u * %.*s) : 0)>",
                 (int)width->bytes, width->text, (int)width->bytes, width->text);
  rename_indices(token, end, tn_tokens_own(tokens, &name));
}

/* A declaration of one of these names would give it another meaning. Only a use can be followed by a dot. */
static bool redeclares_indices(const tn_token *first, const tn_token *end) {
  for (const tn_token *token = first; token < end; token++) {
    if (token->is_tenons || !tn_token_is_any(token, "threadIdx blockIdx blockDim gridDim")) continue;
    if (!tn_token_is_mark(token + 1, ".")) return true;
  }
  return false;
}

void tn_cpu_mark_indices(tn_tokens *tokens, tn_token *first, bool is_for_clang) {
  const tn_token *end = tokens->end;
  if (redeclares_indices(first, end)) return;
  for (tn_token *token = first; token < end; token++) {
    bool is_index = tn_token_is_any(token, "threadIdx blockIdx") && tn_token_is_mark(token + 1, ".");
    if (is_index && tn_token_is_any(token + 2, "y z")) token->in_survey = TN_CPU_INDEX_ACROSS;
    mark_index(tokens, token);
  }
  for (tn_token *token = first; token < end; token++) {
    if (tn_token_is(token, "__global__")) tn_cpu_mark_strided_loop(token);
  }
  tn_cpu_mark_spans(tokens, first, is_for_clang);
}
