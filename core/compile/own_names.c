/* Finds, in a compiler's errors, the names that it calls ambiguous. */
#include "core/compile/own_names.h"

#include <stdlib.h>
#include <string.h>

#include "support/text.h"

static const char *find_in_line(const char *line, const char *text) {
  return memmem(line, strcspn(line, "\n"), text, strlen(text));
}

/* Clang and NVRTC both quote the name first. NULL for any other line. */
static const char *ambiguous_name(const char *line) {
  const char *message = find_in_line(line, ": error");
  if (!message) return NULL;
  if (!find_in_line(message, " is ambiguous") && !find_in_line(message, "more than one instance of")) return NULL;
  const char *quote = message + strcspn(message, "'\"\n");
  return *quote && *quote != '\n' && tn_is_word_byte(quote[1]) ? quote + 1 : NULL;
}

static bool add(tn_own_names *names, const char *name) {
  int bytes = 0;
  while (tn_is_word_byte(name[bytes])) bytes++;
  char *define = tn_format("__TENON_WITHOUT_%.*s=1", bytes, name);
  size_t count = 0;
  bool is_new = define != NULL;
  for (; is_new && names->defines[count]; count++) is_new = strcmp(names->defines[count], define) != 0;
  char **longer = is_new ? calloc(count + 2, sizeof *longer) : NULL;
  if (!longer) {
    free(define);
    return false;
  }
  memcpy(longer, names->defines, count * sizeof *longer);
  longer[count] = define;
  if (!names->added) names->first_added = count;
  free(names->added);
  names->added = longer;
  names->defines = (const char *const *)longer;
  return true;
}

bool tn_own_names_learn(tn_own_names *names, const char *errors) {
  bool learned = false;
  for (const char *line = errors; *line; line += *line == '\n') {
    const char *name = ambiguous_name(line);
    if (name && add(names, name)) learned = true;
    line += strcspn(line, "\n");
  }
  return learned;
}

void tn_own_names_free(tn_own_names *names) {
  for (size_t i = names->first_added; names->added && names->added[i]; i++) free(names->added[i]);
  free(names->added);
}
