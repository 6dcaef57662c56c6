/* A bundle as C, as Fortran, and as a rule for make. */
#include <string.h>

#include "tools/embed/bundle.h"

#define NOTICE "Written by `tenon embed`; do not edit."

enum { C_LINE_BYTES = 24, FORTRAN_LINE_BYTES = 80, FORTRAN_STATEMENT_LINES = 200 };

/* The folders are of no use once their headers are embedded. */
static bool is_kept(const char *option) { return !tn_starts_with(option, "-I"); }

static bool is_printable(char byte) { return byte >= ' ' && byte <= '~'; }

static void add_c_string(const char *text, tn_text *out) {
  tn_text_add(out, "\"");
  for (; *text; text++) {
    tn_text_printf(out, is_printable(*text) && !strchr("\"\\?", *text) ? "%c" : "\\%03o", (unsigned char)*text);
  }
  tn_text_add(out, "\"");
}

/* Not a string literal, whose length C limits. */
static void add_c_array(const char *name, size_t index, const char *text, tn_text *out) {
  tn_text_printf(out, "static const char %s_text%zu_[] = {", name, index);
  for (size_t i = 0; text[i]; i++) {
    if (i % C_LINE_BYTES == 0) tn_text_add(out, "\n");
    tn_text_printf(out, is_printable(text[i]) ? "%d," : "'\\%o',", (unsigned char)text[i]);
  }
  tn_text_add(out, "0};\n");
}

void bundle_as_c(const bundle *all, const char *name, tn_text *out) {
  tn_text_printf(out, "/* " NOTICE " */\n#ifndef TENON_EMBEDDED_%s\n#define TENON_EMBEDDED_%s\n", name, name);
  tn_text_add(out, "#include <tenon/module.h>\n");
  add_c_array(name, 0, all->text, out);
  for (size_t i = 0; i < all->header_count; i++) add_c_array(name, i + 1, all->headers[i].text, out);

  tn_text_printf(out, "static const tenon_header %s_headers_[] = {\n", name);
  for (size_t i = 0; i < all->header_count; i++) {
    tn_text_add(out, "{");
    add_c_string(all->headers[i].name, out);
    tn_text_printf(out, ", %s_text%zu_},\n", name, i + 1);
  }
  tn_text_printf(out, "{NULL, NULL}};\nstatic const char *const %s_options_[] = {", name);
  for (char *const *option = all->options; *option; option++) {
    if (!is_kept(*option)) continue;
    add_c_string(*option, out);
    tn_text_add(out, ", ");
  }
  tn_text_printf(out, "NULL};\nstatic const tenon_source %s = {", name);
  add_c_string(all->name, out);
  tn_text_printf(out, ", %s_text0_, %s_options_, %s_headers_, %zu, {NULL}};\n#endif\n", name, name, name,
                 all->header_count);
}

/* Some compilers take a backslash for an escape. */
static bool stands_for_itself_in_fortran(char byte) { return is_printable(byte) && byte != '\'' && byte != '\\'; }

/* Adds a line's worth of `text`, and returns the rest. */
static const char *add_fortran_line(const char *text, tn_text *out) {
  const size_t limit = out->bytes + FORTRAN_LINE_BYTES;
  while (*text && out->bytes < limit && !out->failed) {
    int run = 0;
    while (stands_for_itself_in_fortran(text[run]) && out->bytes + (size_t)run < limit) run++;
    if (run) tn_text_printf(out, " // '%.*s'", run, text);
    if (!run) tn_text_printf(out, " // char(%d)", (unsigned char)*text);
    text += run ? run : 1;
  }
  return out->failed ? "" : text;
}

static void add_fortran_assignment(const char *variable, const char *text, tn_text *out) {
  tn_text_printf(out, "    %s = ''\n", variable);
  while (*text) {
    tn_text_printf(out, "    %s = %s // (''", variable, variable);
    for (int line = 0; line < FORTRAN_STATEMENT_LINES && *text; line++) {
      tn_text_add(out, " &\n     ");
      text = add_fortran_line(text, out);
    }
    tn_text_add(out, ")\n");
  }
}

void bundle_as_fortran(const bundle *all, const char *name, tn_text *out) {
  tn_text_printf(out, "! " NOTICE "\nmodule %s_embedded\n  use tenon, only: tenon_source\n  implicit none\n", name);
  tn_text_printf(out, "  private\n  public :: %s\ncontains\n  function %s() result(tenon_result)\n", name, name);
  tn_text_add(out,
              "    type(tenon_source) :: tenon_result\n    character(len=:), allocatable :: tenon_name, tenon_text\n");
  add_fortran_assignment("tenon_name", all->name, out);
  add_fortran_assignment("tenon_text", all->text, out);
  tn_text_add(out, "    tenon_result = tenon_source(tenon_name, tenon_text)\n");
  for (size_t i = 0; i < all->header_count; i++) {
    add_fortran_assignment("tenon_name", all->headers[i].name, out);
    add_fortran_assignment("tenon_text", all->headers[i].text, out);
    tn_text_add(out, "    call tenon_result%add_header(tenon_name, tenon_text)\n");
  }
  for (char *const *option = all->options; *option; option++) {
    if (!is_kept(*option)) continue;
    add_fortran_assignment("tenon_text", *option, out);
    tn_text_add(out, "    call tenon_result%add_option(tenon_text)\n");
  }
  tn_text_add(out, "  end function\nend module\n");
}

static void add_make_word(const char *word, tn_text *out) {
  for (; *word; word++) {
    if (strchr(" #$", *word)) tn_text_add(out, *word == '$' ? "$" : "\\");
    tn_text_add_bytes(out, word, 1);
  }
}

/* Each header is a target too, so that make goes on when one has been removed. */
void bundle_as_rule(const bundle *all, const char *target, tn_text *out) {
  add_make_word(target, out);
  tn_text_add(out, ":");
  for (size_t i = 0; i < all->input_count; i++) {
    tn_text_add(out, " ");
    add_make_word(all->inputs[i], out);
  }
  tn_text_add(out, "\n");
  for (size_t i = 1; i < all->input_count; i++) {
    add_make_word(all->inputs[i], out);
    tn_text_add(out, ":\n");
  }
}
