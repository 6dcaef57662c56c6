/* Lets a kernel that is one grid-stride loop run in rounds. */
#include "backends/cpu/compile/strided.h"

#include "backends/cpu/compile/indices.h"
#include "backends/cpu/compile/reads.h"

typedef struct {
  tn_token *parameters, *parameters_end;
  const tn_token *start_name, *stride_name, *counter;
  tn_token *start, *start_end; /* the global index */
  tn_token *bound, *bound_end, *step;
} strided_loop;

static bool is_parameter(const strided_loop *loop, const tn_token *word) {
  for (const tn_token *token = loop->parameters; token < loop->parameters_end; token++) {
    if (tn_token_is_same(word, token) && tn_token_is_mark(token + 1, ",)=[")) return true;
  }
  return false;
}

/* Reads `name = value` where the value is the start or the stride. Returns the token after it, or NULL. */
static tn_token *read_declarator(strided_loop *loop, tn_token *name) {
  if (name->kind != TN_TOKEN_WORD || !tn_token_is_mark(name + 1, "=")) return NULL;
  tn_token *end = loop->start ? NULL : tn_cpu_match_global_index(name + 2);
  if (end) {
    loop->start_name = name;
    loop->start = name + 2;
    loop->start_end = end;
    return end;
  }
  if (loop->stride_name) return NULL;
  loop->stride_name = name;
  return tn_cpu_match_grid_stride(name + 2);
}

/* Returns the token after the declarations, or NULL if one declares anything else. */
static tn_token *read_declarations(strided_loop *loop, tn_token *token) {
  for (tn_token *name; (name = tn_cpu_match_index_type(token)); token++) {
    token = read_declarator(loop, name);
    if (token && tn_token_is_mark(token, ",")) token = read_declarator(loop, token + 1);
    if (!token || !tn_token_is_mark(token, ";")) return NULL;
  }
  return token;
}

/* The first clause of the `for`. Returns the token after it, or NULL. */
static tn_token *read_start(strided_loop *loop, tn_token *token) {
  tn_token *name = tn_cpu_match_index_type(token);
  if (name && tn_token_is_mark(name + 1, "=") && tn_token_is_same(name + 2, loop->start_name) &&
      tn_token_is_mark(name + 3, ";")) {
    loop->counter = name;
    loop->start_end = name + 3;
    return name + 4;
  }
  if (name && loop->start) return NULL;
  token = name ? read_declarator(loop, name) : token;
  loop->counter = loop->start_name;
  return token && loop->start && tn_token_is_mark(token, ";") ? token + 1 : NULL;
}

/* `i < n;` where n is arithmetic on parameters. */
static tn_token *read_condition(strided_loop *loop, tn_token *token) {
  if (!tn_token_is_same(token, loop->counter) || !tn_token_is_mark(token + 1, "<")) return NULL;
  loop->bound = token += 2;
  for (; !tn_token_is_mark(token, ";"); token++) {
    bool is_value = token->kind == TN_TOKEN_LITERAL || (token->kind == TN_TOKEN_WORD && is_parameter(loop, token));
    bool follows_value = token > loop->bound && (token[-1].kind != TN_TOKEN_MARK || tn_token_is_mark(token - 1, ")"));
    if (!is_value && !tn_token_is_mark(token, follows_value ? "+-*/)" : "(")) return NULL;
  }
  loop->bound_end = token;
  return token > loop->bound ? token + 1 : NULL;
}

static tn_token *read_step(strided_loop *loop, tn_token *token) {
  if (!tn_token_is_same(token, loop->counter) || !tn_starts_with(token[1].text, "+=")) return NULL;
  loop->step = token;
  tn_token *end = tn_token_is_same(token + 3, loop->stride_name) ? token + 4 : tn_cpu_match_grid_stride(token + 3);
  return end && tn_token_is_mark(end, ")") ? end + 1 : NULL;
}

/* The body is all that is left of the kernel, and carries nothing from step to step. */
static bool is_independent(const strided_loop *loop, tn_token *body, const tn_token *kernel_end) {
  tn_token *end = body;
  while (end < kernel_end && !tn_token_is_mark(end, ";{")) end = tn_token_skip(end);
  if (tn_token_skip(end) != kernel_end) return false;

  for (const tn_token *token = body; token < kernel_end; token++) {
    if (token->kind != TN_TOKEN_WORD || tn_token_is_mark(token - 1, ".")) continue;
    if (tn_token_is_any(token, "break return goto")) return false;
    bool is_counter = tn_token_is_same(token, loop->counter);
    if (!is_counter && tn_token_is_same(token, loop->start_name)) return false;
    if ((is_counter || tn_token_is_same(token, loop->stride_name) || is_parameter(loop, token)) &&
        !tn_cpu_only_reads(token))
      return false;
  }
  return true;
}

static void edit(const strided_loop *loop) {
  for (tn_token *token = loop->start; token && token < loop->start_end && !tn_token_is_mark(token, ",;"); token++) {
    if (token->in_survey) token->in_survey = TN_CPU_INDEX_STRIDED;
  }
  loop->start_end->before = " + ::__tenon_skipped";
  loop->bound->before = "::__tenon_note_bound(";
  loop->bound_end->before = ")";
  loop->step->before = "({ if (::__tenon_in_rounds) return; }), ";
}

void tn_cpu_mark_strided_loop(tn_token *qualifier) {
  strided_loop loop = {0};
  tn_token *open = qualifier;
  for (; open->kind != TN_TOKEN_END && !tn_token_is_mark(open, ";{"); open = tn_token_skip(open))
    loop.parameters = open;
  if (!tn_token_is_mark(open, "{") || !loop.parameters || !tn_token_is_mark(loop.parameters, "(")) return;
  loop.parameters_end = open;

  tn_token *token = read_declarations(&loop, open + 1);
  if (!token || !tn_token_is(token, "for")) return;
  token = read_start(&loop, token + 2);
  if (token) token = read_condition(&loop, token);
  if (token) token = read_step(&loop, token);
  if (token && is_independent(&loop, token, tn_token_skip(open) - 1)) edit(&loop);
}
