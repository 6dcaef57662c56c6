/* Prints Clang's messages once, although it reads a .cu file twice. */
#include <stdio.h>
#include <string.h>

#include "toolkit/nvcc/internal.h"

/* A message is a heading, with the files that include its place before it, and its source and notes after it. */
static bool is_heading(const char *line) {
  return *line != ' ' && tn_matches(line, "*:?warning:?* *:?error:?* *:?fatal?error:?* warning:* error:*");
}

/* It names the GPU that Clang was told of, which is not the user's. */
static bool is_summary(const char *line) { return tn_matches(line, "[1-9]*generated?when?compiling?for*"); }

void tn_diagnostics_print(const char *log, const char *shown) {
  tn_words lines = {0};
  tn_words shown_lines = {0};
  tn_add_split(&lines, log, "\n");
  tn_add_split(&shown_lines, shown, "\n");
  bool is_new = true;
  size_t first = 0; /* of the lines that wait for the next heading or note */
  for (size_t i = 0; i < lines.count; i++) {
    const char *line = lines.items[i];
    if (tn_starts_with(line, "In file included from ")) continue;
    if (is_heading(line)) is_new = !tn_has(&shown_lines, line);
    for (; first <= i; first++) {
      if (is_new && !is_summary(line)) fprintf(stderr, "%s\n", lines.items[first]);
    }
  }
}
