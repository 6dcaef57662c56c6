/* The checker finds the bug of each kernel of the corpus, says where it is, and leaves correct kernels alone. */
#include <stdlib.h>
#include <string.h>

#include "support/file.h"
#include "t/check/corpus.h"
#include "t/harness/fixture.h"

enum { LEAST_BUG_COUNT = 40 };

/* The finding, or NULL. A fault is for the life of a handle, so each run has its own. */
static const char *run(const char *settings, const corpus_case *item, bool has_bug) {
  tenon_device *device = NULL;
  tenon_module *module = NULL;
  EXPECT_OK(tenon_device_open(tap_format("cpu check=on %s", settings), &device));
  tenon_status status = corpus_load(device, tap_source_path("."), has_bug, &module);
  if (status == TENON_OK) status = corpus_run(device, module, item, has_bug);
  const char *message = status == TENON_OK ? NULL : tap_format("%s", tenon_last_error());
  tenon_module_destroy(module);
  tenon_device_close(device);
  EXPECT_THAT(status == TENON_OK || status == TENON_ERR_FAULT, "%s: %s", item->name, message);
  return message;
}

/* "bounds.cuh:12" for the line that has this comment, or NULL. */
static const char *marked_line(const char *mark) {
  static const char *const files[] = {"bounds.cuh", "locals.cuh",    "meetings.cuh", "races.cuh",
                                      "rows.cuh",   "undefined.cuh", "values.cuh"};
  const char *place = NULL;
  for (size_t i = 0; i < TN_COUNT(files) && !place; i++) {
    tn_text text = {0};
    EXPECT_EQUAL(tn_file_read(tap_source_path(tap_format("t/check/kernels/%s", files[i])), SIZE_MAX, &text), 0);
    const char *at = strstr(tn_text_string(&text), tap_format("// %s\n", mark));
    if (!at) at = strstr(tn_text_string(&text), tap_format("// %s //", mark));
    unsigned line = 1;
    for (const char *byte = text.data; at && byte < at; byte++) line += *byte == '\n';
    if (at) place = tap_format("%s:%u", files[i], line);
    tn_text_free(&text);
  }
  return place;
}

static bool names_line(const char *finding, const char *place) {
  return strstr(finding, tap_format("%s:", place)) || strstr(finding, tap_format("%s ", place)) ||
         strstr(finding, tap_format("%s,", place));
}

static bool is_right(const corpus_case *item, const char *finding) {
  const char *place = marked_line(item->name);
  const char *earlier = marked_line(tap_format("%s, earlier", item->name));
  return finding && place && names_line(finding, place) && (!earlier || names_line(finding, earlier)) &&
         strstr(finding, tap_format("kernel %s, block (", item->name)) && strstr(finding, "): thread (") &&
         strstr(finding, item->says) && tn_ends_with(finding, tap_format("[check_%s]", item->kind));
}

static void each_bug_is_found_at_its_line(void) {
  size_t count = 0;
  size_t wrong_count = 0;
  for (const corpus_case *item = corpus_bugs; item->name; item++, count++) {
    const char *finding = run("", item, true);
    if (is_right(item, finding)) continue;
    tap_note("%s: wanted \"%s\" at %s, and got: %s", item->name, item->says, marked_line(item->name),
             finding ? finding : "nothing");
    wrong_count++;
  }
  EXPECT_EQUAL(wrong_count, 0);
  EXPECT(count >= LEAST_BUG_COUNT);
}

static void expect_no_findings(const corpus_case *item) {
  size_t wrong_count = 0;
  for (; item->name; item++) {
    const char *finding = run("", item, false);
    if (finding) tap_note("%s", finding);
    wrong_count += finding != NULL;
  }
  EXPECT_EQUAL(wrong_count, 0);
}

static void no_twin_gets_a_finding(void) { expect_no_findings(corpus_bugs); }
static void no_correct_idiom_gets_a_finding(void) { expect_no_findings(corpus_idioms); }

/* The sweeps that repeat the corpus take a sample of it, unless they are asked for in full. */
static bool is_sampled(const corpus_case *item) {
  enum { STRIDE = 5 };
  return getenv("TAP_LONG") || (item - corpus_bugs) % STRIDE == 0;
}

static void a_finding_is_the_same_on_every_run_and_thread_count(void) {
  for (const corpus_case *item = corpus_bugs; item->name; item++) {
    if (strcmp(item->name, "shared_index_into_device_memory") == 0) continue; /* its index is made of addresses */
    if (!is_sampled(item)) continue;
    const char *first = run("threads=1", item, true);
    const char *second = run("threads=7", item, true);
    EXPECT_THAT(first && second && strcmp(first, second) == 0, "%s, and then %s", first, second);
  }
}

/* Without its check, these would harm the process or never end. */
static bool is_harmful(const corpus_case *item) {
  static const char *const harmless[] = {"shared_row_too_long", "heap_freed_twice", "misaligned_word"};
  for (size_t i = 0; i < TN_COUNT(harmless); i++) {
    if (strcmp(item->name, harmless[i]) == 0) return false;
  }
  return strstr("bounds alignment division", item->kind) || tn_starts_with(item->name, "masks_") ||
         strstr(item->name, "at_a_barrier");
}

static void each_kind_has_a_switch_of_its_own(void) {
  for (const corpus_case *item = corpus_bugs; item->name; item++) {
    if (is_harmful(item) || !is_sampled(item)) continue;
    const char *finding = run(tap_format("check_%s=off", item->kind), item, true);
    EXPECT_THAT(!finding || !strstr(finding, tap_format("[check_%s]", item->kind)), "%s", finding);
    const char *other = strcmp(item->kind, "races") == 0 ? "streams" : "races";
    EXPECT_THAT(is_right(item, run(tap_format("check_%s=off", other), item, true)), "%s needs check_%s", item->name,
                other);
  }
}

/* That takes other code: vector loops, where a kernel can run as those. */
static void bounds_alone_give_the_same_findings(void) {
  static const char *const alone =
      "check_races=off check_streams=off check_uninitialised=off check_barriers=off "
      "check_conversions=off check_division=off check_overflow=off check_shifts=off";
  for (const corpus_case *item = corpus_bugs; item->name; item++) {
    if (!strstr("bounds host_pointers alignment", item->kind)) continue;
    const char *finding = run(alone, item, true);
    EXPECT_THAT(is_right(item, finding), "%s: %s", item->name, finding ? finding : "nothing");
  }
  for (const corpus_case *item = corpus_idioms; item->name; item++) {
    const char *finding = run(alone, item, false);
    EXPECT_THAT(!finding, "%s", finding);
  }
}

TAP_MAIN(TAP_CASE(bounds_alone_give_the_same_findings), TAP_CASE(each_bug_is_found_at_its_line),
         TAP_CASE(no_twin_gets_a_finding), TAP_CASE(no_correct_idiom_gets_a_finding),
         TAP_CASE(a_finding_is_the_same_on_every_run_and_thread_count), TAP_CASE(each_kind_has_a_switch_of_its_own))
