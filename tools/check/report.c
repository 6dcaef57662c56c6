/* Prints the findings and their summary. Each finding is one write, so that the ranks of a job do not mix theirs. */
#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "tools/check/parts.h"

enum { MOST_LINE_BYTES = 400, MOST_NAME_BYTES = 300 };

static const char *plural(uint64_t count, const char *ending) { return count == 1 ? "" : ending; }

static const char *shown_path(const char *path) {
  static char here[PATH_MAX];
  if (!*here && !getcwd(here, sizeof here)) return path;
  return tn_starts_with(path, here) && path[strlen(here)] == '/' ? path + strlen(here) + 1 : path;
}

static void add_place(tn_text *out, const check_frame *frame) {
  if (!frame->line) {
    tn_text_printf(out, "%.*s+%#" PRIx64, MOST_NAME_BYTES, *frame->function ? frame->function : shown_path(frame->file),
                   frame->offset);
    return;
  }
  tn_text_printf(out, "%s:%u", shown_path(frame->file), frame->line);
  if (frame->column) tn_text_printf(out, ":%u", frame->column);
}

static void add_source(tn_text *out, const check_frame *frame) {
  const char *line = check_source_line(frame);
  if (!*line) return;
  tn_text_printf(out, "%7u | %.*s\n", frame->line, MOST_LINE_BYTES, line);
  if (!frame->column || frame->column > strnlen(line, MOST_LINE_BYTES)) return;
  tn_text_add(out, "        | ");
  for (const char *at = line; at < line + frame->column - 1; at++) {
    if (check_count_characters(at, 1)) tn_text_add(out, *at == '\t' ? "\t" : " ");
  }
  tn_text_add(out, "^\n");
}

static void add_section(tn_text *out, const check_section *section) {
  tn_text_printf(out, "  %s%s\n", section->heading, section->frame_count ? ":" : "");
  for (size_t i = 0; i < section->frame_count; i++) {
    const check_frame *frame = &section->frames[i];
    tn_text_printf(out, "    #%zu ", i);
    if (frame->line) tn_text_printf(out, "%.*s ", MOST_NAME_BYTES, frame->function);
    add_place(out, frame);
    if (!frame->line && *frame->function) tn_text_printf(out, " (%s)", shown_path(frame->file));
    tn_text_add(out, "\n");
  }
}

/* A source or a name may hold a terminal's control codes. */
static void print(tn_text *text) {
  char *whole = check_keep_text(text);
  for (char *at = whole; *at; at++) {
    if (iscntrl((unsigned char)*at) && *at != '\n' && *at != '\t') *at = '?';
  }
  fputs(whole, stderr);
}

static void print_finding(const check_finding *finding) {
  tn_text out = {0};
  const check_frame *place = check_place_of(finding);
  if (place) {
    add_place(&out, place);
  } else {
    tn_text_add(&out, *finding->kernel ? finding->kernel : "tenon check");
  }
  tn_text_printf(&out, ": error: %s [%s]\n", finding->message, tn_check_kind_name(finding->kind));
  if (place) add_source(&out, place);
  for (const check_section *section = finding->sections; section < finding->sections + finding->section_count;
       section++) {
    add_section(&out, section);
    const check_frame *first = section->frame_count ? section->frames : NULL;
    if (first && place && first->is_users && !first->is_hosts &&
        (first->line != place->line || strcmp(first->file, place->file) != 0))
      add_source(&out, first);
  }
  tn_text_printf(&out, "  seen %" PRIu64 " time%s\n\n", finding->count, plural(finding->count, "s"));
  print(&out);
}

static void add_launches(tn_text *out, const check_findings *all) {
  if (!all->launch_count) {
    tn_text_add(out, "; no kernel ran");
    if (!all->count) tn_text_add(out, " under the checker. Was the program built with tenon-nvcc, or on Tenon?");
    return;
  }
  tn_text_printf(out, " in %" PRIu64, all->checked_count);
  if (all->checked_count < all->launch_count) tn_text_printf(out, " of %" PRIu64, all->launch_count);
  tn_text_printf(out, " launch%s", plural(all->launch_count, "es"));
  if (!all->checked_count) tn_text_add(out, "; no kernel has a name that --kernel gives");
}

size_t check_print_report(const check_findings *all) {
  size_t counts[TN_CHECK_KIND_COUNT] = {0};
  size_t total = 0;
  for (const check_finding *finding = all->items; finding < all->items + all->count; finding++) {
    if (finding->is_suppressed) continue;
    print_finding(finding);
    counts[finding->kind]++;
    total++;
  }
  tn_text out = {0};
  tn_text kinds = {0};
  for (tn_check_kind kind = 0; kind < TN_CHECK_KIND_COUNT; kind++) {
    if (counts[kind]) tn_text_add_item(&kinds, ", ", check_format("%s %zu", tn_check_kind_name(kind), counts[kind]));
  }
  if (all->is_incomplete)
    tn_text_add(&out, "tenon check: some findings are lost: there were too many, or their process was killed\n");
  tn_text_printf(&out, "tenon check: %zu finding%s", total, plural(total, "s"));
  if (total) tn_text_printf(&out, " (%s)", check_keep_text(&kinds));
  if (total < all->count) tn_text_printf(&out, " and %zu suppressed", all->count - total);
  add_launches(&out, all);
  tn_text_add(&out, "\n");
  print(&out);
  return total;
}
