/* Tells a use that can only read a variable from one that may change it. */
#include "backends/cpu/compile/reads.h"

#include <string.h>

static bool starts_change(const char *text) {
  if (tn_starts_with(text, "==") || tn_starts_with(text, "<=") || tn_starts_with(text, ">=")) return false;
  return tn_starts_with(text, "++") || tn_starts_with(text, "--") || text[strspn(text, "+-*/%&|^<>")] == '=';
}

static bool is_argument_of_builtin(const tn_token *token) {
  for (long depth = 0; depth >= 0 && token->kind != TN_TOKEN_END;) {
    token--;
    depth += tn_token_is_mark(token, ")]}") - tn_token_is_mark(token, "([{");
  }
  return tn_token_is_mark(token, "(") &&
         tn_token_is_any(token - 1, "if float double fma fmaf fmin fminf fmax fmaxf min max pow powf");
}

/* Goes from `token` in `direction` to the last token of its operand of an assignment or a comma. */
static const tn_token *edge_of_operand(const tn_token *token, int direction) {
  for (long depth = 0;; token += direction) {
    const tn_token *next = token + direction;
    depth += (long)direction * (tn_token_is_mark(next, "([{") - tn_token_is_mark(next, ")]}"));
    if (next->kind == TN_TOKEN_END || depth < 0) return token;
    if (depth == 0 && (tn_token_is_mark(next, ",;") || (direction < 0 && tn_token_is_assignment(next)))) return token;
  }
}

/* Whether `name` is declared here, as a plain number. */
static bool declares_number(const tn_token *name) {
  while (tn_token_is_mark(name - 1, ",")) {
    const tn_token *value = edge_of_operand(name - 1, -1);
    if (!tn_token_is_assignment(value - 1)) return false;
    name = value - 2;
  }
  return tn_token_is_any(name - 1, "int unsigned long size_t float double");
}

static bool only_reads(const tn_token *first, const tn_token *last) {
  const tn_token *before = first - 1;
  const tn_token *after = last + 1;
  if (tn_token_is_mark(after, "[") || tn_starts_with(after->text, "->")) return true;
  bool is_stepped = tn_token_is_mark(before, "+-") && before->text[-1] == before->text[0];
  if (is_stepped || starts_change(after->text)) return false;
  if (tn_token_is_mark(before, "&") && before->text[-1] != '&') return false;
  if (tn_token_is_mark(after, "+-*/%<>=!&|^?") || tn_token_is_mark(before, "+-*/%<[!")) return true;
  if (tn_token_is_mark(before, ">")) return tn_token_is_mark(after, ")") && is_argument_of_builtin(first);
  if (tn_token_is_mark(before, "=")) {
    return tn_token_is_mark(before - 1, "]+-*/<>=!") || declares_number(before - 1);
  }
  if (tn_token_is_mark(before, ")")) return tn_token_is_any(before - 1, "float double int unsigned long size_t");
  /* A choice between two variables is a variable too, and so is one in brackets. */
  if (tn_token_is_mark(before, "?:")) return only_reads(edge_of_operand(first, -1), edge_of_operand(last, 1));
  if (!tn_token_is_mark(before, "(,") || !tn_token_is_mark(after, ",)")) return false;
  bool is_bracketed = tn_token_is_mark(before, "(") && tn_token_is_mark(after, ")");
  if (is_bracketed && tn_token_is_mark(before - 1, "([=?:+-*/%<,")) return only_reads(before, after);
  return is_argument_of_builtin(first);
}

bool tn_cpu_only_reads(const tn_token *token) { return only_reads(token, token); }

bool tn_cpu_only_reads_member(const tn_token *token) {
  return tn_token_is_mark(token + 1, ".") && !tn_token_is_mark(token + 3, "(.") && only_reads(token, token + 2);
}
