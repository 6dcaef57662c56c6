/* The syntax of a spec: "BACKEND:DEVICE key=value key='a value'", each part optional. */
#include <string.h>

#include "core/config/internal.h"

static const char *skip_spaces(const char *text) { return text + strspn(text, TN_SPACES); }

static tenon_status add_value(tn_config *config, tn_entry entry, const char *value, size_t bytes) {
  entry.value = tn_config_copy(config, value, bytes);
  entry.word = entry.value;
  if (!entry.value) return tn_out_of_memory();
  return tn_config_add(config, entry);
}

static bool starts_setting(const char *text) { return *skip_spaces(text + strcspn(text, "=" TN_SPACES)) == '='; }

/* A list of backends goes on past the spaces that follow a comma. */
static const char *end_of_head(const char *text) {
  const char *end = text + strcspn(text, TN_SPACES);
  while (end > text && end[-1] == ',' && *end && !starts_setting(skip_spaces(end))) {
    end = skip_spaces(end);
    end += strcspn(end, TN_SPACES);
  }
  return end;
}

static tenon_status parse_head(tn_config *config, const tn_layer *layer, const char **text) {
  const char *start = *text;
  const char *end = end_of_head(start);
  const char *colon = strchrnul(start, ':');
  if (colon > end) colon = end;
  *text = end;

  tn_entry entry = {.layer = layer, .section = TN_CORE_SECTION, .key = "backend"};
  tenon_status status = colon > start ? add_value(config, entry, start, (size_t)(colon - start)) : TENON_OK;
  if (status != TENON_OK || end - colon <= 1) return status;
  entry.key = "device";
  return add_value(config, entry, colon + 1, (size_t)(end - colon - 1));
}

static tenon_status parse_value(tn_config *config, tn_entry entry, const char **text) {
  const char *start = skip_spaces(*text);
  if (*start == '"' || *start == '\'') {
    const char *close = strchr(start + 1, *start);
    if (!close) return tn_entry_fail(&entry, "the value of " TN_QUOTED " lacks its closing quote", entry.key);
    *text = close + 1;
    return add_value(config, entry, start + 1, (size_t)(close - start - 1));
  }
  bool is_empty = start != *text && starts_setting(start); /* "cache_dir= threads=4" */
  size_t bytes = is_empty ? 0 : strcspn(start, TN_SPACES);
  *text = start + bytes;
  return add_value(config, entry, start, bytes);
}

static tenon_status parse_setting(tn_config *config, const tn_layer *layer, const char **text) {
  tn_entry entry = {.layer = layer};
  size_t key_bytes = strcspn(*text, "=" TN_SPACES);
  if (!key_bytes || !starts_setting(*text)) {
    return tn_entry_fail(&entry, "expected key=value at " TN_QUOTED "; a spec looks like \"cpu:0 threads=4\"", *text);
  }
  char *key = tn_config_copy(config, *text, key_bytes);
  if (!key) return tn_out_of_memory();
  tn_entry_set_key(&entry, key);
  *text = strchr(*text, '=') + 1;
  return parse_value(config, entry, text);
}

tenon_status tn_config_parse_spec(tn_config *config, const char *spec) {
  static const tn_layer layer = {TN_FROM_SPEC, "spec", NULL};
  const char *text = skip_spaces(spec);
  tenon_status status = starts_setting(text) ? TENON_OK : parse_head(config, &layer, &text);
  while (status == TENON_OK) {
    text = skip_spaces(text);
    if (!*text) break;
    status = parse_setting(config, &layer, &text);
  }
  return status;
}
