/* Gives a kernel a fast path for the span of each row in which its guards and its subscripts are plain. */
#include "backends/cpu/compile/spans.h"

#include <string.h>

#include "backends/cpu/compile/indices.h"
#include "backends/cpu/compile/lines.h"

enum { MOST_OFFSETS = 64 }; /* as in dialect/executor/spans.cuh */

typedef struct {
  tn_cpu_reader reader;
  tn_tokens *tokens;
  bool is_for_clang;
  bool edits; /* or it only counts */
  tn_text probe;
  size_t guards, offsets, sums; /* sums are the subscripts that are more than the global index */
  const tn_token *plain_index;  /* the variable that is just that */
} plan;

static void remember(plan *work, const tn_token *name, const tn_token *scope_end, tn_cpu_form form) {
  tn_cpu_reader *reader = &work->reader;
  reader->names[reader->name_count++] =
      (tn_cpu_name){name, scope_end, tn_cpu_is_fixed(reader, name) ? form : TN_CPU_UNKNOWN};
}

static bool read_parameters(plan *work, tn_token *open) {
  for (tn_token *token = open + 1; token < work->reader.body - 1; token = tn_token_skip(token)) {
    if (token->kind != TN_TOKEN_WORD || !tn_token_is_mark(token + 1, ",)=[")) continue;
    if (work->reader.name_count == TN_CPU_MOST_NAMES) return false;
    bool may_be_integer = token[-1].kind == TN_TOKEN_WORD && !tn_token_is_any(token - 1, "float double");
    remember(work, token, work->reader.body_end, may_be_integer ? TN_CPU_UNIFORM : TN_CPU_UNKNOWN);
  }
  return true;
}

static const tn_token *end_of_scope(tn_token *token) {
  while (token->kind != TN_TOKEN_END && !tn_token_is_mark(token, ")}")) token = tn_token_skip(token);
  return token;
}

static void read_declarator(plan *work, const tn_token *type, const tn_token *type_end, tn_token *name) {
  tn_text value = {0};
  work->reader.at = name + 2;
  tn_cpu_form form = tn_cpu_read_value(&work->reader, &value);
  bool is_deduced = tn_token_is(type_end - 1, "auto");
  if (is_deduced && form < TN_CPU_ACROSS) form = TN_CPU_UNKNOWN; /* it need not be a number */
  if (form != TN_CPU_UNKNOWN && tn_token_is_mark(work->reader.at, ",;") && tn_cpu_is_fixed(&work->reader, name) &&
      work->reader.name_count < TN_CPU_MOST_NAMES) {
    remember(work, name, end_of_scope(name), form);
    if (tn_cpu_match_global_index(name + 2) == work->reader.at) work->plain_index = name;
    tn_text_printf(&work->probe, "const auto __tenon_of_%.*s = ::__tenon_as<", (int)name->bytes, name->text);
    if (!is_deduced) tn_token_add(&work->probe, type, type_end);
    tn_text_printf(&work->probe, ">(%s); ", tn_text_string(&value));
  }
  work->probe.failed |= value.failed;
  tn_text_free(&value);
}

static void read_declaration(plan *work, tn_token *type) {
  type += tn_token_is(type, "constexpr");
  tn_token *type_end = tn_cpu_match_index_type(type);
  if (!type_end) type_end = type;
  type_end += tn_token_is(type_end, "auto");
  for (tn_token *name = type_end; type_end > type && name->kind == TN_TOKEN_WORD; name++) {
    if (!tn_token_is_assignment(name + 1)) return;
    read_declarator(work, type, type_end, name);
    while (name < work->reader.body_end && !tn_token_is_mark(name, ",;")) name = tn_token_skip(name);
    if (!tn_token_is_mark(name, ",")) return;
  }
}

static bool is_logical(const tn_token *token) {
  return tn_starts_with(token->text, "&&") || tn_starts_with(token->text, "||");
}

static void read_guard(plan *work, tn_token *first) {
  tn_text test = {0};
  bool outcome = false;
  work->reader.at = first;
  if (tn_cpu_read_guard(&work->reader, &test, &outcome) && !first->before && !work->reader.at[-1].after &&
      (tn_token_is_mark(work->reader.at, ");?") || is_logical(work->reader.at))) {
    work->guards++;
    tn_text_printf(&work->probe, "%s; ", tn_text_string(&test));
    if (work->edits) {
      first->before = outcome ? "(::__tenon_in_span || " : "(!::__tenon_in_span && ";
      work->reader.at[-1].after = ")";
    }
  }
  work->probe.failed |= test.failed;
  tn_text_free(&test);
}

/* Of a name, or of a member of one. */
static void read_subscript(plan *work, tn_token *open) {
  const tn_token *array = open - 1;
  while (tn_token_is_mark(array - 1, ".") && array->kind == TN_TOKEN_WORD) array -= 2;
  bool is_qualified = tn_starts_with(array[-2].text, "->") || tn_starts_with(array[-2].text, "::");
  if (array->kind != TN_TOKEN_WORD || is_qualified || tn_token_is(array - 1, "new")) return;

  tn_text value = {0};
  work->reader.at = open + 1;
  if (tn_cpu_read_value(&work->reader, &value) == TN_CPU_LINE && tn_token_is_mark(work->reader.at, "]") &&
      work->offsets < MOST_OFFSETS) {
    work->sums += work->reader.at > open + 2 || !tn_token_is_same(open + 1, work->plain_index);
    tn_text_printf(&work->probe, "::__tenon_offsets[%zu] = (%s).offset; ", work->offsets, tn_text_string(&value));
    if (work->edits) {
      tn_text call = {0};
      tn_text_add(&call, "::__tenon_at<decltype(");
      tn_token_add(&call, array, open);
      tn_text_printf(&call, ")>(+::__tenon_offsets[%zu], ", work->offsets);
      open->after = tn_tokens_own(work->tokens, &call);
      work->reader.at->before = ")";
    }
    work->offsets++;
  }
  work->probe.failed |= value.failed;
  tn_text_free(&value);
}

/* A lambda or a local class has names of its own; the others never run by rows. */
static bool is_out_of_reach(const tn_token *token) {
  bool follows_value =
      tn_token_is_mark(token - 1, ")]") || (token[-1].kind == TN_TOKEN_WORD && !tn_token_is(token - 1, "return"));
  return (tn_token_is_mark(token, "[") && !follows_value) ||
         tn_token_is_any(token, "struct class union using typedef __shared__ __syncthreads");
}

/* False if the kernel whose body opens at `brace` has nothing to gain. */
static bool read_kernel(plan *work, tn_token *source, tn_token *brace) {
  tn_cpu_reader *reader = &work->reader;
  reader->body = brace + 1;
  reader->body_end = tn_token_skip(brace);
  for (const tn_token *token = reader->body; token < reader->body_end; token++) {
    if (is_out_of_reach(token) || token->before || token->after) return false;
  }
  for (const tn_token *token = source; token < reader->body_end; token++) {
    bool is_declared =
        (token[-1].kind == TN_TOKEN_WORD && !tn_token_is(token - 1, "return")) || tn_token_is_mark(token - 1, "&");
    reader->has_own_minmax |= is_declared && tn_token_is_any(token, "min max");
  }
  tn_token *open = brace - 1;
  for (long depth = tn_token_is_mark(open, ")"); depth > 0 && open > source;) {
    open--;
    depth += tn_token_is_mark(open, ")") - tn_token_is_mark(open, "(");
  }
  if (!tn_token_is_mark(open, "(") || !read_parameters(work, open)) return false;

  for (tn_token *token = brace + 1; token < reader->body_end; token++) {
    if (tn_token_is_mark(token - 1, ";{}")) read_declaration(work, token);
    if (tn_token_is_mark(token - 1, "([?") || tn_token_is_assignment(token - 1) || is_logical(token - 2))
      read_guard(work, token);
    if (tn_token_is_mark(token, "[")) read_subscript(work, token);
  }
  /* A probe slows the build, and gcc takes a lone guard on an int out of the loop by itself. */
  size_t free_guards = !work->is_for_clang && work->plain_index && tn_token_is(work->plain_index - 1, "int") &&
                       !tn_token_is_any(work->plain_index - 2, "unsigned long");
  return work->offsets > 0 && (work->guards > free_guards || work->sums > 0);
}

static void finish(plan *work) {
  work->tokens->owned.failed |= work->probe.failed;
  tn_text_free(&work->probe);
}

void tn_cpu_mark_spans(tn_tokens *tokens, tn_token *source, bool is_for_clang) {
  for (tn_token *token = source; token < tokens->end; token++) {
    if (!tn_token_is(token, "__global__")) continue;
    while (token->kind != TN_TOKEN_END && !tn_token_is_mark(token, ";{")) token = tn_token_skip(token);
    plan work = {.tokens = tokens, .is_for_clang = is_for_clang};
    if (tn_token_is_mark(token, "{") && read_kernel(&work, source, token)) {
      tn_text mark = {0};
      tn_text_printf(&mark, "{ ::" TN_CPU_SPAN_MARK "<%zu>();", (size_t)(token - tokens->first));
      token->in_survey = tn_tokens_own(tokens, &mark);
    }
    finish(&work);
  }
}

void tn_cpu_add_span(tn_tokens *tokens, tn_token *source, size_t place) {
  tn_token *brace = tokens->first + place;
  if (brace >= tokens->end || brace->instead) return;
  plan work = {.tokens = tokens, .edits = true};
  tn_text_add(&work.probe, "{ if (::__tenon_probing) { ");
  read_kernel(&work, source, brace);
  tn_text_add(&work.probe, "return; }");
  brace->instead = tn_tokens_own(tokens, &work.probe);
  finish(&work);
}

void tn_cpu_remove_span(tn_tokens *tokens, size_t place) {
  tn_token *brace = tokens->first + place;
  if (brace >= tokens->end) return;
  brace->instead = NULL;
  for (tn_token *token = brace + 1, *end = tn_token_skip(brace); token < end; token++)
    token->before = token->after = NULL;
}
