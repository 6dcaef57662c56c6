/* The findings in SARIF 2.1.0. Files are named from the top of the Git checkout, as code scanning services need. */
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <tenon.h>
#include <unistd.h>

#include "support/json.h"
#include "tools/check/parts.h"

#define DESCRIPTION(constant, name, description) description,

/* With a slash at its end. Outside a checkout it is the working directory. */
static const char *find_root(void) {
  char here[PATH_MAX];
  if (!getcwd(here, sizeof here) || strcmp(here, "/") == 0) return "/";
  char *root = check_format("%s/", here);
  for (char *slash = NULL; (slash = strrchr(here, '/')); *slash = '\0') {
    if (access(check_format("%s/.git", here), F_OK) == 0) return check_format("%s/", here);
  }
  return root;
}

static void add_uri(tn_text *out, const char *path) {
  tn_text_add(out, *path == '/' ? "\"uri\":\"file://" : "\"uri\":\"");
  for (; *path; path++) {
    if (tn_is_word_byte(*path) || strchr("/.-~", *path)) {
      tn_text_add_bytes(out, path, 1);
    } else {
      tn_text_printf(out, "%%%02X", (unsigned char)*path);
    }
  }
  tn_text_add(out, "\"");
}

static void add_text(tn_text *out, const char *key, const char *text) {
  tn_text_printf(out, "\"%s\":{\"text\":", key);
  tn_text_add_json(out, text);
  tn_text_add(out, "}");
}

/* The members of a location. */
static void add_location(tn_text *out, const check_frame *frame, const char *root) {
  const bool is_under_root = tn_starts_with(frame->file, root);
  tn_text_add(out, "\"physicalLocation\":{\"artifactLocation\":{");
  add_uri(out, frame->file + (is_under_root ? strlen(root) : 0));
  tn_text_add(out, is_under_root ? ",\"uriBaseId\":\"SRCROOT\"}" : "}");
  if (frame->line) {
    tn_text_printf(out, ",\"region\":{\"startLine\":%u", frame->line);
    if (frame->column) {
      tn_text_printf(out, ",\"startColumn\":%zu",
                     check_count_characters(check_source_line(frame), frame->column - 1) + 1);
    }
    tn_text_add(out, "}");
  }
  tn_text_add(out, "},\"logicalLocations\":[{\"kind\":\"function\",\"name\":");
  tn_text_add_json(out, frame->function);
  tn_text_add(out, "}]");
}

static void add_stack(tn_text *out, const check_section *section, const char *root) {
  tn_text_add(out, "{");
  add_text(out, "message", section->heading);
  tn_text_add(out, ",\"frames\":[");
  for (size_t i = 0; i < section->frame_count; i++) {
    tn_text_add(out, i ? ",{\"location\":{" : "{\"location\":{");
    add_location(out, &section->frames[i], root);
    tn_text_add(out, "}}");
  }
  tn_text_add(out, "]}");
}

static void add_result(tn_text *out, const check_finding *finding, const char *root) {
  tn_text_printf(out, "{\"ruleId\":\"%s\",\"ruleIndex\":%d,\"level\":\"error\",\"occurrenceCount\":%" PRIu64 ",",
                 tn_check_kind_name(finding->kind), finding->kind, finding->count);
  add_text(out, "message", finding->message);
  const check_frame *place = check_place_of(finding);
  if (place) {
    tn_text_add(out, ",\"locations\":[{");
    add_location(out, place, root);
    tn_text_add(out, "}]");
  }
  tn_text_add(out, ",\"relatedLocations\":[");
  for (size_t i = 1, count = 0; i < finding->section_count; i++) {
    if (!finding->sections[i].frame_count) continue;
    tn_text_printf(out, "%s{\"id\":%zu,", count++ ? "," : "", i);
    add_text(out, "message", finding->sections[i].heading);
    tn_text_add(out, ",");
    add_location(out, finding->sections[i].frames, root);
    tn_text_add(out, "}");
  }
  tn_text_add(out, "],\"stacks\":[");
  for (size_t i = 0; i < finding->section_count; i++) {
    tn_text_add(out, i ? "," : "");
    add_stack(out, &finding->sections[i], root);
  }
  tn_text_add(out, "]}");
}

void check_add_sarif(const check_findings *all, int status, tn_text *out) {
  static const char *const descriptions[] = {TN_CHECK_KINDS(DESCRIPTION)};
  const char *root = find_root();
  tn_text_printf(out,
                 "{\"$schema\":\"https://json.schemastore.org/sarif-2.1.0.json\",\"version\":\"2.1.0\",\"runs\":[{\n"
                 "\"tool\":{\"driver\":{\"name\":\"tenon check\",\"version\":\"%s\",\"rules\":[",
                 tenon_version());
  for (tn_check_kind kind = 0; kind < TN_CHECK_KIND_COUNT; kind++) {
    tn_text_printf(out, "%s\n{\"id\":\"%s\",", kind ? "," : "", tn_check_kind_name(kind));
    add_text(out, "shortDescription", descriptions[kind]);
    tn_text_add(out, "}");
  }
  tn_text_printf(out, "]}},\n\"invocations\":[{\"executionSuccessful\":%s,\"exitCode\":%d}],\n",
                 all->is_incomplete ? "false" : "true", status);
  tn_text_add(out, "\"columnKind\":\"unicodeCodePoints\",\"originalUriBaseIds\":{\"SRCROOT\":{");
  add_uri(out, root);
  tn_text_add(out, "}},\n\"results\":[");
  for (size_t i = 0, count = 0; i < all->count; i++) {
    if (all->items[i].is_suppressed) continue;
    tn_text_add(out, count++ ? ",\n" : "\n");
    add_result(out, &all->items[i], root);
  }
  tn_text_add(out, "]}]}\n");
}
