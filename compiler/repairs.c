/* Changes a preprocessed source at the places that Clang refuses. */
#include "compiler/repairs.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/file.h"

/* What the dialect makes of __shared__, and a spelling that Clang does not check. shared_memory.cpp knows it. */
#define SHARED "__attribute__((shared))"
#define UNCHECKED_SHARED "static __attribute__((annotate(\"tenon.shared\"), no_destroy))"

/* The dialect's main.cuh makes each static variable a __device__ one, which may have no constructor either. */
#define DEVICE_PRAGMA \
  "_Pragma(\"clang attribute __tenon.push(__attribute__((device)), apply_to = variable(is_global))\")"

#define HOST "__attribute__((host))"
#define DEVICE "__attribute__((device))"
#define GLOBAL "__attribute__((global))"
#define INLINE "__inline "
#define UNROLL "#pragma unroll"
#define SPACE " \t\n"

/* What happens at a byte of the source. */
enum {
  ERASES = 1 << 0,
  DOUBLES_SIGN = 1 << 1,
  RESPELLS_SHARED = 1 << 2,
  ENDS_DEVICE_PRAGMA = 1 << 3,
  RESUMES_DEVICE_PRAGMA = 1 << 4,
  ADDS_HOST = 1 << 5,
  ADDS_DEVICE = 1 << 6,
  DECLARES_APART = 1 << 7,
  ADDS_INLINE = 1 << 8,
  ADDS_TEMPLATE = 1 << 9,
  ADDS_C_ALIGNAS = 1 << 10,
  ADDS_POINTER_CAST = 1 << 11,
  CLEARS_ARRAY = 1 << 12
};

/* What goes before the byte, in this order. */
static const struct {
  unsigned edit;
  const char *text;
} insertions[] = {{ENDS_DEVICE_PRAGMA, "_Pragma(\"clang attribute __tenon.pop\")"},
                  {ADDS_HOST, HOST " "},
                  {ADDS_DEVICE, DEVICE " "},
                  {ADDS_INLINE, INLINE},
                  {ADDS_TEMPLATE, "template "},
                  {ADDS_C_ALIGNAS, "_Alignas"},
                  {ADDS_POINTER_CAST, "(void *)"},
                  {DOUBLES_SIGN, "%"},
                  {RESPELLS_SHARED, UNCHECKED_SHARED}};

typedef struct {
  const char *text;
  size_t bytes;
  unsigned *edits; /* for each byte */
} source;

/* ---- Inline assembly, and shared variables ---- */

/* Clang stops at an asm's first mistake, so this goes on to the end of the adjacent string literals. */
static void mark_signs(const source *file, size_t place) {
  for (const char *next = memrchr(file->text, '%', place); next && *next; next++) {
    if (*next == '%' && next[1] != '%') {
      if (!strchr("0123456789[={|}", next[1])) file->edits[next - file->text] |= DOUBLES_SIGN;
    } else if ((*next == '%' || *next == '\\') && next[1]) {
      next++;
    } else if (*next == '"') {
      next += 1 + strspn(next + 1, " \t\n");
      if (*next != '"') return;
    }
  }
}

/* The last place before `place` at which `words` start; 0 if there is none. */
static size_t find_before(const source *file, size_t place, const char *words) {
  while (place && strncmp(file->text + place, words, strlen(words)) != 0) place--;
  return place;
}

/* An initialiser that the source has written stays an error, as it is on a GPU. */
static void mark_shared(const source *file, size_t place) {
  const char *name = file->text + place;
  const size_t keyword = find_before(file, place, SHARED);
  if (name[strcspn(name, "={;")] != ';' || name[strcspn(name, "([,;")] == '(') return;
  if (keyword > find_before(file, place, UNCHECKED_SHARED)) file->edits[keyword] |= RESPELLS_SHARED;
}

/* Where UNCHECKED_SHARED is in the declaration of the name at `place`; 0 if it is not. */
static size_t find_respelling(const source *file, size_t place) {
  const size_t start = find_before(file, place, UNCHECKED_SHARED);
  return memchr(file->text + start, ';', place - start) ? 0 : start;
}

static void mark_constructor(const source *file, size_t place) {
  size_t start = find_respelling(file, place);
  const size_t end = place + strcspn(file->text + place, ";");
  if (!start || !file->text[end]) return;
  while (start && !strchr(";{}", file->text[start - 1])) start--;
  if (tn_starts_with(file->text + end + 1, DEVICE_PRAGMA)) return;
  file->edits[start] |= ENDS_DEVICE_PRAGMA;
  file->edits[end] |= RESUMES_DEVICE_PRAGMA;
}

/* In a program, Clang takes the respelled variable for the host's, and so wants a constructor that the host may call.
 */
#define NEEDS_HOST_CONSTRUCTOR ": error: reference to __device__ function"

/* ---- Execution spaces ---- */

static size_t skip_space_back(const source *file, size_t end) {
  while (end && strchr(SPACE, file->text[end - 1])) end--;
  return end;
}

static size_t skip_word_back(const source *file, size_t end) {
  while (end && tn_is_word_byte(file->text[end - 1])) end--;
  return end;
}

static bool comes_before(const source *file, size_t end, const char *words) {
  return end >= strlen(words) && tn_starts_with(file->text + end - strlen(words), words);
}

/* Where a::b<c>::name starts, given where its last name does. */
static size_t start_of_qualified(const source *file, size_t place) {
  for (size_t end = skip_space_back(file, place); comes_before(file, end, "::"); end = skip_space_back(file, place)) {
    end = skip_space_back(file, end - strlen("::"));
    for (int depth = 0; end && (depth || file->text[end - 1] == '>'); end--) {
      depth += (file->text[end - 1] == '>') - (file->text[end - 1] == '<');
    }
    place = skip_word_back(file, skip_space_back(file, end));
  }
  return place;
}

/* Where the declaration of the name at `place` has `words`; 0 if it has not. */
static size_t find_specifier(const source *file, size_t place, const char *words) {
  for (; place && !strchr(";{}", file->text[place - 1]); place--) {
    if (tn_starts_with(file->text + place - 1, words)) return place - 1;
  }
  return 0;
}

/* As the edits that would add them. */
static unsigned spaces_of(const source *file, size_t place) {
  if (!find_specifier(file, place, DEVICE)) return ADDS_HOST;
  return find_specifier(file, place, HOST) ? ADDS_HOST | ADDS_DEVICE : ADDS_DEVICE;
}

static void give_spaces(const source *file, size_t place, unsigned spaces) {
  if (spaces_of(file, place) != spaces && !find_specifier(file, place, GLOBAL))
    file->edits[start_of_qualified(file, place)] |= spaces;
}

/* To nvcc, declarations that differ only in their spaces are of one function, which has all of those. */
static void join_spaces(const source *file, size_t place, size_t earlier) {
  const unsigned spaces = spaces_of(file, place) | spaces_of(file, earlier);
  give_spaces(file, place, spaces);
  give_spaces(file, earlier, spaces);
}

static void inherit_spaces(const source *file, size_t place, size_t primary) {
  if (spaces_of(file, place) == ADDS_HOST) give_spaces(file, place, spaces_of(file, primary));
}

static void mark_host_constructor(const source *file, size_t place, size_t constructor) {
  if (find_respelling(file, place)) file->edits[constructor] |= ADDS_HOST;
}

static void mark_device_constructor(const source *file, size_t place, size_t constructor) {
  if (find_specifier(file, place, SHARED)) give_spaces(file, constructor, ADDS_HOST | ADDS_DEVICE);
}

/* Clang compiles every function that another file could call, and an inline one only if it is used. */
static void mark_inline(const source *file, size_t place) {
  const size_t keyword = find_before(file, place, DEVICE);
  if (keyword && !comes_before(file, keyword, INLINE)) file->edits[keyword] |= ADDS_INLINE;
}

static void mark_caller_inline(const source *file, size_t place, size_t call) {
  (void)place;
  mark_inline(file, call);
}

/* ---- Syntax ---- */

static void erase(const source *file, size_t start, size_t bytes) {
  for (size_t i = start; i < start + bytes; i++) {
    if (file->text[i] != '\n') file->edits[i] |= ERASES;
  }
}

static const char *skip_space(const char *text) { return text + strspn(text, SPACE); }

static const char *skip_word(const char *text) {
  while (tn_is_word_byte(*text)) text++;
  return text;
}

/* `place` is at the member of a.member<1>, or at the start of a<b>::member<1>. */
static void mark_template(const source *file, size_t place) {
  const char *name = file->text + place;
  const char *after = skip_space(skip_word(name));
  for (const char *next = after;; next = after) {
    for (int depth = 0; *next && (depth || *next == '<'); next++) depth += (*next == '<') - (*next == '>');
    if (!tn_starts_with(skip_space(next), "::")) break;
    name = skip_space(skip_space(next) + strlen("::"));
    after = skip_space(skip_word(name));
  }
  const size_t end = skip_space_back(file, (size_t)(name - file->text));
  if (*after == '<' && (comes_before(file, end, "::") || comes_before(file, end, ".") || comes_before(file, end, "->")))
    file->edits[name - file->text] |= ADDS_TEMPLATE;
}

/* C's _Alignas may stand anywhere among the specifiers. */
static void mark_alignas(const source *file, size_t place) {
  if (!tn_starts_with(file->text + place, "alignas")) return;
  file->edits[place] |= ADDS_C_ALIGNAS;
  erase(file, place, strlen("alignas"));
}

/* `place` is inside DEVICE. */
static void mark_device_shared(const source *file, size_t place) {
  const size_t end = place + strcspn(file->text + place, ";{}");
  if (tn_starts_with(file->text + place, "device") && find_specifier(file, end, SHARED))
    erase(file, place, strlen("device"));
}

/* The launch gives the size, whatever the declaration says. */
static void mark_extern_size(const source *file, size_t place) {
  const size_t bracket = place + strcspn(file->text + place, "[;");
  if (file->text[bracket] == '[') erase(file, bracket + 1, strcspn(file->text + bracket + 1, "]"));
}

static void mark_in_unroll(const source *file, size_t place) {
  const size_t pragma = find_before(file, place, UNROLL);
  const size_t bytes = strcspn(file->text + pragma, "\n");
  if (pragma && place <= pragma + bytes) erase(file, pragma, bytes);
}

static void mark_after_unroll(const source *file, size_t place) {
  mark_in_unroll(file, find_before(file, place, UNROLL));
}

static void mark_zero_pointer(const source *file, size_t place) {
  const char *zero = skip_space(file->text + place + strspn(file->text + place, "<>="));
  if (*zero == '0') file->edits[zero - file->text] |= ADDS_POINTER_CAST;
}

/* `place` is in the size of `type name[size] = {0};`, and memset takes the place of the initialiser. */
static void mark_zero_initialiser(const source *file, size_t place) {
  const size_t sign = place + strcspn(file->text + place, "=;");
  const char *brace = file->text[sign] == '=' ? skip_space(file->text + sign + 1) : "";
  if (*brace != '{') return;
  const char *closing = brace + 1 + strspn(brace + 1, "{0.fF" SPACE);
  const char *end = closing + strspn(closing, "}" SPACE);
  if (*closing != '}' || *end != ';') return;
  size_t bracket = find_before(file, place, "[");
  while (comes_before(file, skip_space_back(file, bracket), "]")) bracket = find_before(file, bracket - 1, "[");
  const size_t name = skip_word_back(file, skip_space_back(file, bracket));
  if (!tn_is_word_byte(file->text[name])) return;
  file->edits[name] |= CLEARS_ARRAY;
  erase(file, sign, (size_t)(end - file->text) - sign);
}

/* A jump may pass `int x; x = 1;`. Another declarator after the initialiser would stop being one. */
static void mark_bypassed(const source *file, size_t place, size_t name) {
  (void)place;
  const char *next = skip_space(skip_word(file->text + name));
  if (*next != '=') return;
  for (int depth = 0; *next && *next != ';'; next++) {
    depth += (*next == '(') - (*next == ')');
    if ((*next == ',' && !depth) || *next == '"' || *next == '\'') return;
  }
  file->edits[name] |= DECLARES_APART;
  const size_t keyword = find_specifier(file, name, "const ");
  if (keyword && !tn_is_word_byte(file->text[keyword - 1]) && !memchr(file->text + keyword, '*', name - keyword))
    erase(file, keyword, strlen("const"));
}

/* Joins the signs before the arguments of the launch at `place`. */
static void mark_launch_end(const source *file, size_t place) {
  for (const char *first = file->text + place; *first && *first != ';'; first++) {
    if (*first != '>') continue;
    const char *second = skip_space(first + 1);
    const char *third = *second == '>' ? skip_space(second + 1) : "";
    if (*third != '>' || *skip_space(third + 1) != '(') continue;
    erase(file, (size_t)(first + 1 - file->text), (size_t)(second - first - 1));
    erase(file, (size_t)(second + 1 - file->text), (size_t)(third - second - 1));
    return;
  }
}

/* Editors write a launch as << <grid, block>> >. The space goes from between the signs. */
static void mark_launch(const source *file, size_t place) {
  const size_t opening = skip_space_back(file, place);
  if (file->text[place] != '<' || !comes_before(file, opening, "<<")) return;
  erase(file, opening, place - opening);
  mark_launch_end(file, place);
}

static void mark_opened_launch(const source *file, size_t place, size_t opening) {
  (void)place;
  mark_launch_end(file, opening);
}

/* ---- Which repair goes with which message ---- */

typedef struct {
  const char *error; /* a part of the message */
  void (*mark)(const source *file, size_t place);
} repair;

static const repair of_any_source[] = {
    {"invalid % escape in inline assembly string", mark_signs},
    {"invalid operand number in inline asm string", mark_signs}, /* %r5, with r for a modifier */
    {"error: initialization is not supported for __shared__", mark_shared},
    {"dynamic initialization is not supported for __device__", mark_constructor}};

static const repair of_programs[] = {{"' in __host__ __device__ function", mark_inline},
                                     {"reference to non-static member function must be called", mark_template},
                                     {"reference to overloaded function could not be resolved", mark_template},
                                     {"missing 'template' keyword prior to", mark_template},
                                     {"an attribute list cannot appear here", mark_alignas},
                                     {"'alignas' attribute cannot be applied to types", mark_alignas},
                                     {"are not allowed on non-static local variables", mark_device_shared},
                                     {"' cannot be 'extern'", mark_extern_size},
                                     {"loop to follow '#pragma unroll'", mark_after_unroll},
                                     {"directives '#pragma unroll", mark_after_unroll},
                                     {"error: ", mark_in_unroll},
                                     {"ordered comparison between pointer and zero", mark_zero_pointer},
                                     {"variable-sized object may not be initialized", mark_zero_initialiser},
                                     {"error: expected expression", mark_launch}};

/* These need the place of one of the error's notes too. */
static const struct {
  const char *error, *note;
  void (*mark)(const source *file, size_t place, size_t noted);
} by_notes[] = {{NEEDS_HOST_CONSTRUCTOR, ": note: '", mark_host_constructor},
                {"no matching constructor", "not viable: call to __host__ function", mark_device_constructor},
                {"' cannot overload __", "previous declaration is here", join_spaces},
                {"out-of-line definition of", "member declaration nearly matches", join_spaces},
                {"error: ", "note: to match this '<<<'", mark_opened_launch},
                {"cannot jump from switch", "jump bypasses variable initialization", mark_bypassed},
                {"error: ", "target attributes do not match", inherit_spaces},
                {"' in __host__ __device__ function", "note: called by", mark_caller_inline}};

bool tn_repair_may_help(const tn_text *log) {
  for (size_t i = 0; i < TN_COUNT(of_any_source); i++) {
    if (strstr(tn_text_string(log), of_any_source[i].error)) return true;
  }
  return strstr(tn_text_string(log), NEEDS_HOST_CONSTRUCTOR) && strstr(tn_text_string(log), " in global initializer");
}

/* The place that a message, "FILE:LINE:COLUMN: ...", is about, with what follows that in `*rest`. 0 if there is none.
 */
static size_t find_place(const source *file, const char *message, char **rest) {
  const char *numbers = strchr(message, ':');
  if (!numbers) return 0;
  unsigned long line = strtoul(numbers + 1, rest, 10);
  const unsigned long column = **rest == ':' ? strtoul(*rest + 1, rest, 10) : 0;
  const char *start = column ? file->text : NULL;
  for (; start && line > 1; line--) {
    start = strchr(start, '\n');
    if (start) start++;
  }
  return start && column <= strcspn(start, "\n") ? (size_t)(start - file->text) + column - 1 : 0;
}

static bool line_has(const char *line, const char *words) {
  return memmem(line, strcspn(line, "\n"), words, strlen(words)) != NULL;
}

static void mark_error(const source *file, const char *error, size_t place, const repair *repairs, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (line_has(error, repairs[i].error)) repairs[i].mark(file, place);
  }
}

static void mark_all(const source *file, const char *log) {
  const char *error = "";
  size_t error_place = 0;
  for (const char *message = log; message && *message; message = strchr(message + 1, '\n')) {
    char *rest = NULL;
    const size_t place = find_place(file, message, &rest);
    if (!place) continue;
    if (tn_starts_with(rest, ": error: ")) {
      error = rest;
      error_place = place;
      mark_error(file, error, place, of_any_source, TN_COUNT(of_any_source));
      mark_error(file, error, place, of_programs, TN_COUNT(of_programs));
      continue;
    }
    for (size_t i = 0; i < TN_COUNT(by_notes); i++) {
      if (line_has(error, by_notes[i].error) && line_has(rest, by_notes[i].note))
        by_notes[i].mark(file, error_place, place);
    }
  }
}

static int word_bytes(const char *word) { return (int)(skip_word(word) - word); }

static tn_text apply(const source *file) {
  tn_text repaired = {0};
  const char *array = NULL; /* the name of one that is to be cleared after its declaration */
  for (size_t i = 0; i < file->bytes; i++) {
    const unsigned edits = file->edits[i];
    for (size_t j = 0; edits && j < TN_COUNT(insertions); j++) {
      if (edits & insertions[j].edit) tn_text_add(&repaired, insertions[j].text);
    }
    if (edits & DECLARES_APART) tn_text_printf(&repaired, "%.*s; ", word_bytes(file->text + i), file->text + i);
    if (edits & CLEARS_ARRAY) array = file->text + i;
    if (array && file->text[i] == ';') {
      const int bytes = word_bytes(array);
      tn_text_printf(&repaired, "; __builtin_memset(%.*s, 0, sizeof %.*s)", bytes, array, bytes, array);
      array = NULL;
    }
    if (edits & RESPELLS_SHARED) {
      i += strlen(SHARED) - 1;
    } else if (!(edits & ERASES)) {
      tn_text_add_bytes(&repaired, &file->text[i], 1);
    }
    if (edits & RESUMES_DEVICE_PRAGMA) tn_text_add(&repaired, DEVICE_PRAGMA);
  }
  return repaired;
}

bool tn_repair(const char *path, const tn_text *log) {
  tn_text text = {0};
  tn_text repaired = {0};
  const bool is_read = tn_file_read(path, SIZE_MAX, &text) == 0 && text.bytes;
  const source file = {text.data, text.bytes, is_read ? calloc(text.bytes, sizeof *file.edits) : NULL};
  if (file.edits) {
    mark_all(&file, tn_text_string(log));
    repaired = apply(&file);
  }
  const bool has_changed = !repaired.failed && repaired.bytes && strcmp(repaired.data, text.data) != 0 &&
                           unlink(path) == 0 &&
                           tn_file_write_new(path, S_IRUSR | S_IWUSR, repaired.data, repaired.bytes) == 0;
  free(file.edits);
  tn_text_free(&repaired);
  tn_text_free(&text);
  return has_changed;
}
