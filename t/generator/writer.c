/* Draws random numbers, writes lines, and knows the variables in scope. */
#include "t/generator/writer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "t/harness/fixture.h"

enum { NOT_IN_SCOPE_YET = -1 };

unsigned below(writer *w, size_t limit) { return (unsigned)(tap_random(&w->random) % limit); }
bool one_in(writer *w, unsigned odds) { return below(w, odds) == 0; }
bool holds(const writer *w, unsigned facts) { return (w->at.facts & facts) == facts; }
size_t volume(tenon_dim sides) { return sides.x * sides.y * sides.z; }

int64_t between(writer *w, int64_t low, int64_t high) {
  return low + (int64_t)(tap_random(&w->random) % (uint64_t)(high - low + 1));
}

void require(bool condition, const char *what) {
  if (condition) return;
  fprintf(stderr, "the generator needs %s\n", what);
  exit(EXIT_FAILURE);
}

void *keep(writer *w, void *block) {
  tn_text_add_bytes(&w->kernel->blocks, (const void *)&block, sizeof block);
  require(block && !w->kernel->blocks.failed, "more memory");
  return block;
}

static const char *vformat(writer *w, const char *text, va_list values) __attribute__((format(printf, 2, 0)));
static const char *vformat(writer *w, const char *text, va_list values) {
  tn_text result = {0};
  tn_text_vprintf(&result, text, values);
  return keep(w, tn_text_take(&result));
}

const char *format(writer *w, const char *text, ...) {
  va_list values;
  va_start(values, text);
  const char *result = vformat(w, text, values);
  va_end(values);
  return result;
}

const char *bare(writer *w, const char *expression) {
  if (*expression != '(') return expression;
  int length = 1;
  for (int open = 1; open; length++) open += (expression[length] == '(') - (expression[length] == ')');
  return expression[length] ? expression : format(w, "%.*s", length - 2, expression + 1);
}

const char *new_name(writer *w, const char *stem) { return format(w, "%s%u", stem, ++w->names); }

void forget_innermost(writer *w) {
  while (w->variable_count > w->at.first_variable && w->variables[w->variable_count - 1].depth >= w->depth)
    w->variable_count--;
}

void write_line(writer *w, const char *text, ...) {
  va_list values;
  va_start(values, text);
  const char *line = vformat(w, text, values);
  va_end(values);

  if (*line == '}') {
    forget_innermost(w);
    w->depth--;
  }
  tn_text_printf(w->body, "%*s%s\n", 2 * w->depth, "", line);
  if (tn_ends_with(line, "{")) w->depth++;
  for (size_t i = 0; i < w->variable_count; i++)
    if (w->variables[i].depth == NOT_IN_SCOPE_YET) w->variables[i].depth = w->depth;
}

static void add_variable(writer *w, variable added, int depth) {
  require(w->variable_count < MAX_VARIABLES, "a larger MAX_VARIABLES");
  added.depth = depth;
  w->variables[w->variable_count++] = added;
}

void declare(writer *w, variable declared) { add_variable(w, declared, NOT_IN_SCOPE_YET); }
void introduce(writer *w, variable existing) { add_variable(w, existing, w->depth); }

const variable *any_variable(writer *w, bool (*suits)(const variable *, char), char kind) {
  const variable *found[MAX_VARIABLES];
  size_t count = 0;
  for (const variable *v = w->variables + w->at.first_variable; v < w->variables + w->variable_count; v++)
    if (v->depth != NOT_IN_SCOPE_YET && suits(v, kind)) found[count++] = v;
  return count ? found[below(w, count)] : NULL;
}
