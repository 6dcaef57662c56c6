/* Finding a source's headers as a compiler would, in every branch, and renaming each include to the copy in memory. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "support/directives.h"
#include "support/file.h"
#include "tools/embed/bundle.h"

enum { FILE_LIMIT_BYTES = 64 << 20, MACRO_DEPTH_LIMIT = 8 };

/* Where an #include or __has_include stands. */
typedef struct {
  bundle *all;
  const bundled_file *file;
  const char *at;
} place;

/* The command ends soon, and has nothing to save. */
static void *needed(void *memory) {
  if (memory) return memory;
  perror("tenon");
  exit(EXIT_FAILURE);
}

TN_PRINTF(2) static bool complain(place where, const char *format, ...) {
  size_t line = 1;
  for (const char *byte = where.file->original; byte < where.at; byte++) line += *byte == '\n';
  va_list values;
  va_start(values, format);
  fprintf(stderr, "%s:%zu: ", where.file->path, line);
  vfprintf(stderr, format, values);
  fputs("\n", stderr);
  va_end(values);
  return false;
}

static bundled_file *find_header(const bundle *all, const char *name) {
  bundled_file *file = all->source->next;
  while (file && strcmp(file->name, name) != 0) file = file->next;
  return file;
}

/* Takes `name`. */
static bundled_file *add_file(bundle *all, char *name) {
  bundled_file **end = &all->source;
  while (*end) end = &(*end)->next;
  all->header_count += all->source != NULL;
  *end = needed(calloc(1, sizeof **end));
  (*end)->name = needed(name);
  return *end;
}

static bool read_file(bundled_file *file, const char *path) {
  tn_text text = {0};
  const int error = tn_file_read(path, FILE_LIMIT_BYTES, &text);
  const bool is_text = strlen(tn_text_string(&text)) == text.bytes;
  file->path = needed(strdup(path));
  file->real_path = realpath(path, NULL);
  file->original = needed(tn_text_take(&text));
  if (error || !is_text) {
    fprintf(stderr, "tenon: cannot embed %s: %s\n", path,
            error ? strerror(error) : "it holds a NUL byte, so it is not text");
  }
  return !error && is_text;
}

/* NULL if it cannot be read. The folder in its name keeps it from hiding a header that Tenon supplies. */
static const bundled_file *header_at(bundle *all, const char *path) {
  char *real_path = needed(realpath(path, NULL));
  bundled_file *file = all->source->next;
  while (file && !(file->real_path && strcmp(file->real_path, real_path) == 0)) file = file->next;
  free(real_path);
  if (file) return file;

  char *name = needed(tn_format("embedded/%s", tn_base_name(path)));
  for (int copy = 2; find_header(all, name); copy++) {
    free(name);
    name = needed(tn_format("embedded/%d/%s", copy, tn_base_name(path)));
  }
  file = add_file(all, name);
  return read_file(file, path) ? file : NULL;
}

static char *look_in(const char *directory, tn_operand header) {
  char *path = needed(tn_format("%s/%.*s", directory, (int)header.bytes, header.name));
  struct stat found;
  if (stat(path, &found) == 0 && S_ISREG(found.st_mode)) return path;
  free(path);
  return NULL;
}

static char *look_beside(const bundled_file *file, tn_operand header) {
  char *directory = needed(tn_directory_of(file->path));
  char *path = look_in(directory, header);
  free(directory);
  return path;
}

static bool is_quoted(tn_operand header) { return header.name[-1] == '"'; }

/* False if it cannot be read. `*found` is NULL if it is none of the user's. */
static bool resolve(place where, tn_operand header, const bundled_file **found) {
  char *path = header.name[0] == '/' ? look_in("", header) : NULL;
  if (!path && is_quoted(header)) path = look_beside(where.file, header);
  if (!path && is_quoted(header)) path = look_beside(where.all->source, header);
  for (char *const *option = where.all->options; *option && !path; option++) {
    if (tn_starts_with(*option, "-I")) path = look_in(*option + 2, header);
  }
  *found = path ? header_at(where.all, path) : NULL;
  const bool is_read = !path || *found;
  free(path);
  return is_read;
}

/* Whether a // or a string has begun on the line. */
static bool is_mere_text(place where) {
  bool in_string = false;
  for (const char *byte = where.at - 1; byte >= where.file->original && *byte != '\n'; byte--) {
    if (byte[0] == '/' && byte[1] == '/') return true;
    in_string ^= *byte == '"';
  }
  return in_string;
}

static bool is_query(place where) {
  const char *byte = where.at - 1;
  while (*byte == ' ' || *byte == '\t') byte--;
  return *byte == '(';
}

static bool rename_includes(bundle *all, bundled_file *file) {
  const char *copied = file->original;
  tn_operand header;
  for (const char *cursor = file->original; tn_next_include(file->original, &cursor, &header);) {
    const place where = {all, file, header.name - 1};
    const bundled_file *found = NULL;
    if (header.kind != TN_NAMES_FILE || header.name < copied || !strspn(header.name + header.bytes, "\">")) continue;
    if (is_mere_text(where)) continue;
    if (!resolve(where, header, &found)) return false;
    if (found) {
      tn_text_add_bytes(&file->text, copied, (size_t)(where.at - copied));
      tn_text_printf(&file->text, "<%s>", found->name);
      copied = header.name + header.bytes + 1;
    } else if (is_quoted(header) && !is_query(where)) {
      complain(where,
               "warning: \"%.*s\" was not found, so it is not embedded; add a -I, or write <%.*s> if Tenon supplies it",
               (int)header.bytes, header.name, (int)header.bytes, header.name);
    }
  }
  tn_text_add(&file->text, copied);
  return true;
}

/* A macro may have other uses, so it is left as it is, and a header of the name that it holds includes the real one. */
static bool add_stand_in(place where, tn_operand header) {
  const bundled_file *found = NULL;
  if (!resolve(where, header, &found)) return false;
  if (!found) return true;
  char *name = needed(strndup(header.name, header.bytes));
  char *line = needed(tn_format("#include <%s>\n", found->name));
  const bundled_file *earlier = find_header(where.all, name);
  const bool is_plain = name[0] != '/' && !strstr(name, "./") && !strstr(name, "//");
  const bool works = is_plain && (!earlier || strcmp(tn_text_string(&earlier->text), line) == 0);
  if (!works) complain(where, "error: \"%s\" cannot be embedded through a macro; include it by its name", name);
  if (works && !earlier) tn_text_add(&add_file(where.all, strdup(name))->text, line);
  free(line);
  free(name);
  return works;
}

static bool follow_macro(place where, tn_operand macro, int depth);

static bool follow_definitions(place where, const char *text, tn_operand macro, int depth) {
  tn_operand value;
  for (const char *cursor = text; text && tn_next_definition(text, &cursor, macro, &value);) {
    if (value.kind == TN_NAMES_UNKNOWN || depth == MACRO_DEPTH_LIMIT) {
      return complain(where, "error: the macro %.*s computes the name of an #include; define it as \"name\"",
                      (int)macro.bytes, macro.name);
    }
    if (!(value.kind == TN_NAMES_FILE ? add_stand_in(where, value) : follow_macro(where, value, depth + 1)))
      return false;
  }
  return true;
}

static bool follow_macro(place where, tn_operand macro, int depth) {
  bool works = true;
  for (char *const *option = where.all->options; *option && works; option++) {
    const char *equals = tn_starts_with(*option, "-D") ? strchr(*option, '=') : NULL;
    if (!equals) continue;
    char *line = needed(tn_format("#define %.*s %s\n", (int)(equals - *option - 2), *option + 2, equals + 1));
    works = follow_definitions(where, line, macro, depth);
    free(line);
  }
  for (const bundled_file *file = where.all->source; file && works; file = file->next) {
    works = follow_definitions(where, file->original, macro, depth);
  }
  return works;
}

static bool follow_macros(bundle *all, const bundled_file *file) {
  tn_operand macro;
  for (const char *cursor = file->original; tn_next_include(file->original, &cursor, &macro);) {
    const place where = {all, file, macro.name};
    if (macro.kind == TN_NAMES_MACRO && !is_mere_text(where) && !follow_macro(where, macro, 0)) return false;
  }
  return true;
}

static size_t include_count(const char *text) {
  size_t count = 0;
  tn_operand unused;
  for (const char *cursor = text; tn_next_include(text, &cursor, &unused);) count++;
  return count;
}

/* Joining the lines would change the numbers in the compiler's messages. */
static bool has_includes_on_one_line(const bundled_file *file) {
  char *joined = needed(strdup(file->original));
  tn_splice_lines(joined);
  const bool same = include_count(joined) == include_count(file->original);
  free(joined);
  if (!same) fprintf(stderr, "%s: error: an #include is continued by a backslash; write it on one line\n", file->path);
  return same;
}

bool bundle_gather(bundle *all, const char *path, char *const *options) {
  *all = (bundle){.options = options};
  if (!read_file(add_file(all, strdup(tn_base_name(path))), path)) return false;

  /* A header found late may define a macro that an earlier one includes. */
  for (size_t known_count = (size_t)-1; known_count != all->header_count;) {
    known_count = all->header_count;
    for (bundled_file *file = all->source; file; file = file->next) {
      if (!file->path) continue;
      if (!file->text.bytes && !(has_includes_on_one_line(file) && rename_includes(all, file))) return false;
      if (!follow_macros(all, file)) return false;
    }
  }
  for (const bundled_file *file = all->source; file; file = file->next) {
    if (file->text.failed) needed(NULL);
  }
  return true;
}

void bundle_free(bundle *all) {
  for (bundled_file *file = all->source, *next = NULL; file; file = next) {
    next = file->next;
    free(file->name);
    free(file->path);
    free(file->real_path);
    free(file->original);
    tn_text_free(&file->text);
    free(file);
  }
}
