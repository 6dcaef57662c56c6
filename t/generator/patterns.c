/* Fills the placeholders of a pattern, from left to right.
 *
 *   $u $f ...                an expression of a kind that values.c lists; it has no side effect
 *   $U $F ...                a mutable variable of that kind, the same one throughout the pattern; $V is a second $U
 *   @                        a number for names, the same throughout the pattern
 *   $(1..9)                  a number in that range
 *   $(a|b|c)                 one of these, which may have placeholders
 *   $(let KIND NAME)         NAME, which becomes a mutable variable; with `const` for `let`, a constant one
 *   $(index NAME LOW HIGH)   NAME, an int in that range; with `uniform` for `index`, the same for the whole block
 *   $(WORD ARGUMENT...)      what the function of that name below gives; the last three take a line of their own */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "t/generator/writer.h"

enum { DECIMAL = 10, MAX_WORDS = 4, MAX_CHOICES = 16, LETTERS = 26, DRAWS_OF_A_PATTERN = 20 };

/* One use of a pattern. */
typedef struct {
  unsigned number;
  const char *targets[LETTERS];
} instance;

static int64_t to_number(const char *word) { return strtoll(word, NULL, DECIMAL); }

static const char *let(writer *w, const char *const *words) {
  declare(w, (variable){.value.text = words[2], .kind = *words[1], .mutable = strcmp(words[0], "let") == 0});
  return words[2];
}

static const char *let_index(writer *w, const char *const *words) {
  const term value = {words[1], INT, (double)to_number(words[2]), (double)to_number(words[3])};
  declare(w, (variable){.value = value, .kind = 'x', .uniform = strcmp(words[0], "uniform") == 0});
  return words[1];
}

/* An element of an input: $(load TYPE). That of $(uniform-load TYPE) is the same for the whole block. */
static const char *load(writer *w, const char *const *words) {
  return input_element(w, words[1], strcmp(words[0], "load") != 0);
}

/* An element that no other thread touches: $(own TYPE). */
static const char *own(writer *w, const char *const *words) { return own_element(w, words[1]); }

/* A new array of zeros: $(zeros TYPE COUNT), where the count may be `blocks`, or `threads` for all those of the grid.
 */
static const char *zeros(writer *w, const char *const *words) {
  const size_t blocks = volume(w->kernel->shape.grid);
  if (strcmp(words[2], "blocks") == 0) return common_array(w, words[1], blocks);
  if (strcmp(words[2], "threads") == 0) return common_array(w, words[1], blocks * volume(w->kernel->shape.block));
  return common_array(w, words[1], (size_t)to_number(words[2]));
}

/* An index of any type and range; $(uniform-integer) is the same for the whole block. */
static const char *integer(writer *w, const char *const *words) {
  return any_index(w, strcmp(words[0], "integer") != 0).text;
}

/* A comparison of indices; $(uniform-test) is the same for the whole block. */
static const char *test(writer *w, const char *const *words) { return comparison(w, strcmp(words[0], "test") != 0); }

/* The number of the work item. */
static const char *item(writer *w, const char *const *words) {
  (void)words;
  return flattened(w, w->at.item->positions, w->at.item->extents, w->at.item->axes).text;
}

static const char *mask(writer *w, const char *const *words) {
  (void)words;
  return w->at.mask;
}

/* The `tid` of any thread of the block. */
static const char *other_thread(writer *w, const char *const *words) {
  (void)words;
  return expand(w,
                "$((tid + $(1..40)) % threads|threads - 1 - tid|$u % threads|tid > 0 ? tid - 1 : 0|tid / 2|threads - 1|"
                "(tid ^ 1) % threads)");
}

/* A constant: $(block threads) or $(block width). */
static const char *block(writer *w, const char *const *words) {
  const tenon_dim sides = w->kernel->shape.block;
  return format(w, "%zu", strcmp(words[1], "width") == 0 ? sides.x : volume(sides));
}

/* Declares an index, for the statements that follow. */
static const char *new_index(writer *w, const char *const *words) {
  (void)words;
  const term value = any_index(w, false);
  write_index(w, new_name(w, "j"), value, false);
  return "";
}

/* Statements: $(body KIND), or $(body masked MASK). statements.c has the kinds but for two. */
static const char *body(writer *w, const char *const *words) {
  if (strcmp(words[1], "helper") == 0) {
    write_helper_call(w);
  } else if (strcmp(words[1], "strided") == 0) {
    write_team_stride_loop(w);
  } else {
    write_body(w, words[1], words[2]);
  }
  return "";
}

static const char *results(writer *w, const char *const *words) {
  (void)words;
  write_results(w);
  return "";
}

static const struct {
  const char *word;
  const char *(*fill)(writer *, const char *const *words);
} functions[] = {{"let", let},
                 {"const", let},
                 {"index", let_index},
                 {"uniform", let_index},
                 {"load", load},
                 {"uniform-load", load},
                 {"own", own},
                 {"zeros", zeros},
                 {"integer", integer},
                 {"uniform-integer", integer},
                 {"test", test},
                 {"uniform-test", test},
                 {"item", item},
                 {"mask", mask},
                 {"other-thread", other_thread},
                 {"block", block},
                 {"new-index", new_index},
                 {"body", body},
                 {"results", results}};

/* The length of the text up to the first of `ends` that is outside parentheses. */
static int span(const char *text, const char *ends) {
  int length = 0;
  for (int open = 0; text[length] && (open || !strchr(ends, text[length])); length++)
    open += (text[length] == '(') - (text[length] == ')');
  return length;
}

static size_t split(writer *w, const char *text, const char *separator, const char **parts, size_t room) {
  for (size_t count = 0;; text++) {
    require(count < room, "fewer parts in a placeholder");
    const int length = span(text, separator);
    parts[count++] = format(w, "%.*s", length, text);
    text += length;
    if (!*text) return count;
  }
}

static const char *fill(writer *w, const instance *use, const char *text);

static const char *fill_parentheses(writer *w, const instance *use, const char *inside) {
  const char *choices[MAX_CHOICES];
  const size_t choice_count = split(w, inside, "|", choices, MAX_CHOICES);
  if (choice_count > 1) return fill(w, use, choices[below(w, choice_count)]);

  const char *dots = strstr(inside, "..");
  if (dots) return format(w, "%" PRId64, between(w, to_number(inside), to_number(dots + 2)));

  const char *words[MAX_WORDS] = {0};
  split(w, fill(w, use, inside), " ", words, MAX_WORDS);
  size_t i = 0;
  while (i < TN_COUNT(functions) && strcmp(words[0], functions[i].word) != 0) i++;
  require(i < TN_COUNT(functions), format(w, "a meaning for $(%s)", inside));
  return functions[i].fill(w, words);
}

/* Whether an expression between these needs no parentheses. */
static bool stands_alone(const char *before, const char *after) {
  static const char *const openers[] = {"(", "[", ", ", " = ", "+= ", "^= ", "return "};
  if (!*after || !strchr(")];,", *after)) return false;
  for (size_t i = 0; i < TN_COUNT(openers); i++)
    if (tn_ends_with(before, openers[i])) return true;
  return false;
}

/* `v -= v` and its kin would lose what went before, and a wrong value with it. */
static const char *operand(writer *w, const instance *use, char kind, bool is_assigned) {
  for (;;) {
    const char *value = any_value(w, kind);
    if (!is_assigned || value != use->targets[kind - 'a']) return value;
  }
}

static const char *fill(writer *w, const instance *use, const char *text) {
  tn_text result = {0};
  while (*text) {
    const char *part = NULL;
    if (*text == '@') {
      part = format(w, "%u", use->number);
      text++;
    } else if (*text != '$') {
      tn_text_add_bytes(&result, text++, 1);
      continue;
    } else if (text[1] == '(') {
      const int length = span(text + 2, ")");
      part = fill_parentheses(w, use, format(w, "%.*s", length, text + 2));
      text += length + 3;
    } else {
      const bool is_assigned = tn_ends_with(tn_text_string(&result), "= ");
      part = isupper((unsigned char)text[1]) ? use->targets[text[1] - 'A'] : operand(w, use, text[1], is_assigned);
      text += 2;
    }
    tn_text_add(&result, stands_alone(tn_text_string(&result), text) ? bare(w, part) : part);
  }
  return keep(w, tn_text_take(&result));
}

static bool is_target(const variable *v, char letter) {
  return v->mutable && v->kind == (letter == 'V' ? 'u' : tolower((unsigned char)letter));
}

/* False if the pattern assigns to a kind of variable that is not in scope. */
static bool choose_targets(writer *w, const char *text, instance *use) {
  for (; (text = strchr(text, '$')); text++) {
    if (!isupper((unsigned char)text[1]) || use->targets[text[1] - 'A']) continue;
    const variable *target = any_variable(w, is_target, text[1]);
    if (!target) return false;
    use->targets[text[1] - 'A'] = target->value.text;
  }
  return true;
}

const pattern *any_pattern(writer *w, pattern_list list, bool may_nest) {
  for (unsigned draw = 0; draw < DRAWS_OF_A_PATTERN; draw++) {
    const pattern *drawn = &list.patterns[below(w, list.count)];
    instance trial = {0};
    if (holds(w, drawn->needs) && (may_nest || !strstr(drawn->text, "$(body")) &&
        choose_targets(w, drawn->text, &trial))
      return drawn;
  }
  return NULL;
}

const char *expand(writer *w, const char *text) { return fill(w, &(instance){0}, text); }

void write_pattern(writer *w, const char *text) {
  instance use = {.number = ++w->names};
  require(choose_targets(w, text, &use), "a variable for each target");
  while (*text) {
    text += strspn(text, " ");
    if (*text == '}') forget_innermost(w);
    const int length = (int)strcspn(text, "\n");
    const char *line = fill(w, &use, format(w, "%.*s", length, text));
    if (*line) write_line(w, "%s", line);
    text += length + (text[length] != '\0');
  }
}
