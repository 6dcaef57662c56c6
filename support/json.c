/* JSON strings. */
#include "support/json.h"

enum { DELETE = 0x7f, CONTINUATION = 0x80, PAST_CONTINUATION = 0xc0, LATIN_LEAD = 0xc2, PAST_CONTROLS = 0xa0 };

/* The well-formed sequences of UTF-8, by the ranges of their first two bytes. */
static const struct {
  unsigned char first_least, first_most, second_least, second_most, bytes;
} SEQUENCES[] = {{0xc2, 0xdf, 0x80, 0xbf, 2}, {0xe0, 0xe0, 0xa0, 0xbf, 3}, {0xe1, 0xec, 0x80, 0xbf, 3},
                 {0xed, 0xed, 0x80, 0x9f, 3}, {0xee, 0xef, 0x80, 0xbf, 3}, {0xf0, 0xf0, 0x90, 0xbf, 4},
                 {0xf1, 0xf3, 0x80, 0xbf, 4}, {0xf4, 0xf4, 0x80, 0x8f, 4}};

static bool is_control(const unsigned char *at) {
  return at[0] < ' ' || at[0] == DELETE || (at[0] == LATIN_LEAD && at[1] >= CONTINUATION && at[1] < PAST_CONTROLS);
}

/* The length of the character at `at`; 0 if it is none, or needs an escape. */
static size_t plain_bytes(const unsigned char *at) {
  if (is_control(at) || at[0] == '"' || at[0] == '\\') return 0;
  if (at[0] < CONTINUATION) return 1;
  for (size_t i = 0; i < TN_COUNT(SEQUENCES); i++) {
    if (at[0] < SEQUENCES[i].first_least || at[0] > SEQUENCES[i].first_most) continue;
    if (at[1] < SEQUENCES[i].second_least || at[1] > SEQUENCES[i].second_most) return 0;
    size_t bytes = 2;
    while (bytes < SEQUENCES[i].bytes && at[bytes] >= CONTINUATION && at[bytes] < PAST_CONTINUATION) bytes++;
    return bytes == SEQUENCES[i].bytes ? bytes : 0;
  }
  return 0;
}

/* Returns what follows the character. */
static const unsigned char *add_escape(tn_text *text, const unsigned char *at) {
  if (is_control(at)) {
    at += at[0] == LATIN_LEAD;
    tn_text_printf(text, "\\u%04x", at[0]);
  } else if (at[0] < CONTINUATION) {
    tn_text_printf(text, "\\%c", at[0]);
  } else {
    tn_text_add(text, "\\ufffd");
  }
  return at + 1;
}

void tn_text_add_json(tn_text *text, const char *string) {
  tn_text_add(text, "\"");
  for (const unsigned char *at = (const unsigned char *)string; *at;) {
    const unsigned char *start = at;
    for (size_t bytes = 0; (bytes = plain_bytes(at));) at += bytes;
    tn_text_add_bytes(text, start, (size_t)(at - start));
    if (*at) at = add_escape(text, at);
  }
  tn_text_add(text, "\"");
}
