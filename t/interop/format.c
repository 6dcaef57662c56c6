/* The parser of Arrow's format strings, against the specification's table and a regular expression of its grammar. */
#include "core/interop/format.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "t/harness/fixture.h"

static const struct {
  const char *text;
  tn_layout layout;
  int64_t width_bytes, count;
} KNOWN[] = {
    {"n", TN_LAYOUT_NULL, 0, 0},
    {"e", TN_LAYOUT_FIXED, 2, 0},
    {"Z", TN_LAYOUT_BINARY, 8, 0},
    {"vu", TN_LAYOUT_VIEW, 16, 0},
    {"d:19,10", TN_LAYOUT_FIXED, 16, 0},
    {"d:9,-2,32", TN_LAYOUT_FIXED, 4, 0},
    {"d:60,1,256", TN_LAYOUT_FIXED, 32, 0},
    {"w:42", TN_LAYOUT_FIXED, 42, 0},
    {"tdD", TN_LAYOUT_FIXED, 4, 0},
    {"ttm", TN_LAYOUT_FIXED, 4, 0},
    {"tsu:UTC", TN_LAYOUT_FIXED, 8, 0},
    {"tiM", TN_LAYOUT_FIXED, 4, 0},
    {"tiD", TN_LAYOUT_FIXED, 8, 0},
    {"tin", TN_LAYOUT_FIXED, 16, 0},
    {"+vL", TN_LAYOUT_LIST_VIEW, 8, 0},
    {"+w:123", TN_LAYOUT_FIXED_LIST, 0, 123},
    {"+m", TN_LAYOUT_MAP, 4, 0},
    {"+us:4,5", TN_LAYOUT_SPARSE_UNION, 0, 2},
    {"+ud:", TN_LAYOUT_DENSE_UNION, 4, 0},
    {"_pli128", TN_LAYOUT_FIXED, 16, 0},
    {"+r", TN_LAYOUT_RUN_END, 0, 0},
};

static void formats_give_their_widths(void) {
  for (size_t i = 0; i < TN_COUNT(KNOWN); i++) {
    tn_arrow_format got;
    EXPECT_THAT(tn_arrow_format_parse(KNOWN[i].text, &got) && got.layout == KNOWN[i].layout &&
                    got.width_bytes == KNOWN[i].width_bytes && got.count == KNOWN[i].count,
                "%s", KNOWN[i].text);
  }
}

static void numbers_out_of_range_are_refused(void) {
  static const char *const texts[] = {
      "", "w:2147483648", "w:99999999999999999999999", "+w:-1", "d:0,0", "d:9,2,48", "+us:128", "+ud:1,1"};
  for (size_t i = 0; i < TN_COUNT(texts); i++) {
    EXPECT_THAT(!tn_arrow_format_parse(texts[i], &(tn_arrow_format){0}), "%s", texts[i]);
  }
}

static void mutate(char *text, uint64_t *seed) {
  static const char alphabet[] = "+:,-0123456789dwtsuvlLmnrDiMzZ \xff";
  const size_t length = strlen(text);
  const size_t at = tap_random(seed) % (length + 1);
  const uint64_t kind = tap_random(seed) % 3;
  if (kind == 0 || at == length) memmove(text + at + 1, text + at, length - at + 1);
  text[at] = alphabet[tap_random(seed) % strlen(alphabet)];
  if (kind == 1) memmove(text + at, text + at + 1, strlen(text + at));
}

/* A union's ids must also differ, which no regular expression says. */
static void mutated_formats_are_taken_as_the_grammar_says(void) {
  regex_t grammar;
  EXPECT_EQUAL(
      regcomp(&grammar,
              "^([nbcCsSiIlLefgzZuU]|v[zu]|\\+[lLsmr]|\\+v[lL]|\\+?w:[0-9]+|td[Dm]|t[tD][smun]|ts[smun]:.*|ti[MDn]|"
              "_pl[iu]128|d:0*[1-9][0-9]*,-?[0-9]+(,0*(32|64|128|256))?|\\+u[sd]:([0-9]+(,[0-9]+)*)?)$",
              REG_EXTENDED | REG_NOSUB),
      0);
  uint64_t seed = 7;
  size_t taken_count = 0;
  for (size_t round = 0; round < 100000; round++) {
    char text[32] = "";
    const char *start = KNOWN[round % TN_COUNT(KNOWN)].text;
    memcpy(text, start, strlen(start) + 1);
    for (uint64_t left = tap_random(&seed) % 4 + 1; left; left--) mutate(text, &seed);
    char *exact = strdup(text); /* so that a sanitizer sees a read past its end */
    const bool taken = tn_arrow_format_parse(exact, &(tn_arrow_format){0});
    free(exact);
    const bool matches = regexec(&grammar, text, 0, NULL, 0) == 0;
    EXPECT_THAT(taken == matches || (matches && tn_starts_with(text, "+u")), "\"%s\" is %s", text,
                taken ? "taken" : "refused");
    taken_count += taken;
  }
  regfree(&grammar);
  EXPECT_THAT(taken_count > 1000, "only %zu were taken", taken_count);
}

TAP_MAIN(TAP_CASE(formats_give_their_widths), TAP_CASE(numbers_out_of_range_are_refused),
         TAP_CASE(mutated_formats_are_taken_as_the_grammar_says))
