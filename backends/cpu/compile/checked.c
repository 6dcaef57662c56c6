/* What makes a module a checked one: the compiler's flags, and a few more edits of the source. */
#include "backends/cpu/compile/checked.h"

#include <string.h>

#define COMPILING \
  "-gdwarf-4 -g1 -fno-builtin -fno-omit-frame-pointer -fno-optimize-sibling-calls -fno-delete-null-pointer-checks "
#define SANITIZING "-fsanitize=thread,alignment,float-cast-overflow,integer-divide-by-zero "
#define LINKING                                                                                              \
  " -Wl,-Bsymbolic,--wrap=memcpy,--wrap=memset,--wrap=malloc,--wrap=aligned_alloc,--wrap=free,--wrap=frexp," \
  "--wrap=frexpf,--wrap=modf,--wrap=modff,--wrap=remquo,--wrap=remquof"

/* gcc adds its calls after it has optimised, so it may not move a load out of its branch, or merge two lines' code.
 * It adds none for a struct that is passed by value, unless a constructor makes the copy. */
const tn_cpu_checked_flags tn_cpu_checked_gcc = {
    .linking = COMPILING SANITIZING
    "-fsanitize=bounds --param=tsan-distinguish-volatile=1 --param=tsan-instrument-func-entry-exit=0 -O1 -fno-inline "
    "-fno-tree-loop-im -fno-tree-sink -fno-ssa-phiopt -fno-ipa-reference-addressable -fno-ipa-pure-const "
    "-fno-ipa-modref -fno-elide-constructors "
    "-fno-shrink-wrap" LINKING};

/* clang would too, and would by then have cut the copy of a struct into reads of its fields and of its padding. */
const tn_cpu_checked_flags tn_cpu_checked_clang = {
    .instrumenting = COMPILING SANITIZING
    "-fsanitize=array-bounds,local-bounds -fno-sanitize-thread-func-entry-exit -mllvm -tsan-distinguish-volatile=1 "
    "-mllvm -tsan-instrument-read-before-write -O0 -Xclang -disable-O0-optnone -emit-llvm -S "
    "-mllvm -tsan-instrument-memintrinsics=0",
    .linking = COMPILING "-O1 -mllvm -enable-tail-merge=0" LINKING};

static void keep_calls(tn_token *token, const tn_token *end, const char *spellings) {
  for (; token < end; token++) {
    if (tn_token_is_any(token, spellings) && tn_token_is_mark(token - 1, "(,")) token->instead = "";
  }
}

static bool subscripts(const tn_token *token, const tn_token *name) {
  if (token->bytes != name->bytes || memcmp(token->text, name->text, name->bytes) != 0) return false;
  if (!tn_token_is_mark(token + 1, "[") || token[1].instead || tn_token_is_mark(token + 2, "]")) return false;
  if (token[-1].kind == TN_TOKEN_WORD) return tn_token_is_any(token - 1, "return else");
  return *token[-1].text != '.' && !tn_starts_with(token[-1].text - 1, "->") &&
         !tn_starts_with(token[-1].text - 1, "::");
}

/* Neither a declaration, nor an address that may be one past the end. */
static bool is_surely_accessed(const tn_token *name) {
  if (tn_token_is_mark(name - 1, "(")) return name[-2].kind == TN_TOKEN_WORD;
  return name[-1].kind == TN_TOKEN_WORD || tn_token_is_mark(name - 1, ";{})=");
}

/* A type, a name and a size. */
static bool declares_array(const tn_token *name) {
  return name->kind == TN_TOKEN_WORD && name[-1].kind == TN_TOKEN_WORD && tn_token_is_mark(name + 1, "[") &&
         !name[1].instead && !tn_token_is_any(name - 1, "return else new delete do case sizeof") &&
         !tn_token_is_any(name, "operator delete new");
}

/* From `token` to the end of its scope. */
static void mark_subscripts(tn_token *token, const tn_token *name, bool is_shared) {
  for (long depth = 0; depth >= 0 && token->kind != TN_TOKEN_END; token++) {
    depth += tn_token_is_mark(token, "{") - tn_token_is_mark(token, "}");
    if (!subscripts(token, name) || !(is_shared || is_surely_accessed(token))) continue;
    tn_token *close = tn_token_skip(token + 1) - 1;
    if (token->before || !tn_token_is_mark(close, "]")) continue;
    const char *local = tn_token_is_mark(close + 1, "[") ? " ::__tenon_element_at<true>(" : " ::__tenon_element_at(";
    token->before = is_shared ? " ::__tenon_shared_at(" : local;
    token[1].instead = ", (";
    close->instead = "))";
  }
}

/* Of the arrays that the declaration at `token` names. One of unknown size outside a function has no type for it. */
static void mark_shared_arrays(tn_token *token) {
  tn_token *end = token;
  while (end->kind != TN_TOKEN_END && !tn_token_is_mark(end, ";}")) end = tn_token_skip(end);
  for (; token < end; token = tn_token_skip(token)) {
    if (token->kind != TN_TOKEN_WORD || !tn_token_is_mark(token + 1, "[")) continue;
    if (token[1].instead || !tn_token_is_mark(token + 2, "]")) mark_subscripts(end, token, true);
  }
}

void tn_cpu_edit_for_checking(tn_token *first, const tn_token *executor, tn_token *source, const tn_token *end) {
  keep_calls(first, executor, "always_inline");
  keep_calls(source, end, "always_inline __always_inline__");
  long depth = 0;
  for (tn_token *token = source; token < end; token++) {
    depth += tn_token_is_mark(token, "{") - tn_token_is_mark(token, "}");
    if (!token->is_tenons && tn_token_is(token, "__shared__")) mark_shared_arrays(token);
    if (!token->is_tenons && depth > 0 && declares_array(token)) mark_subscripts(token + 1, token, false);
    if (token->is_tenons || !tn_token_is(token, "return") || !tn_token_is_mark(token + 1, ";")) continue;
    token->instead = "{ ::__tenon_note_return(); return";
    token[1].instead = "; }";
  }
}
