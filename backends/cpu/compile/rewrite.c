/* Turns preprocessed CUDA into C++, where macros alone cannot. */
#include "backends/cpu/compile/rewrite.h"

#include <stdlib.h>
#include <string.h>

#include "backends/cpu/compile/checked.h"
#include "backends/cpu/compile/indices.h"
#include "backends/cpu/compile/prune.h"
#include "backends/cpu/dialect/abi.h"

#define QUOTE_(value) #value
#define QUOTE(value) QUOTE_(value)
#define KEPT_APART(bytes) " __attribute__((used, aligned(" QUOTE(bytes) "))) "

static bool is_boundary(const tn_token *token) { return token->kind == TN_TOKEN_END || tn_token_is_mark(token, ";{}"); }

/* A word in the same declaration as `token`, outside any body. */
static tn_token *find_nearby(tn_token *token, const char *word) {
  while (!is_boundary(token - 1)) token--;
  for (; !is_boundary(token); token++) {
    if (tn_token_is(token, word)) return token;
  }
  return NULL;
}

static bool erase_nearby(tn_token *token, const char *word) {
  tn_token *found = find_nearby(token, word);
  if (found) found->instead = "";
  return found;
}

static bool is_attribute(const tn_token *token) { return tn_token_is_any(token, "__attribute__ alignas"); }

/* Where a specifier can go in place of this qualifier: clang wants alignas to come first. */
static tn_token *specifier_place(tn_token *qualifier) {
  tn_token *token = qualifier + 1;
  while (tn_token_is(token, "alignas")) token = tn_token_skip(token + 1);
  return token - 1;
}

/* A wrong answer keeps an unused function, or lets a static variable be optimised away. */
static bool declares_variable(tn_token *token) {
  for (long angles = 0; token->kind != TN_TOKEN_END; token = tn_token_skip(token)) {
    if (is_attribute(token) || tn_token_is(token, "decltype")) {
      token++;
      continue;
    }
    angles += tn_token_is_mark(token, "<") - tn_token_is_mark(token, ">");
    if (tn_token_is(token, "operator")) return false;
    if (angles > 0 && !is_boundary(token)) continue;
    if (tn_token_is_mark(token, "(")) return tn_token_is_mark(token + 1, "*");
    if (tn_token_is_mark(token, "=;[{,")) return true;
  }
  return false;
}

/* Makes `T name[]...` into `T (*const name)... = start`. A pointer keeps the compiler from taking two such arrays for
 * different objects. */
static bool point_at_dynamic_shared(tn_token *token) {
  bool found = false;
  for (; !is_boundary(token); token = tn_token_skip(token)) {
    if (token->kind != TN_TOKEN_WORD || !tn_token_is_mark(token + 1, "[") || !tn_token_is_mark(token + 2, "]"))
      continue;
    token->before = "(*const ";
    token[1].instead = "";
    token[2].instead = ")";
    tn_token *end = token;
    while (!is_boundary(end) && !tn_token_is_mark(end, ",")) end = tn_token_skip(end);
    end->before = " = ::__tenon_dynamic_shared()";
    found = true;
  }
  return found;
}

static void label_as_dynamic_shared(tn_token *token) {
  tn_token *last = NULL;
  for (long angles = 0; token->kind != TN_TOKEN_END; token = tn_token_skip(token)) {
    angles += tn_token_is_mark(token, "<") - tn_token_is_mark(token, ">");
    bool ends_declarator = is_boundary(token) || (angles == 0 && tn_token_is_mark(token, ","));
    if (ends_declarator && last) last->after = " __asm__(\"__tenon_dynamic_shared_bytes\")";
    if (is_boundary(token)) return;
    if (is_attribute(token)) {
      token++;
    } else {
      last = tn_token_skip(token) - 1;
    }
  }
}

static void rewrite_shared(const tn_cpu_unit *unit, tn_token *token, bool in_function) {
  token->instead = "";
  erase_nearby(token, "static");
  if (!erase_nearby(token, "extern")) {
    specifier_place(token)->after = unit->is_checked
                                        ? " static thread_local" KEPT_APART(__TENON_CHECKED_SHARED_ALIGNMENT)
                                        : " static thread_local ";
  } else if (!in_function || !point_at_dynamic_shared(token)) {
    label_as_dynamic_shared(token);
    specifier_place(token)->after = " extern __thread ";
  }
}

static void erase(tn_token *first, const tn_token *end) {
  for (; first < end; first++) first->instead = "";
}

/* Copies the first of the arguments in the brackets at `open`. */
static void add_first_argument(tn_text *text, tn_token *open) {
  const tn_token *close = tn_token_skip(open) - 1;
  tn_token *end = open + 1;
  for (long angles = 0; end < close && (angles > 0 || !tn_token_is_mark(end, ",")); end = tn_token_skip(end)) {
    bool is_shift = tn_starts_with(end->text, "<<") || tn_starts_with(end->text - 1, "<<");
    if (!is_shift) angles += tn_token_is_mark(end, "<") - tn_token_is_mark(end, ">");
  }
  for (const tn_token *token = open + 1; token < end; token++) {
    if (token[-1].text + token[-1].bytes != token->text) tn_text_add(text, " ");
    tn_text_add_bytes(text, token->text, token->bytes);
  }
}

static void rewrite_launch_bounds(tn_cpu_unit *unit, tn_token *token) {
  tn_token *end = tn_token_skip(token + 1);
  tn_token *body = end;
  while (!is_boundary(body)) body = tn_token_skip(body);
  erase(token, end);
  if (!tn_token_is_mark(body, "{")) return;

  tn_text call = {0};
  tn_text_add(&call, " ::__tenon_bound<(unsigned long)(");
  add_first_argument(&call, token + 1);
  tn_text_add(&call, ")>();");
  body->after = tn_tokens_own(&unit->tokens, &call);
}

/* An empty statement, such as asm volatile("" ::: "memory"), holds no PTX and keeps only its effect on the compiler. */
static void rewrite_asm(tn_token *token) {
  tn_token *open = token + 1;
  while (open->kind == TN_TOKEN_WORD) open++;
  if (!tn_token_is_mark(open, "(")) return;
  erase(token, tn_token_skip(open));
  bool is_empty = tn_token_is(open + 1, "\"\"") && open[2].kind != TN_TOKEN_LITERAL;
  token->instead = is_empty ? "__asm__ __volatile__(\"\" ::: \"memory\")" : "::__tenon_inline_ptx()";
}

static bool starts_launch(const tn_token *token) {
  return tn_starts_with(token->text, "<<<") && !tn_token_is(token - 1, "operator");
}

/* name<<<grid, block>>>(arguments) becomes a comma expression around a failing assertion. */
static void rewrite_launch(tn_token *token) {
  tn_token *end = token;
  while (!is_boundary(end)) end = tn_token_skip(end);
  erase(token, end);
  token->instead =
      ", [] { static_assert(false, \"launches from a kernel (<<<...>>>) cannot run on the CPU backend\"); }";
}

static void rewrite_token(tn_cpu_unit *unit, tn_token *token, bool in_function) {
  if (tn_token_is_any(token, "__device__ __constant__ __managed__")) {
    token->instead = "";
    if (!in_function && declares_variable(token) && !find_nearby(token, "__shared__")) {
      specifier_place(token)->after =
          unit->is_checked ? KEPT_APART(__TENON_CHECKED_VARIABLE_ALIGNMENT) : " __attribute__((used)) ";
    }
  } else if (tn_token_is(token, "__shared__")) {
    rewrite_shared(unit, token, in_function);
  } else if (tn_token_is(token, "__launch_bounds__")) {
    rewrite_launch_bounds(unit, token);
  } else if (tn_token_is(token, "__noinline__") && !tn_token_is_mark(token + 1, "),")) {
    token->instead = find_nearby(token, "__global__") ? "" : "__attribute__((noinline))";
  } else if (tn_token_is_any(token, "asm __asm __asm__")) {
    if (!token->is_tenons && in_function) rewrite_asm(token);
  } else if (starts_launch(token)) {
    rewrite_launch(token);
  }
}

static bool opens_namespace(tn_token *brace) {
  return brace[-1].kind == TN_TOKEN_LITERAL ? tn_token_is(brace - 2, "extern")
                                            : !is_boundary(brace - 1) && find_nearby(brace - 1, "namespace");
}

static void rewrite_all(tn_cpu_unit *unit) {
  size_t depth = 0; /* of braces, leaving out those of namespaces */
  for (tn_token *token = unit->tokens.first; token < unit->tokens.end; token++) {
    if (tn_token_is_mark(token, "{") && (depth > 0 || !opens_namespace(token))) depth++;
    if (tn_token_is_mark(token, "}") && depth > 0) depth--;
    if (!token->instead) rewrite_token(unit, token, depth > 0);
  }
}

static tn_token *take_marker(tn_cpu_unit *unit, const char *word) {
  for (tn_token *token = unit->tokens.first; token < unit->tokens.end; token++) {
    if (!tn_token_is(token, word)) continue;
    token->instead = "";
    return token;
  }
  return NULL;
}

tenon_status tn_cpu_unit_read(tn_text *preprocessed, tn_cpu_unit *unit) {
  if (preprocessed->data && !tn_tokens_read(preprocessed->data, &unit->tokens)) return tn_cpu_out_of_memory();
  unit->compiler_is_clang = take_marker(unit, "__tenon_compiler_is_clang");
  unit->is_checked = take_marker(unit, "__tenon_module_is_checked");
  unit->executor = take_marker(unit, "__tenon_part_executor");
  unit->hooks = take_marker(unit, "__tenon_part_hooks");
  unit->source = take_marker(unit, "__tenon_part_source");
  if (!unit->executor || !unit->hooks || !unit->source) {
    return TN_CPU_FAIL(TENON_ERR_COMPILE,
                       "the compiler did not preprocess the source; `compiler` in [cpu] must be gcc or clang");
  }
  rewrite_all(unit);
  if (unit->is_checked) {
    tn_cpu_edit_for_checking(unit->tokens.first, unit->executor, unit->source, unit->tokens.end);
  } else {
    tn_cpu_mark_indices(&unit->tokens, unit->source, unit->compiler_is_clang);
  }
  return unit->tokens.owned.failed ? tn_cpu_out_of_memory() : TENON_OK;
}

void tn_cpu_unit_free(tn_cpu_unit *unit) { tn_tokens_free(&unit->tokens); }

static void spell_kernels(tn_cpu_unit *unit, const char *spelling) {
  for (tn_token *token = unit->source; token < unit->tokens.end; token++) {
    if (!tn_token_is(token, "__global__")) continue;
    erase_nearby(token, "inline");
    const tn_token *keyword = find_nearby(token, "template");
    bool is_instantiation = keyword && !tn_token_is_mark(keyword + 1, "<");
    token->instead = is_instantiation ? "" : spelling;
  }
}

/* Leaves out the parts from `omitted` up to the source. */
static void print(tn_cpu_unit *unit, const tn_token *omitted, const tn_text *appendix, tn_text *out) {
  for (tn_token *token = unit->tokens.first; token < unit->source; token++) token->is_dropped = token >= omitted;
  if (appendix->failed || !tn_cpu_prune(&unit->tokens, omitted, tn_text_string(appendix))) out->failed = true;
  tn_tokens_print(unit->tokens.first, unit->tokens.end, omitted == unit->executor, out);
  tn_text_add(out, tn_text_string(appendix));
}

void tn_cpu_unit_print_for_survey(tn_cpu_unit *unit, const tn_text *appendix, tn_text *out) {
  spell_kernels(unit, "__attribute__((used, aligned(" QUOTE(TN_CPU_KERNEL_MARK) ")))");
  print(unit, unit->executor, appendix, out);
}

void tn_cpu_unit_print_for_image(tn_cpu_unit *unit, bool with_hooks, const tn_text *appendix, tn_text *out) {
  spell_kernels(unit, unit->is_checked ? "inline" : "__attribute__((always_inline)) inline");
  print(unit, with_hooks ? unit->source : unit->hooks, appendix, out);
}
