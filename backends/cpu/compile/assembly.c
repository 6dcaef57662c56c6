/* Edits the LLVM assembly of a checked module. */
#include "backends/cpu/compile/assembly.h"

#include <stdlib.h>
#include <string.h>

#define CALL "  call void @llvm."
#define ALIGN " align "

/* The last argument, which says whether it is volatile, gives way to the alignment of each pointer. */
static bool edit_memory_call(const char *line, const char *function, int pointer_count, tn_text *out) {
  const char *arguments = strchr(line, '(');
  const char *last = strstr(line, ", i1 false)");
  if (!last) last = strstr(line, ", i1 true)");
  if (!arguments || !last) return false;
  tn_text_printf(out, "  call void @%s%.*s", function, (int)(last - arguments), arguments);
  for (const char *at = arguments; pointer_count--;) {
    at = at ? strstr(at + 1, ALIGN) : NULL;
    tn_text_printf(out, ", i64 %lu", at ? strtoul(at + strlen(ALIGN), NULL, 10) : 1);
  }
  tn_text_add(out, strchr(last, ')'));
  return true;
}

static bool names_an_index(const char *line) {
  static const char *const indices[] = {"@__tenon_threadIdx", "@__tenon_blockIdx", "@__tenon_blockDim",
                                        "@__tenon_gridDim"};
  for (size_t i = 0; i < TN_COUNT(indices); i++) {
    if (strstr(line, indices[i])) return true;
  }
  return false;
}

/* False if the line stays as it is. */
static bool edit(const char *line, tn_text *out) {
  if (names_an_index(line)) return tn_starts_with(line, "  call void @__tsan_");
  if (tn_starts_with(line, CALL "memcpy.")) return edit_memory_call(line, "__tenon_copy_struct", 2, out);
  if (tn_starts_with(line, CALL "memset.")) return edit_memory_call(line, "__tenon_clear_struct", 1, out);
  if (!tn_starts_with(line, CALL "trap()")) return false;
  tn_text_printf(out, "  call void @__tenon_trap_local%s", strchr(line, '('));
  return true;
}

static void keep_apart(const char *line, tn_text *out) {
  const char *place =
      tn_starts_with(line, "  ") && strstr(line, " call ") && !strstr(line, "@llvm.") ? strstr(line, ", !dbg ") : NULL;
  if (place) {
    tn_text_printf(out, "%.*s nomerge%s\n", (int)(place - line), line, place);
  } else {
    tn_text_printf(out, "%s\n", line);
  }
}

void tn_cpu_edit_assembly(char *assembly, tn_text *out) {
  bool is_watched = false;
  char *rest = NULL;
  for (const char *line = strtok_r(assembly, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
    /* This comment stands above each function. */
    if (tn_starts_with(line, "; Function Attrs:")) is_watched = strstr(line, " sanitize_thread");
    tn_text edited = {0};
    keep_apart(is_watched && edit(line, &edited) ? tn_text_string(&edited) : line, out);
    out->failed |= edited.failed;
    tn_text_free(&edited);
  }
}
