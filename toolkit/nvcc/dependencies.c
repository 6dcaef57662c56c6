/* Makes one rule for make, laid out as nvcc's, of the rules that the compilers write for a source. */
#include <ctype.h>
#include <string.h>

#include "toolkit/nvcc/internal.h"

void tn_dependencies_read(tn_source *source, const char *path) {
  const char *next = strchr(tn_contents_of(path, NULL), ':');
  if (!next) return;
  for (next++; *next && *next != '\n';) {
    const char *start = next;
    while (*next && !isspace((unsigned char)*next) && !tn_starts_with(next, "\\\n")) {
      next += tn_starts_with(next, "\\ ") ? 2 : 1;
    }
    if (next == start) {
      next += *next == '\\' ? 2 : 1;
      continue;
    }
    const char *file = tn_string("%.*s", (int)(next - start), start);
    if (!tn_has(&source->dependencies, file)) tn_add(&source->dependencies, file);
  }
}

static void add_escaped(tn_text *rules, const char *name) {
  for (; *name; name++) {
    if (*name == ' ' || *name == '#') tn_text_add(rules, "\\");
    if (*name == '$') tn_text_add(rules, "$");
    tn_text_add_bytes(rules, name, 1);
  }
}

void tn_dependencies_print(const tn_build *build, const tn_source *source, const char *object, tn_text *rules) {
  const tn_words *files = &source->dependencies;
  if (build->options.dependency_target) {
    tn_text_add(rules, build->options.dependency_target);
  } else {
    add_escaped(rules, object);
  }
  tn_text_add(rules, " :");
  for (size_t i = 0; i < files->count; i++) tn_text_printf(rules, "%s %s", i ? " \\\n   " : "", files->items[i]);
  tn_text_add(rules, "\n");
  /* The first is the source itself. */
  for (size_t i = 1; build->options.adds_empty_rules && i < files->count; i++) {
    tn_text_printf(rules, "\n%s:\n", files->items[i]);
  }
}
