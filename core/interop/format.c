/* Parsing Arrow's format strings. */
#include "core/interop/format.h"

#include <limits.h>
#include <string.h>

#include "support/text.h"

enum { DECIMAL_BASE = 10, DEFAULT_DECIMAL_BITS = 128, TYPE_ID_COUNT = 128 };

/* A name that ends in a colon is followed by a time zone. The last two are Polars' integers of 128 bits. */
static const struct {
  const char *name;
  tn_arrow_format format;
} NAMED[] = {
#define INTEGER(bytes, sign) \
  { TN_LAYOUT_FIXED, bytes, 0, sign }
#define PLAIN(layout, bytes) \
  { TN_LAYOUT_##layout, bytes, 0, TN_NOT_INTEGER }
    {"g", PLAIN(FIXED, 8)},         {"f", PLAIN(FIXED, 4)},         {"e", PLAIN(FIXED, 2)},
    {"l", INTEGER(8, TN_SIGNED)},   {"i", INTEGER(4, TN_SIGNED)},   {"s", INTEGER(2, TN_SIGNED)},
    {"c", INTEGER(1, TN_SIGNED)},   {"L", INTEGER(8, TN_UNSIGNED)}, {"I", INTEGER(4, TN_UNSIGNED)},
    {"S", INTEGER(2, TN_UNSIGNED)}, {"C", INTEGER(1, TN_UNSIGNED)}, {"n", PLAIN(NULL, 0)},
    {"b", PLAIN(BOOLEAN, 0)},       {"u", PLAIN(BINARY, 4)},        {"U", PLAIN(BINARY, 8)},
    {"z", PLAIN(BINARY, 4)},        {"Z", PLAIN(BINARY, 8)},        {"vu", PLAIN(VIEW, 16)},
    {"vz", PLAIN(VIEW, 16)},        {"+l", PLAIN(LIST, 4)},         {"+L", PLAIN(LIST, 8)},
    {"+vl", PLAIN(LIST_VIEW, 4)},   {"+vL", PLAIN(LIST_VIEW, 8)},   {"+m", PLAIN(MAP, 4)},
    {"+s", PLAIN(STRUCT, 0)},       {"+r", PLAIN(RUN_END, 0)},      {"tdD", PLAIN(FIXED, 4)},
    {"tdm", PLAIN(FIXED, 8)},       {"tts", PLAIN(FIXED, 4)},       {"ttm", PLAIN(FIXED, 4)},
    {"ttu", PLAIN(FIXED, 8)},       {"ttn", PLAIN(FIXED, 8)},       {"tss:", PLAIN(FIXED, 8)},
    {"tsm:", PLAIN(FIXED, 8)},      {"tsu:", PLAIN(FIXED, 8)},      {"tsn:", PLAIN(FIXED, 8)},
    {"tDs", PLAIN(FIXED, 8)},       {"tDm", PLAIN(FIXED, 8)},       {"tDu", PLAIN(FIXED, 8)},
    {"tDn", PLAIN(FIXED, 8)},       {"tiM", PLAIN(FIXED, 4)},       {"tiD", PLAIN(FIXED, 8)},
    {"tin", PLAIN(FIXED, 16)},      {"_pli128", PLAIN(FIXED, 16)},  {"_plu128", PLAIN(FIXED, 16)},
#undef INTEGER
#undef PLAIN
};

/* Each of these moves *text past what it takes. */
static bool take(const char **text, const char *prefix) {
  if (!tn_starts_with(*text, prefix)) return false;
  *text += strlen(prefix);
  return true;
}

static bool take_number(const char **text, int64_t *number) {
  const char *start = *text;
  for (*number = 0; **text >= '0' && **text <= '9' && *number <= INT32_MAX; ++*text) {
    *number = *number * DECIMAL_BASE + (**text - '0');
  }
  return *text != start && *number <= INT32_MAX;
}

/* "PRECISION,SCALE" or "PRECISION,SCALE,BITS". */
static bool parse_decimal(const char *text, tn_arrow_format *format) {
  static const int64_t widths_bits[] = {32, 64, 128, 256};
  int64_t precision = 0;
  int64_t scale = 0;
  int64_t bits = DEFAULT_DECIMAL_BITS;
  if (!take_number(&text, &precision) || !take(&text, ",")) return false;
  (void)take(&text, "-");
  if (!take_number(&text, &scale) || (take(&text, ",") && !take_number(&text, &bits)) || *text) return false;
  *format = (tn_arrow_format){.layout = TN_LAYOUT_FIXED, .width_bytes = bits / CHAR_BIT};
  for (size_t i = 0; i < TN_COUNT(widths_bits); i++) {
    if (bits == widths_bits[i]) return precision > 0;
  }
  return false;
}

static bool parse_union(const char *text, tn_layout layout, tn_arrow_format *format) {
  bool used[TYPE_ID_COUNT] = {false};
  *format = (tn_arrow_format){.layout = layout, .width_bytes = layout == TN_LAYOUT_DENSE_UNION ? sizeof(int32_t) : 0};
  for (int64_t id = 0; *text; format->count++) {
    if ((format->count && !take(&text, ",")) || !take_number(&text, &id) || id >= TYPE_ID_COUNT || used[id])
      return false;
    used[id] = true;
  }
  return true;
}

bool tn_arrow_format_parse(const char *text, tn_arrow_format *format) {
  for (size_t i = 0; i < TN_COUNT(NAMED); i++) {
    const char *rest = text;
    if (*text != *NAMED[i].name || !take(&rest, NAMED[i].name) || (*rest && rest[-1] != ':')) continue;
    *format = NAMED[i].format;
    return true;
  }
  if (take(&text, "d:")) return parse_decimal(text, format);
  if (take(&text, "+us:")) return parse_union(text, TN_LAYOUT_SPARSE_UNION, format);
  if (take(&text, "+ud:")) return parse_union(text, TN_LAYOUT_DENSE_UNION, format);
  if (take(&text, "w:")) {
    *format = (tn_arrow_format){.layout = TN_LAYOUT_FIXED};
    return take_number(&text, &format->width_bytes) && !*text;
  }
  *format = (tn_arrow_format){.layout = TN_LAYOUT_FIXED_LIST};
  return take(&text, "+w:") && take_number(&text, &format->count) && !*text;
}
