/* Reads the part of the Itanium C++ ABI's mangling that kernels and their variables use.
 *
 * Types are printed with their modifiers last ("float const*"), so whatever a symbol may refer back to is one stretch
 * of the output. */
#include "backends/common/mangled.h"

#include <limits.h>
#include <string.h>

#include "support/parameters.h"
#include "support/text.h"

enum { REMEMBERED_LIMIT = 256, DEPTH_LIMIT = 64, DECIMAL = 10, SEQUENCE_BASE = 36, KIND_UNKNOWN = 0 };

typedef struct {
  uint16_t start, bytes;
  tenon_parameter type;
} stretch;
_Static_assert(TN_DECLARATION_BYTES <= UINT16_MAX, "a stretch can lie anywhere in the output");

typedef struct {
  const char *next;
  char *output;
  size_t bytes;
  stretch remembered[REMEMBERED_LIMIT];
  size_t remembered_count;
  unsigned depth;
  bool failed;
} reader;

static const tenon_parameter unknown_type = {KIND_UNKNOWN, 0};

static const struct {
  const char *code, *name;
  tenon_parameter type;
} built_in_types[] = {
    {"b", "bool", {TENON_PARAMETER_BOOL, sizeof(bool)}},
    {"c", "char", {CHAR_MIN < 0 ? TENON_PARAMETER_INT : TENON_PARAMETER_UINT, sizeof(char)}},
    {"a", "signed char", {TENON_PARAMETER_INT, sizeof(char)}},
    {"h", "unsigned char", {TENON_PARAMETER_UINT, sizeof(char)}},
    {"s", "short", {TENON_PARAMETER_INT, sizeof(short)}},
    {"t", "unsigned short", {TENON_PARAMETER_UINT, sizeof(short)}},
    {"i", "int", {TENON_PARAMETER_INT, sizeof(int)}},
    {"j", "unsigned int", {TENON_PARAMETER_UINT, sizeof(int)}},
    {"l", "long", {TENON_PARAMETER_INT, sizeof(long)}},
    {"m", "unsigned long", {TENON_PARAMETER_UINT, sizeof(long)}},
    {"x", "long long", {TENON_PARAMETER_INT, sizeof(long long)}},
    {"y", "unsigned long long", {TENON_PARAMETER_UINT, sizeof(long long)}},
    {"f", "float", {TENON_PARAMETER_FLOAT, sizeof(float)}},
    {"d", "double", {TENON_PARAMETER_FLOAT, sizeof(double)}},
    {"v", "void", {KIND_UNKNOWN, 0}},
    {"w", "wchar_t", {KIND_UNKNOWN, 0}},
    {"e", "long double", {KIND_UNKNOWN, 0}},
    {"n", "__int128", {KIND_UNKNOWN, 0}},
    {"o", "unsigned __int128", {KIND_UNKNOWN, 0}},
    {"Ds", "char16_t", {KIND_UNKNOWN, 0}},
    {"Di", "char32_t", {KIND_UNKNOWN, 0}},
    {"Dn", "std::nullptr_t", {KIND_UNKNOWN, 0}},
};

static bool accept(reader *in, const char *code) {
  if (in->failed || !tn_starts_with(in->next, code)) return false;
  in->next += strlen(code);
  return true;
}

static bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

/* Whether a list that ends in E has more items. */
static bool goes_on(reader *in) { return !in->failed && !accept(in, "E"); }

static void print_bytes(reader *in, const char *text, size_t bytes) {
  if (bytes >= TN_DECLARATION_BYTES - in->bytes) in->failed = true;
  if (in->failed) return;
  memmove(in->output + in->bytes, text, bytes);
  in->bytes += bytes;
  in->output[in->bytes] = 0;
}

static void print(reader *in, const char *text) { print_bytes(in, text, strlen(text)); }

static tenon_parameter remember(reader *in, size_t start, tenon_parameter type) {
  if (in->remembered_count == REMEMBERED_LIMIT) in->failed = true;
  if (!in->failed)
    in->remembered[in->remembered_count++] = (stretch){(uint16_t)start, (uint16_t)(in->bytes - start), type};
  return type;
}

/* Gives the length of the identifier that follows, and leaves `next` at its start. */
static size_t read_length(reader *in) {
  size_t bytes = 0;
  while (is_digit(*in->next) && bytes < TN_DECLARATION_BYTES) bytes = bytes * DECIMAL + (size_t)(*in->next++ - '0');
  if (bytes == 0 || strnlen(in->next, bytes) < bytes) in->failed = true;
  return in->failed ? 0 : bytes;
}

/* Adds one part to the qualified name that begins at `start`. Compilers put unnamed and static things in namespaces
 * of their own. */
static void read_identifier(reader *in, size_t start) {
  accept(in, "L");
  size_t bytes = read_length(in);
  if (!tn_starts_with(in->next, "_GLOBAL__N") && !tn_starts_with(in->next, "_INTERNAL_")) {
    if (in->bytes > start) print(in, "::");
    print_bytes(in, in->next, bytes);
  }
  in->next += bytes;
  while (accept(in, "B")) {
    size_t tag_bytes = read_length(in);
    in->next += tag_bytes;
  }
}

static tenon_parameter read_back_reference(reader *in) {
  static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  size_t number = 0;
  bool numbered = false;
  for (const char *digit; *in->next && number < REMEMBERED_LIMIT && (digit = strchr(digits, *in->next)); in->next++) {
    number = number * SEQUENCE_BASE + (size_t)(digit - digits);
    numbered = true;
  }
  size_t index = numbered ? number + 1 : 0;
  if (!accept(in, "_") || index >= in->remembered_count) {
    in->failed = true;
    return unknown_type;
  }
  const stretch *earlier = &in->remembered[index];
  print_bytes(in, in->output + earlier->start, earlier->bytes);
  return earlier->type;
}

static void copy_digits(reader *in) {
  size_t bytes = strspn(in->next, "0123456789");
  print_bytes(in, in->next, bytes);
  in->next += bytes;
}

/* Types nest, up to DEPTH_LIMIT. */
static tenon_parameter read_type(reader *in);

static void read_list(reader *in, const char *open, const char *close) {
  print(in, open);
  for (const char *separator = ""; goes_on(in); separator = ", ") {
    print(in, separator);
    read_type(in);
  }
  print(in, close);
}

static void read_literal(reader *in) {
  print(in, "(");
  read_type(in);
  print(in, accept(in, "n") ? ")-" : ")");
  copy_digits(in);
  if (!accept(in, "E")) in->failed = true;
}

static void read_nested_type(reader *in) {
  size_t start = in->bytes;
  while (goes_on(in)) {
    if (accept(in, "St")) {
      print(in, "std");
    } else if (accept(in, "S")) {
      read_back_reference(in);
    } else {
      if (accept(in, "I")) {
        read_list(in, "<", ">");
      } else {
        read_identifier(in, start);
      }
      remember(in, start, unknown_type);
    }
  }
}

static tenon_parameter read_named_type(reader *in) {
  size_t start = in->bytes;
  tenon_parameter type = unknown_type;
  if (accept(in, "St")) print(in, "std");
  if (in->bytes == start && accept(in, "S")) {
    type = read_back_reference(in);
  } else {
    read_identifier(in, start);
    remember(in, start, type);
  }
  if (!accept(in, "I")) return type;
  read_list(in, "<", ">");
  return remember(in, start, unknown_type);
}

static tenon_parameter read_qualified_type(reader *in) {
  size_t start = in->bytes;
  bool is_restrict = accept(in, "r");
  bool is_volatile = accept(in, "V");
  bool is_const = accept(in, "K");
  tenon_parameter type = read_type(in);
  if (is_const) print(in, " const");
  if (is_volatile) print(in, " volatile");
  if (is_restrict) print(in, " __restrict__");
  return remember(in, start, type);
}

static void read_array_type(reader *in) {
  const char *extent = in->next;
  size_t extent_bytes = strspn(extent, "0123456789");
  in->next += extent_bytes;
  if (!accept(in, "_")) in->failed = true;
  read_type(in);
  print(in, "[");
  print_bytes(in, extent, extent_bytes);
  print(in, "]");
}

static tenon_parameter read_compound_type(reader *in) {
  size_t start = in->bytes;
  tenon_parameter type = unknown_type;
  if (accept(in, "P")) {
    type = (tenon_parameter){tn_pointer_kind(read_type(in)), sizeof(void *)};
    print(in, "*");
  } else if (accept(in, "R")) {
    read_type(in);
    print(in, "&");
  } else if (accept(in, "A")) {
    read_array_type(in);
  } else if (accept(in, "F")) {
    read_type(in);
    read_list(in, "(", ")");
  } else {
    return read_named_type(in);
  }
  return remember(in, start, type);
}

/* Also reads what else may be a template's argument: a number, or a pack. */
static tenon_parameter read_type(reader *in) {
  for (size_t i = 0; i < TN_COUNT(built_in_types); i++) {
    if (!accept(in, built_in_types[i].code)) continue;
    print(in, built_in_types[i].name);
    return built_in_types[i].type;
  }
  if (!*in->next || in->depth == DEPTH_LIMIT) in->failed = true;
  if (in->failed) return unknown_type;

  tenon_parameter type = unknown_type;
  in->depth++;
  if (strchr("rVK", *in->next)) {
    type = read_qualified_type(in);
  } else if (accept(in, "N")) {
    read_nested_type(in);
  } else if (accept(in, "L")) {
    read_literal(in);
  } else if (accept(in, "J")) {
    read_list(in, "", "");
  } else {
    type = read_compound_type(in);
  }
  in->depth--;
  return type;
}

/* Reads the symbol's own name, as far as its first template arguments. */
static void read_name(reader *in, tn_source_name *source) {
  bool nested = accept(in, "N");
  if (accept(in, "St")) print(in, "std");
  for (;;) {
    read_identifier(in, 0);
    source->is_instance = *in->next == 'I';
    if (!nested || source->is_instance || !goes_on(in)) return;
    remember(in, 0, unknown_type);
  }
}

static void read_parameters(reader *in, tn_source_name *source) {
  source->is_plain = true;
  print(in, "(");
  if (strcmp(in->next, "v") == 0) in->next++;
  for (const char *separator = ""; *in->next && !in->failed; separator = ", ") {
    print(in, separator);
    tenon_parameter type = read_type(in);
    if (type.kind == KIND_UNKNOWN || source->parameter_count == TN_PLAIN_PARAMETER_LIMIT) source->is_plain = false;
    if (source->is_plain) source->parameters[source->parameter_count++] = type;
  }
  print(in, ")");
  if (in->failed) source->is_plain = false;
}

static bool is_identifier(const char *symbol) {
  const char *end = symbol;
  while (tn_is_word_byte(*end)) end++;
  return end > symbol && !*end;
}

bool tn_demangle(const char *symbol, tn_source_name *source) {
  memset(source, 0, sizeof *source);
  reader in = {.next = symbol, .output = source->declaration};
  source->is_mangled = accept(&in, "_Z");
  if (source->is_mangled) {
    read_name(&in, source);
  } else if (is_identifier(symbol)) {
    print(&in, symbol);
  }
  if (in.failed || in.bytes == 0) return false;

  size_t name_bytes = in.bytes;
  memcpy(source->name, source->declaration, name_bytes);
  if (source->is_mangled && !source->is_instance && *in.next) read_parameters(&in, source);
  if (in.failed) source->declaration[name_bytes] = 0;
  return true;
}
