/* What makes a module a checked one: the compiler's flags, and a few more edits of the source. */
#include "backends/cpu/compile/checked.h"

#define COMPILING \
  "-gdwarf-4 -g1 -fno-builtin -fno-omit-frame-pointer -fno-optimize-sibling-calls -fno-delete-null-pointer-checks "
#define SANITIZING "-fsanitize=thread,alignment,float-cast-overflow,integer-divide-by-zero "
#define LINKING                                                                                              \
  " -Wl,-Bsymbolic,--wrap=memcpy,--wrap=memset,--wrap=malloc,--wrap=aligned_alloc,--wrap=free,--wrap=frexp," \
  "--wrap=frexpf,--wrap=modf,--wrap=modff,--wrap=remquo,--wrap=remquof"

/* gcc adds its calls after it has optimised, so it may not move a load out of its branch, or merge two lines' code. */
const tn_cpu_checked_flags tn_cpu_checked_gcc = {
    .linking = COMPILING SANITIZING
    "-fsanitize=bounds --param=tsan-distinguish-volatile=1 --param=tsan-instrument-func-entry-exit=0 -O1 -fno-inline "
    "-fno-tree-loop-im -fno-tree-sink -fno-ssa-phiopt -fno-ipa-reference-addressable -fno-ipa-pure-const "
    "-fno-ipa-modref "
    "-fno-shrink-wrap" LINKING};

/* clang would too, and would by then have cut the copy of a struct into reads of its fields and of its padding. */
const tn_cpu_checked_flags tn_cpu_checked_clang = {
    .instrumenting = COMPILING SANITIZING
    "-fsanitize=array-bounds,local-bounds -fno-sanitize-thread-func-entry-exit -mllvm -tsan-distinguish-volatile=1 "
    "-mllvm -tsan-instrument-read-before-write -O0 -Xclang -disable-O0-optnone -emit-llvm -S "
    "-mllvm -tsan-instrument-memintrinsics=0",
    .linking = COMPILING "-O1 -mllvm -enable-tail-merge=0" LINKING};

static void keep_calls(tn_token *token, const tn_token *end) {
  for (; token < end; token++) {
    if (tn_token_is_any(token, "always_inline __always_inline__") && tn_token_is_mark(token - 1, "(,"))
      token->instead = "";
  }
}

void tn_cpu_edit_for_checking(tn_token *first, const tn_token *executor, tn_token *source, const tn_token *end) {
  keep_calls(first, executor);
  keep_calls(source, end);
  for (tn_token *token = source; token < end; token++) {
    if (token->is_tenons || !tn_token_is(token, "return") || !tn_token_is_mark(token + 1, ";")) continue;
    token->instead = "{ ::__tenon_note_return(); return";
    token[1].instead = "; }";
  }
}
