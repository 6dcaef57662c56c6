/* Listing every name of a header that a preprocessor could look up. */
#include "support/directives.h"

#include <search.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "support/encoding.h"
#include "support/text.h"

/* Of macros in one <name>. Only one that names itself needs more. */
enum { MOST_SUBSTITUTIONS = 8 };

static const char BLANKS[] = " \t\f\v\r";

typedef struct {
  const char *start, *end;
} span;

typedef struct unit {
  void *file, *folder;
  struct unit *next;
  char text[]; /* spliced */
} unit;

typedef struct {
  const unit *in;
  const char *at;
} position;

/* Tokens that may expand to a header's name. */
typedef struct {
  span tokens;
  span macro;      /* that a message names for them */
  span parameters; /* of the definition that holds them */
  position where;
  int substitution_count;
} operand;

/* Each member of a set starts with one. */
typedef struct {
  const void *owner;
  span text;
} key;

typedef struct definition {
  key key;
  operand body;
  struct definition *next;
} definition;

/* An operand in a folder that reaches a macro. */
typedef struct use {
  key key;
  void *folder;
  position where;
  span text; /* if not empty, tokens that count only once the macro has a definition */
  span word; /* if not empty, where the macro stands in `text`, which is a <name> */
  int substitution_count;
  struct use *next;
} use;

/* Invariant: each pair of a definition and a use has been queued, once, whichever of the two came first. */
typedef struct {
  key key;
  definition *definitions;
  use *uses;
} macro;

typedef struct {
  operand what;
  void *folder; /* or IN_CONDITION */
} task;

/* In place of a folder: the tokens are a macro's that a condition reaches, and need not be an operand. */
#define IN_CONDITION(scan) ((void *)(scan))

typedef struct {
  tn_text items;
  size_t taken_bytes;
} queue;

struct tn_scan {
  unit *units;
  void *macros, *definitions, *uses, *names, *expanded, *substituted; /* sets, for tsearch */
  void *forwarders; /* the macros that pass their arguments on to __has_include */
  bool has_new_forwarder, failed;
  /* Its definitions are the operands of all queries in macros. Pasting can name any macro, so every #if uses it. */
  macro any_query;
  queue tasks, lookups;
};

/* ---- Tokens ---- */

static size_t bytes_of(span text) { return (size_t)(text.end - text.start); }
static bool is_word_byte(char byte) { return tn_is_word_byte(byte) || byte == '$'; }
static bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
static bool is_word(span token) { return is_word_byte(*token.start) && !is_digit(*token.start); }

static bool is_same(span one, span other) {
  return bytes_of(one) == bytes_of(other) && memcmp(one.start, other.start, bytes_of(one)) == 0;
}

static bool spells(span token, const char *text) { return is_same(token, (span){text, text + strlen(text)}); }

static const char *past_word(const char *at) {
  while (is_word_byte(*at)) at++;
  return at;
}

static const char *past_blanks(const char *at) {
  for (;;) {
    at += strspn(at, BLANKS);
    const char *end = tn_starts_with(at, "/*") ? strstr(at + 2, "*/") : NULL;
    if (!end) return at;
    at = end + 2;
  }
}

/* A quote that the line does not close is a token by itself. */
static const char *past_literal(const char *quote) {
  const char *at = quote + 1;
  while (*at && *at != '\n' && *at != *quote) at += at[0] == '\\' && at[1] ? 2 : 1;
  return *at == *quote ? at + 1 : quote + 1;
}

/* The next token of a directive; empty at its end. */
static span token_at(const char *at) {
  at = past_blanks(at);
  if (!*at || *at == '\n' || tn_starts_with(at, "//")) return (span){at, at};
  if (*at == '"' || *at == '\'') return (span){at, past_literal(at)};
  const char *end = is_word_byte(*at) ? past_word(at) : at + 1;
  while (is_digit(*at) && *end == '\'' && is_word_byte(end[1])) end = past_word(end + 1);
  return (span){at, end};
}

static span after(span token) { return token_at(token.end); }

/* With its quotes or brackets, as #include reads it: without escapes or comments. Empty if there is none. */
static span header_name_at(const char *at) {
  if (*at != '"' && *at != '<') return (span){at, at};
  const char *close = at + 1 + strcspn(at + 1, *at == '"' ? "\"\n" : ">\n");
  return (span){at, *close && *close != '\n' ? close + 1 : at};
}

/* A <name> that every preprocessor would join again from its tokens as it is written. Empty if there is none. */
static span plain_brackets_at(const char *at) {
  const char *close = at + 1;
  while (is_word_byte(*close) || (*close && strchr("./+-", *close))) close++;
  return (span){at, *close == '>' ? close + 1 : at};
}

/* The `)` that closes `open`, or the directive's end. */
static span closing(span open) {
  span token = open;
  for (size_t depth = 1; depth && bytes_of(token);) {
    token = after(token);
    depth += spells(token, "(");
    depth -= spells(token, ")");
  }
  return token;
}

static bool is_parameter(span word, span parameters) {
  if (!bytes_of(parameters)) return false;
  for (span token = token_at(parameters.start); token.start < parameters.end; token = after(token)) {
    if (is_same(token, word)) return true;
  }
  return spells(word, "__VA_ARGS__");
}

/* ---- Sets and queues ---- */

static int compare_keys(const void *first, const void *second) {
  const key *a = first;
  const key *b = second;
  if (a->owner != b->owner) return (uintptr_t)a->owner < (uintptr_t)b->owner ? -1 : 1;
  if (bytes_of(a->text) != bytes_of(b->text)) return bytes_of(a->text) < bytes_of(b->text) ? -1 : 1;
  return memcmp(a->text.start, b->text.start, bytes_of(a->text));
}

/* A new member, zeroed but for its key. NULL if there is one already, or if memory ran out. */
static void *add_member(tn_scan *scan, void **set, key wanted, size_t bytes) {
  key *member = calloc(1, bytes);
  if (member) *member = wanted;
  key **found = member ? tsearch(member, set, compare_keys) : NULL;
  if (found && *found == member) return member;
  scan->failed |= !found;
  free(member);
  return NULL;
}

static macro *macro_named(tn_scan *scan, span name) {
  const key wanted = {NULL, name};
  macro **found = tfind(&wanted, &scan->macros, compare_keys);
  return found ? *found : add_member(scan, &scan->macros, wanted, sizeof(macro));
}

static void push(tn_scan *scan, queue *list, const void *item, size_t bytes) {
  tn_text_add_bytes(&list->items, item, bytes);
  scan->failed |= list->items.failed;
}

static bool pop(queue *list, void *item, size_t bytes) {
  if (list->taken_bytes == list->items.bytes) return false;
  memcpy(item, list->items.data + list->taken_bytes, bytes);
  list->taken_bytes += bytes;
  if (list->taken_bytes == list->items.bytes) list->taken_bytes = list->items.bytes = 0;
  return true;
}

static void list_lookup(tn_scan *scan, tn_lookup lookup, span name, position where) {
  lookup.name = name.start;
  lookup.name_bytes = (int)bytes_of(name);
  lookup.file = where.in->file;
  lookup.offset = (size_t)(where.at - where.in->text);
  push(scan, &scan->lookups, &lookup, sizeof lookup);
}

/* `name` has its quotes or brackets. */
static void list_name(tn_scan *scan, tn_lookup lookup, span name, position where) {
  if (bytes_of(name) <= 2) return;
  const key listed = {lookup.is_local ? scan : NULL, {name.start + 1, name.end - 1}};
  lookup.is_repeated = !add_member(scan, &scan->names, listed, sizeof listed);
  list_lookup(scan, lookup, listed.text, where);
}

static void list_computed(tn_scan *scan, span culprit, position where) {
  list_lookup(scan, (tn_lookup){.is_computed = true}, culprit, where);
}

/* ---- Operands ---- */

static void add_task(tn_scan *scan, operand what, void *folder) {
  push(scan, &scan->tasks, &(task){what, folder}, sizeof(task));
}

/* Queues the user's <name>, with the text of the definition in place of the macro. */
static void substitute(tn_scan *scan, const operand *body, const use *user) {
  if (bytes_of(body->parameters)) return; /* no call fits in such a name */
  if (user->substitution_count == MOST_SUBSTITUTIONS) {
    list_computed(scan, body->macro, user->where);
    return;
  }
  const span parts[] = {{user->text.start, user->word.start}, body->tokens, {user->word.end, user->text.end}};
  const size_t bytes = bytes_of(user->text) - bytes_of(user->word) + bytes_of(body->tokens);
  key *owner = add_member(scan, &scan->substituted, (key){user, body->tokens}, sizeof *owner + bytes + 1);
  if (!owner) return;
  char *const name = (char *)(owner + 1);
  char *end = name;
  for (size_t i = 0; i < TN_COUNT(parts); i++) end = mempcpy(end, parts[i].start, bytes_of(parts[i]));
  add_task(
      scan,
      (operand){{name, end}, body->macro, .where = user->where, .substitution_count = user->substitution_count + 1},
      user->folder);
}

static void add_pair(tn_scan *scan, const macro *used, const definition *meaning, const use *user) {
  operand body = meaning->body;
  if (used != &scan->any_query) body.where = user->where;
  if (bytes_of(user->word)) {
    substitute(scan, &body, user);
    return;
  }
  if (bytes_of(user->text)) body = (operand){user->text, used->key.text, .where = user->where};
  add_task(scan, body, user->folder);
}

/* `text` tells it from the macro's other definitions. */
static void add_definition(tn_scan *scan, macro *defined, span text, operand body) {
  definition *added = add_member(scan, &scan->definitions, (key){defined, text}, sizeof *added);
  if (!added) return;
  *added = (definition){added->key, body, defined->definitions};
  defined->definitions = added;
  for (const use *user = defined->uses; user; user = user->next) add_pair(scan, defined, added, user);
}

/* `added` is NULL if the use is not new. */
static void add_use(tn_scan *scan, macro *used, use *added, use details) {
  if (!added) return;
  details.key = added->key;
  details.next = used->uses;
  *added = details;
  used->uses = added;
  for (const definition *meaning = used->definitions; meaning; meaning = meaning->next) {
    add_pair(scan, used, meaning, added);
  }
}

static void add_whole_use(tn_scan *scan, macro *used, void *folder, position where) {
  use *added = used ? add_member(scan, &scan->uses, (key){folder, used->key.text}, sizeof *added) : NULL;
  add_use(scan, used, added, (use){.folder = folder, .where = where});
}

/* Such as __CUDA_ARCH__, whose definition is in none of the texts. */
static bool may_be_predefined(span word) {
  return tn_starts_with(word.start, "TENON_") ||
         (tn_starts_with(word.start, "__") && tn_starts_with(word.end - 2, "__"));
}

/* In a <name> that comes from a macro, each word may be a macro too, as in <SYSTEM_FOLDER/policy.h>. */
static void follow_words_in_brackets(tn_scan *scan, const operand *what, span name, void *folder) {
  const key *first = add_member(scan, &scan->expanded, (key){folder, name}, sizeof *first);
  for (const char *at = name.start; at < name.end; at++) {
    const span word = {at, past_word(at)};
    if (!is_word(word)) continue;
    at = word.end;
    if (is_parameter(word, what->parameters)) list_computed(scan, what->macro, what->where);
    if (may_be_predefined(word)) list_computed(scan, word, what->where);
    macro *used = first ? macro_named(scan, word) : NULL;
    use *added = used ? add_member(scan, &scan->uses, (key){first, {word.start, name.end}}, sizeof *added) : NULL;
    add_use(scan, used, added,
            (use){.folder = folder,
                  .where = what->where,
                  .text = name,
                  .word = word,
                  .substitution_count = what->substitution_count});
  }
}

/* Whether the token stringifies, pastes, opens a name of several parts, or is a compiler's macro that may. */
static bool computes(span token) {
  if (*token.start == '_' && spells(after(token), "(")) return true;
  return strchr("#%<\\", *token.start) || spells(token, "__FILE__") || spells(token, "__BASE_FILE__") ||
         spells(token, "__FILE_NAME__");
}

static void follow_operand(tn_scan *scan, const operand *what, void *folder) {
  const tn_lookup lookup = {.is_local = true, .folder = folder};
  for (span token = token_at(what->tokens.start); bytes_of(token) && token.start < what->tokens.end;
       token = after(token)) {
    if (*token.start == '<' && bytes_of(plain_brackets_at(token.start))) {
      token = plain_brackets_at(token.start);
      follow_words_in_brackets(scan, what, token, folder);
      list_name(scan, lookup, token, what->where);
    } else if (*token.start == '"') {
      list_name(scan, lookup, token, what->where);
    } else if (is_word(token) && is_parameter(token, what->parameters)) {
      continue; /* the argument is part of the operand that calls the macro */
    } else if (computes(token)) {
      list_computed(scan, is_word(token) ? token : what->macro, what->where);
      return;
    } else if (is_word(token)) {
      add_whole_use(scan, macro_named(scan, token), folder, what->where);
    }
  }
}

/* ---- Directives ---- */

static span rest_of_directive(const char *at) {
  span token = token_at(at);
  const char *start = token.start;
  const char *end = start;
  for (; bytes_of(token); token = after(token)) end = token.end;
  return (span){start, end};
}

static bool is_builtin_query(span word) {
  return spells(word, "__has_include") || spells(word, "__has_include_next") || spells(word, "__has_embed");
}

static bool is_query(const tn_scan *scan, span word) {
  return is_builtin_query(word) || (is_word(word) && tfind(&(key){NULL, word}, &scan->forwarders, compare_keys));
}

static span past_defined(span token) {
  if (!spells(token, "defined")) return token;
  token = after(token);
  return spells(token, "(") ? closing(token) : token;
}

static void read_include(tn_scan *scan, const unit *in, span directive) {
  const span tokens = rest_of_directive(directive.end);
  const span name = header_name_at(tokens.start);
  const position where = {in, tokens.start};
  if (bytes_of(name)) {
    const bool is_local = *name.start == '"' || spells(directive, "include_next");
    list_name(scan, (tn_lookup){.is_included = true, .is_local = is_local, .folder = in->folder}, name, where);
    return;
  }
  const span first = token_at(tokens.start);
  if (!is_word(first)) return;
  if (first.end == tokens.end || spells(after(first), "(")) {
    add_task(scan, (operand){tokens, first, .where = where}, in->folder);
    return;
  }
  /* Several words are a sentence in a comment, unless the first is a macro. */
  macro *used = macro_named(scan, first);
  use *added = used ? add_member(scan, &scan->uses, (key){in, tokens}, sizeof *added) : NULL;
  add_use(scan, used, added, (use){.folder = in->folder, .where = where, .text = tokens});
}

/* A query's own name may be pasted, or be a macro of the compiler's. So each literal that a condition reaches counts,
 * as an operand of its own. Returns the literal at `token`, or an empty span after following a word. */
static span reach_from_condition(tn_scan *scan, span token, position where) {
  if (is_word(token)) add_whole_use(scan, macro_named(scan, token), IN_CONDITION(scan), where);
  if (*token.start == '<') return plain_brackets_at(token.start);
  return (span){token.start, *token.start == '"' ? token.end : token.start};
}

static void follow_macro_in_condition(tn_scan *scan, const operand *body) {
  for (span token = token_at(body->tokens.start); bytes_of(token); token = after(past_defined(token))) {
    const span name = reach_from_condition(scan, token, body->where);
    if (bytes_of(name))
      add_definition(scan, &scan->any_query, name, (operand){name, body->macro, .where = body->where});
  }
}

/* Returns the last token that it has read. */
static span read_query(tn_scan *scan, const unit *in, span query) {
  const position where = {in, query.start};
  const span open = after(query);
  if (!spells(open, "(")) {
    list_computed(scan, query, where);
    return query;
  }
  const span name = header_name_at(after(open).start);
  if (is_builtin_query(query) && bytes_of(name)) {
    const bool is_local = *name.start == '"' || !spells(query, "__has_include");
    list_name(scan, (tn_lookup){.is_local = is_local, .folder = in->folder}, name, where);
    return name;
  }
  add_task(scan, (operand){{open.end, closing(open).start}, query, .where = where}, in->folder);
  return open;
}

static void read_condition(tn_scan *scan, const unit *in, span directive) {
  add_whole_use(scan, &scan->any_query, in->folder, (position){in, directive.start});
  for (span token = after(directive); bytes_of(token); token = after(past_defined(token))) {
    const position where = {in, token.start};
    const span name = reach_from_condition(scan, token, where);
    if (bytes_of(name)) add_task(scan, (operand){name, name, .where = where}, in->folder);
    if (is_query(scan, token)) token = read_query(scan, in, token);
  }
}

static bool has_parameter(span tokens, span parameters) {
  for (span token = token_at(tokens.start); token.start < tokens.end; token = after(token)) {
    if (is_word(token) && is_parameter(token, parameters)) return true;
  }
  return false;
}

static void add_forwarder(tn_scan *scan, span name) {
  scan->has_new_forwarder |= add_member(scan, &scan->forwarders, (key){NULL, name}, sizeof(key)) != NULL;
}

static void read_queries_in_macro(tn_scan *scan, operand body) {
  for (span token = token_at(body.tokens.start); bytes_of(token); token = after(past_defined(token))) {
    if (!is_query(scan, token)) continue;
    const span next = after(token);
    if (spells(next, "(") && bytes_of(closing(next))) {
      operand arguments = body;
      arguments.tokens = (span){next.end, closing(next).start};
      add_definition(scan, &scan->any_query, (span){body.macro.start, arguments.tokens.end}, arguments);
      if (has_parameter(arguments.tokens, body.parameters)) add_forwarder(scan, body.macro);
    } else if (!bytes_of(next) && !bytes_of(body.parameters)) {
      add_forwarder(scan, body.macro);
    } else {
      list_computed(scan, body.macro, body.where);
    }
  }
}

static void read_define(tn_scan *scan, const unit *in, span directive) {
  const span name = after(directive);
  macro *defined = is_word(name) ? macro_named(scan, name) : NULL;
  if (!defined) return;
  const span parameters = {name.end, *name.end == '(' ? closing(after(name)).end : name.end};
  const operand body = {rest_of_directive(parameters.end), name, parameters, .where = {in, name.start}};
  add_definition(scan, defined, (span){name.start, body.tokens.end}, body);
  read_queries_in_macro(scan, body);
}

/* Whether nothing but blanks, and perhaps a comment, comes before it on its line. */
static bool may_start_line(const char *text, const char *at) {
  while (at > text && strchr(BLANKS, at[-1])) at--;
  return at == text || at[-1] == '\n' || (at - text >= 2 && tn_starts_with(at - 2, "*/"));
}

static void read_directives(tn_scan *scan, const unit *in, bool with_includes) {
  for (const char *mark = in->text; (mark = strpbrk(mark, "#%")); mark++) {
    if ((*mark == '%' && mark[1] != ':') || !may_start_line(in->text, mark)) continue;
    const span name = token_at(mark + (*mark == '%' ? 2 : 1));
    if (spells(name, "define")) {
      read_define(scan, in, name);
    } else if (spells(name, "if") || spells(name, "elif")) {
      read_condition(scan, in, name);
    } else if (spells(name, "include") || spells(name, "include_next") || spells(name, "import") ||
               spells(name, "embed")) {
      if (with_includes) read_include(scan, in, name);
    }
  }
}

/* ---- Texts ---- */

/* Joins the lines that end in a backslash and any of `blanks`. Each is padded, so that the next starts where it did.
 * Returns whether any had a blank there. */
static bool splice_lines(char *text, const char *blanks) {
  bool had_blank = false;
  char *out = text;
  for (const char *in = text; *in; in++) {
    const char *end = *in == '\\' ? in + 1 + strspn(in + 1, blanks) : in;
    if (*in == '\\' && *end == '\n') {
      had_blank |= in[1] != '\n' && in[1] != '\r';
      in = end;
      continue;
    }
    while (*in == '\n' && out < in) *out++ = ' ';
    *out++ = *in;
  }
  *out = '\0';
  return had_blank;
}

/* Returns what splice_lines does. */
static bool add_unit(tn_scan *scan, span text, const char *blanks, void *file, void *folder) {
  const size_t bytes = bytes_of(text);
  unit *added = calloc(1, sizeof *added + bytes + 1);
  scan->failed |= !added;
  if (!added) return false;
  added->file = file;
  added->folder = folder;
  added->next = scan->units;
  scan->units = added;

  char *copy = memcpy(added->text, text.start, bytes);
  memset(copy, ' ', tn_byte_order_mark_bytes(copy));
  for (size_t i = 0; i < bytes; i++) {
    if (!copy[i]) copy[i] = ' ';
    if (copy[i] == '\r' && copy[i + 1] != '\n') copy[i] = '\n';
  }
  const bool had_blank = splice_lines(copy, blanks);
  read_directives(scan, added, true);
  return had_blank;
}

tn_scan *tn_scan_create(void) {
  static const char no_name[] = "";
  tn_scan *scan = calloc(1, sizeof *scan);
  if (scan) scan->any_query.key.text = (span){no_name, no_name};
  return scan;
}

/* gcc and clang join lines past blanks that follow the backslash, and NVRTC does not. */
void tn_scan_add(tn_scan *scan, const char *text, size_t bytes, void *file, void *folder) {
  const span whole = {text, text + bytes};
  if (add_unit(scan, whole, BLANKS, file, folder)) add_unit(scan, whole, "\r", file, folder);
}

void tn_scan_add_define(tn_scan *scan, const char *option) {
  const int name_bytes = (int)strcspn(option, "=");
  char *line = tn_format("#define %.*s %s", name_bytes, option, option[name_bytes] ? option + name_bytes + 1 : "1");
  scan->failed |= !line;
  if (line) tn_scan_add(scan, line, strlen(line), NULL, NULL);
  free(line);
}

bool tn_scan_next(tn_scan *scan, tn_lookup *lookup) {
  while (!scan->failed) {
    task next;
    if (pop(&scan->lookups, lookup, sizeof *lookup)) return true;
    if (pop(&scan->tasks, &next, sizeof next)) {
      if (next.folder == IN_CONDITION(scan)) follow_macro_in_condition(scan, &next.what);
      if (next.folder != IN_CONDITION(scan)) follow_operand(scan, &next.what, next.folder);
      continue;
    }
    if (!scan->has_new_forwarder) break;
    /* Its calls may be in texts that were read before it. */
    scan->has_new_forwarder = false;
    for (const unit *in = scan->units; in; in = in->next) read_directives(scan, in, false);
  }
  return false;
}

bool tn_scan_finish(tn_scan *scan) {
  const bool is_whole = !scan->failed;
  void *const sets[] = {scan->macros,   scan->definitions, scan->uses,      scan->names,
                        scan->expanded, scan->substituted, scan->forwarders};
  for (size_t i = 0; i < TN_COUNT(sets); i++) tdestroy(sets[i], free);
  for (unit *in = scan->units, *next = NULL; in; in = next) {
    next = in->next;
    free(in);
  }
  tn_text_free(&scan->tasks.items);
  tn_text_free(&scan->lookups.items);
  free(scan);
  return is_whole;
}
