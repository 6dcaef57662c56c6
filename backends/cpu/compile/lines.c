/* Reads integer arithmetic on a kernel's indices, and spells it for the probe of dialect/executor/spans.cuh. */
#include "backends/cpu/compile/lines.h"

#include <string.h>

#include "backends/cpu/compile/indices.h"
#include "backends/cpu/compile/reads.h"

/* Brackets are read again for each form that they could hold, so their depth is limited. */
enum { DEEPEST_BRACKETS = 8 };

static tn_cpu_form later(tn_cpu_form a, tn_cpu_form b) { return a > b ? a : b; }

static bool take(tn_cpu_reader *reader, const char *mark) {
  bool is_there = tn_token_is_mark(reader->at, mark);
  reader->at += is_there;
  return is_there;
}

/* Not the start of ++, += or the like. */
static bool is_operator(const tn_token *token, const char *any_of) {
  return tn_token_is_mark(token, any_of) && token->text[1] != token->text[0] && !strchr("=>", token->text[1]);
}

bool tn_cpu_is_fixed(const tn_cpu_reader *reader, const tn_token *name) {
  for (const tn_token *token = reader->body; token < reader->body_end; token++) {
    if (token == name && tn_token_is_assignment(token + 1)) continue;
    if (!tn_token_is_same(token, name) || tn_token_is_mark(token - 1, ".")) continue;
    if (!(tn_token_is_mark(token + 1, ".") ? tn_cpu_only_reads_member(token) : tn_cpu_only_reads(token))) return false;
  }
  return true;
}

static tn_cpu_form read_literal(tn_cpu_reader *reader, tn_text *probe) {
  const tn_token *token = reader->at++;
  size_t digits = strspn(token->text, "0123456789");
  tn_token_add(probe, token, token + 1);
  if (digits == 0 || digits + strspn(token->text + digits, "uUlL") != token->bytes) return TN_CPU_UNKNOWN;
  return digits == 1 ? TN_CPU_SMALL : TN_CPU_UNIFORM;
}

static tn_cpu_form read_builtin(tn_cpu_reader *reader, tn_text *probe) {
  const tn_token *token = reader->at;
  reader->at += 3;
  bool is_thread = tn_token_is(token, "threadIdx");
  if (is_thread && tn_token_is(token + 2, "x")) return tn_text_add(probe, "::__tenon_line<unsigned>{0}"), TN_CPU_LINE;
  tn_token_add(probe, token, reader->at);
  return is_thread ? TN_CPU_ACROSS : TN_CPU_UNIFORM;
}

/* Of a parameter. */
static tn_cpu_form read_member(tn_cpu_reader *reader, tn_text *probe) {
  const tn_token *name = reader->at;
  reader->at += 3;
  /* An operator of its class could change it. */
  for (const tn_token *token = reader->body; token < reader->body_end; token++) {
    if (tn_token_is_same(token, name) && !tn_token_is_mark(token + 1, ".")) return TN_CPU_UNKNOWN;
  }
  tn_text_add(probe, "::__tenon_whole(");
  tn_token_add(probe, name, reader->at);
  tn_text_add(probe, ")");
  for (const tn_cpu_name *known = reader->names; known < reader->names + reader->name_count; known++) {
    if (tn_token_is_same(name, known->name)) return known->name < reader->body ? known->form : TN_CPU_UNKNOWN;
  }
  return TN_CPU_UNKNOWN;
}

/* A name from outside the kernel must prove to be a constant, and any other but a variable to be an integer. */
static tn_cpu_form read_name(tn_cpu_reader *reader, tn_text *probe) {
  const tn_token *name = reader->at++;
  if (tn_token_is_any(name, "return else case sizeof new delete this") || tn_token_is_mark(reader->at, "([{.")) {
    return TN_CPU_UNKNOWN;
  }
  for (const tn_cpu_name *known = reader->names; known < reader->names + reader->name_count; known++) {
    if (!tn_token_is_same(name, known->name) || name >= known->scope_end) continue;
    tn_text_printf(probe, known->name < reader->body ? "::__tenon_whole(%.*s)" : "__tenon_of_%.*s", (int)name->bytes,
                   name->text);
    return known->form;
  }
  bool may_be_cast = tn_token_is_mark(name - 1, "(") && tn_token_is_mark(name + 1, ")");
  if ((may_be_cast && tn_token_is_mark(name + 2, "+-*")) || !tn_cpu_is_fixed(reader, name)) return TN_CPU_UNKNOWN;
  tn_text_printf(probe, "(::__tenon_hold(__builtin_constant_p(%.*s)), ::__tenon_whole(%.*s))", (int)name->bytes,
                 name->text, (int)name->bytes, name->text);
  return TN_CPU_UNIFORM;
}

static tn_cpu_form read_clamp(tn_cpu_reader *reader, tn_text *probe) {
  tn_text_add(probe, tn_token_is(reader->at, "min") ? "::__tenon_min(" : "::__tenon_max(");
  reader->at += 2;
  tn_cpu_form first = tn_cpu_read_value(reader, probe);
  if (reader->has_own_minmax || first == TN_CPU_UNKNOWN || !take(reader, ",")) return TN_CPU_UNKNOWN;
  tn_text_add(probe, ", ");
  tn_cpu_form second = tn_cpu_read_value(reader, probe);
  tn_text_add(probe, ")");
  bool is_known = take(reader, ")") && (first != TN_CPU_LINE || second != TN_CPU_LINE);
  return is_known ? later(later(first, second), TN_CPU_UNIFORM) : TN_CPU_UNKNOWN;
}

static bool is_too_deep(tn_token *open) {
  const tn_token *end = tn_token_skip(open);
  long depth = 0;
  for (; open < end && depth <= DEEPEST_BRACKETS; open++)
    depth += tn_token_is_mark(open, "(") - tn_token_is_mark(open, ")");
  return depth > DEEPEST_BRACKETS;
}

static tn_cpu_form read_factor(tn_cpu_reader *reader, tn_text *probe) {
  tn_token *token = reader->at;
  bool is_static_cast = tn_token_is(token, "static_cast");
  tn_token *type = token + (is_static_cast ? 2 : 1);
  tn_token *type_end = is_static_cast || tn_token_is_mark(token, "(") ? tn_cpu_match_index_type(type) : NULL;
  if (type_end && tn_token_is_mark(type_end, ")>")) {
    tn_text_add(probe, "::__tenon_as<");
    tn_token_add(probe, type, type_end);
    tn_text_add(probe, ">(");
    reader->at = type_end + 1;
    tn_cpu_form form = read_factor(reader, probe);
    return tn_text_add(probe, ")"), form;
  }
  if (take(reader, "(")) {
    tn_text_add(probe, "(");
    tn_cpu_form form = is_too_deep(token) ? TN_CPU_UNKNOWN : tn_cpu_read_value(reader, probe);
    tn_text_add(probe, ")");
    return take(reader, ")") ? form : TN_CPU_UNKNOWN;
  }
  if (token->kind != TN_TOKEN_WORD)
    return token->kind == TN_TOKEN_LITERAL ? read_literal(reader, probe) : TN_CPU_UNKNOWN;
  if (tn_token_is_any(token, "threadIdx blockIdx blockDim gridDim")) return read_builtin(reader, probe);
  if (tn_token_is_mark(token + 1, ".") && token[2].kind == TN_TOKEN_WORD) return read_member(reader, probe);
  bool is_clamp = tn_token_is_any(token, "min max") && tn_token_is_mark(token + 1, "(") && !is_too_deep(token + 1);
  return is_clamp ? read_clamp(reader, probe) : read_name(reader, probe);
}

/* The only product of a line that is a line is its remainder, as at a periodic boundary. */
static tn_cpu_form read_product(tn_cpu_reader *reader, tn_text *probe) {
  tn_cpu_form form = read_factor(reader, probe);
  while (form != TN_CPU_UNKNOWN && is_operator(reader->at, "*/%")) {
    char sign = *reader->at++->text;
    tn_text_printf(probe, " %c %s(", sign, sign == '*' ? "" : "::__tenon_divisor");
    tn_cpu_form right = read_factor(reader, probe);
    tn_text_add(probe, ")");
    if (right >= TN_CPU_LINE || (form == TN_CPU_LINE && (sign != '%' || right == TN_CPU_SMALL))) return TN_CPU_UNKNOWN;
    if (form != TN_CPU_LINE) form = TN_CPU_UNIFORM;
  }
  return form;
}

static tn_cpu_form read_sum(tn_cpu_reader *reader, tn_text *probe) {
  tn_cpu_form form = read_product(reader, probe);
  while (form != TN_CPU_UNKNOWN && is_operator(reader->at, "+-")) {
    char sign = *reader->at++->text;
    tn_text_printf(probe, " %c ", sign);
    tn_cpu_form right = read_product(reader, probe);
    if (right == TN_CPU_LINE && (form == TN_CPU_LINE || sign == '-')) return TN_CPU_UNKNOWN;
    form = later(form, right);
  }
  return form;
}

/* Whether the interior is on the true side of the comparison from `first` up to `end`. */
static bool guess(const tn_token *first, const tn_token *end, bool tests_below, bool is_small) {
  if (is_small) return !tests_below;
  while (tn_token_is_mark(first - 1, "(") && tn_token_is_mark(end, ")")) first--, end++;
  if (tn_token_is_mark(first - 1, "&") || tn_token_is_mark(end, "&")) return true;
  if (tn_token_is_mark(first - 1, "|") || tn_token_is_mark(end, "|")) return false;
  return tests_below && !tn_token_is(end + tn_token_is_mark(end, "{"), "return");
}

/* Goes on from the left side of a comparison, which began at `first`, and is all of `left_probe`. */
static bool finish_guard(tn_cpu_reader *reader, const tn_token *first, tn_cpu_form left, const tn_text *left_probe,
                         tn_text *probe, bool *outcome) {
  static const char *const relations[] = {"<=", ">=", "==", "!=", "<", ">"};
  static const char *const opposites[] = {">", "<", "!=", "==", ">=", "<="};
  size_t i = 0;
  while (i < TN_COUNT(relations) && !tn_starts_with(reader->at->text, relations[i])) i++;
  if (left == TN_CPU_UNKNOWN || i == TN_COUNT(relations)) return false;
  reader->at += strlen(relations[i]);

  tn_text right_probe = {0};
  tn_cpu_form right = read_sum(reader, &right_probe);
  tn_cpu_form index = later(left, right);
  tn_cpu_form bound = left < right ? left : right;
  char sign = *relations[i];
  *outcome = strchr("=!", sign) ? sign == '!'
                                : guess(first, reader->at, (sign == '<') == (left == index), bound == TN_CPU_SMALL);
  tn_text_printf(probe, "::__tenon_hold(%s %s %s)", tn_text_string(left_probe), *outcome ? relations[i] : opposites[i],
                 tn_text_string(&right_probe));
  probe->failed |= left_probe->failed || right_probe.failed;
  tn_text_free(&right_probe);
  return (index == TN_CPU_ACROSS || index == TN_CPU_LINE) && bound <= TN_CPU_UNIFORM;
}

bool tn_cpu_read_guard(tn_cpu_reader *reader, tn_text *probe, bool *outcome) {
  const tn_token *first = reader->at;
  tn_text left_probe = {0};
  tn_cpu_form left = read_sum(reader, &left_probe);
  bool is_guard = finish_guard(reader, first, left, &left_probe, probe, outcome);
  tn_text_free(&left_probe);
  return is_guard;
}

/* The two arms of ?:. The one that is not taken gives only its type. */
static tn_cpu_form read_arms(tn_cpu_reader *reader, bool outcome, tn_text *probe) {
  tn_text arms[2] = {0};
  tn_cpu_form if_true = take(reader, "?") ? tn_cpu_read_value(reader, &arms[true]) : TN_CPU_UNKNOWN;
  tn_cpu_form if_false = take(reader, ":") ? tn_cpu_read_value(reader, &arms[false]) : TN_CPU_UNKNOWN;
  tn_text_printf(probe, ", ::__tenon_beside<decltype(+(%s))>(%s))", tn_text_string(&arms[!outcome]),
                 tn_text_string(&arms[outcome]));
  probe->failed |= arms[0].failed || arms[1].failed;
  tn_text_free(&arms[0]);
  tn_text_free(&arms[1]);
  if (later(if_true, if_false) == TN_CPU_UNKNOWN) return TN_CPU_UNKNOWN;
  return later(outcome ? if_true : if_false, TN_CPU_UNIFORM);
}

tn_cpu_form tn_cpu_read_value(tn_cpu_reader *reader, tn_text *probe) {
  tn_token *first = reader->at;
  bool outcome = false;
  if (tn_token_is_mark(first, "(") && tn_token_is_mark(tn_token_skip(first), "?")) {
    reader->at++;
    tn_text_add(probe, "(");
    bool is_guard = tn_cpu_read_guard(reader, probe, &outcome) && take(reader, ")");
    return is_guard ? read_arms(reader, outcome, probe) : TN_CPU_UNKNOWN;
  }
  tn_text sum = {0};
  tn_cpu_form form = read_sum(reader, &sum);
  if (tn_token_is_mark(reader->at, "<>=!")) {
    tn_text_add(probe, "(");
    form =
        finish_guard(reader, first, form, &sum, probe, &outcome) ? read_arms(reader, outcome, probe) : TN_CPU_UNKNOWN;
  } else {
    tn_text_add(probe, tn_text_string(&sum));
  }
  probe->failed |= sum.failed;
  tn_text_free(&sum);
  return form;
}
