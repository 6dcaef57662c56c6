/* Checks a value against its setting's type, and gives it in one spelling. */
#include <inttypes.h>
#include <string.h>

#include "core/config/internal.h"

enum { DECIMAL = 10, KILO = 1000, KIBI = 1024 };

static const char *const OFF_WORDS[] = {"off", "no", "false", "0", "n", "disabled", NULL};
static const char *const ON_WORDS[] = {"on", "yes", "true", "1", "y", "enabled", NULL};
static const char PREFIXES[] = "kmgt";
static const char *const UNITS[] = {"", " KiB", " MiB", " GiB", " TiB"};

static int64_t position_of(const char *word, const char *const *list) {
  for (int64_t i = 0; list && list[i]; i++) {
    if (tn_spells(word, strlen(word), list[i])) return i;
  }
  return -1;
}

size_t tn_read_digits(const char *text, int64_t *number) {
  size_t count = strspn(text, "0123456789");
  *number = 0;
  for (size_t i = 0; i < count; i++) {
    int digit = text[i] - '0';
    *number = *number > (INT64_MAX - digit) / DECIMAL ? INT64_MAX : *number * DECIMAL + digit;
  }
  return count;
}

static bool read_integer(const char *word, int64_t *number) {
  const char *digits = word + (word[0] == '+' || word[0] == '-');
  size_t count = tn_read_digits(digits, number);
  bool fits = *number < INT64_MAX;
  if (word[0] == '-') *number = -*number;
  return count && !digits[count] && fits;
}

/* K and KiB are 1024, and KB is 1000. 0 for anything else. */
static int64_t unit_bytes(const char *unit) {
  if (position_of(unit, (const char *const[]){"", "b", "bytes", NULL}) >= 0) return 1;
  const char *prefix = strchr(PREFIXES, tn_lower(unit[0]));
  int64_t form = position_of(unit + 1, (const char *const[]){"b", "", "i", "ib", NULL});
  if (!prefix || form < 0) return 0;
  int64_t bytes = 1;
  for (const char *at = PREFIXES; at <= prefix; at++) bytes *= form == 0 ? KILO : KIBI;
  return bytes;
}

static bool read_size(const char *word, int64_t *bytes) {
  int64_t whole = 0;
  const char *rest = word + tn_read_digits(word, &whole);
  if (rest == word) return false;
  const char *fraction = rest + (*rest == '.');
  size_t fraction_digits = strspn(fraction, "0123456789");
  rest = fraction + fraction_digits;
  int64_t unit = unit_bytes(rest + strspn(rest, " \t"));
  if (!unit || (unit == 1 && fraction_digits) || whole >= INT64_MAX / unit) return false;

  int64_t part = 0;
  while (fraction_digits--) part = (part + (fraction[fraction_digits] - '0') * unit) / DECIMAL;
  *bytes = whole * unit + part;
  return true;
}

static const char *spell_number(tn_config *config, const tenon_setting *setting, int64_t number) {
  size_t unit = 0;
  while (setting->type == TENON_SETTING_BYTES && number && number % KIBI == 0 && unit + 1 < TN_COUNT(UNITS)) {
    number /= KIBI;
    unit++;
  }
  return tn_config_format(config, "%" PRId64 "%s", number, UNITS[unit]);
}

static tenon_status parse_number(tn_config *config, const tenon_setting *setting, const tn_entry *entry,
                                 tn_value *value) {
  bool is_size = setting->type == TENON_SETTING_BYTES;
  if (!(is_size ? read_size : read_integer)(entry->value, &value->number)) {
    return tn_entry_fail(entry, "%s must be %s, not " TN_QUOTED, setting->name,
                         is_size ? "a size such as 512M or 2 GiB" : "a whole number", entry->value);
  }
  bool is_outside = value->number < setting->least || value->number > setting->most;
  if (is_outside && entry->layer->source != TN_FROM_DEFAULT) {
    const char *least = spell_number(config, setting, setting->least);
    const char *most = spell_number(config, setting, setting->most);
    if (!least || !most) return tn_out_of_memory();
    return tn_entry_fail(entry, "%s must be from %s to %s, not " TN_QUOTED, setting->name, least, most, entry->value);
  }
  value->text = spell_number(config, setting, value->number);
  return TENON_OK;
}

static tenon_status parse_switch(const tenon_setting *setting, const tn_entry *entry, tn_value *value) {
  value->number = position_of(entry->value, ON_WORDS) >= 0;
  value->text = value->number ? "on" : "off";
  if (value->number || position_of(entry->value, OFF_WORDS) >= 0) return TENON_OK;
  return tn_entry_fail(entry, "%s must be on or off, not " TN_QUOTED, setting->name, entry->value);
}

static tenon_status parse_choice(const tenon_setting *setting, const tn_entry *entry, tn_value *value) {
  const char *word = entry->value;
  value->number = position_of(word, setting->choices);
  if (value->number < 0 && position_of(word, ON_WORDS) >= 0) value->number = position_of("on", setting->choices);
  if (value->number < 0 && position_of(word, OFF_WORDS) >= 0) value->number = position_of("off", setting->choices);
  if (value->number >= 0) {
    value->text = setting->choices[value->number];
    return TENON_OK;
  }
  tn_text list = {0};
  for (size_t i = 0; setting->choices && setting->choices[i]; i++) tn_text_add_item(&list, ", ", setting->choices[i]);
  tn_entry_draft(entry, "%s must be one of %s, not " TN_QUOTED, setting->name, tn_text_string(&list), word);
  tn_text_free(&list);
  return TENON_ERR_CONFIG;
}

static tenon_status parse_word(tn_config *config, const tenon_setting *setting, const tn_entry *entry,
                               tn_value *value) {
  const char *start = entry->word;
  size_t bytes = strlen(start);
  for (; bytes && strchr(TN_SPACES, start[0]); bytes--) start++;
  while (bytes && strchr(TN_SPACES, start[bytes - 1])) bytes--;
  tn_entry word = *entry;
  word.value = tn_config_copy(config, start, bytes);
  if (!word.value) return tn_out_of_memory();

  if (setting->type == TENON_SETTING_SWITCH) return parse_switch(setting, &word, value);
  if (setting->type == TENON_SETTING_CHOICE) return parse_choice(setting, &word, value);
  return parse_number(config, setting, &word, value);
}

tenon_status tn_parse_value(tn_config *config, const tenon_setting *setting, const tn_entry *entry, tn_value *value) {
  switch (setting->type) {
    case TENON_SETTING_PATH:
    case TENON_SETTING_PROGRAM:
    case TENON_SETTING_PATHS: return tn_parse_path(config, setting->type, entry, value);
    case TENON_SETTING_SWITCH:
    case TENON_SETTING_INTEGER:
    case TENON_SETTING_BYTES:
    case TENON_SETTING_CHOICE: return parse_word(config, setting, entry, value);
    default: value->text = entry->value; return TENON_OK;
  }
}

/* A switch's word is far more likely meant as one than as a file's name, which ./ can still give. */
tenon_status tn_parse_trace(tn_config *config, const tn_entry *entry, tn_value *value) {
  const char *word = entry->value;
  if (position_of(word, ON_WORDS) >= 0) {
    return tn_entry_fail(entry, "trace must be a file such as run.json, or summary, not " TN_QUOTED, word);
  }
  const bool is_off = position_of(word, OFF_WORDS) >= 0;
  if (!is_off && !tn_spells(word, strlen(word), TN_TRACE_SUMMARY)) {
    return tn_parse_path(config, TENON_SETTING_PATH, entry, value);
  }
  value->text = is_off ? "" : TN_TRACE_SUMMARY;
  return TENON_OK;
}
