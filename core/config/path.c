/* Values that are paths: ~, $VAR, and where a relative one starts. */
#include <errno.h>
#include <limits.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>

#include "core/config/internal.h"
#include "support/file.h"

enum { NAME_BYTES = 256, ACCOUNT_BYTES = 4096, LIST_LIMIT_BYTES = 1 << 20 };

static const char *absolute_variable(const char *name) {
  const char *value = getenv(name);
  return value && value[0] == '/' ? value : NULL;
}

const char *tn_user_directory(tn_config *config, const char *variable, const char *in_home) {
  const char *base = absolute_variable(variable);
  if (base) return tn_config_format(config, "%s/tenon", base);
  const char *home = absolute_variable("HOME");
  return home ? tn_config_format(config, "%s/%s/tenon", home, in_home) : "";
}

/* A name that is too long becomes "", which names nothing. */
static void copy_name(char name[NAME_BYTES], const char *text, size_t bytes) {
  if (bytes >= NAME_BYTES) bytes = 0;
  memcpy(name, text, bytes);
  name[bytes] = '\0';
}

/* An empty variable is refused too: "$SCRATCH/cache" must not become "/cache". */
static tenon_status add_variable(const tn_entry *entry, const char *name, tn_text *path) {
  const char *value = getenv(name);
  if (!value || !value[0]) {
    return tn_entry_fail(entry, TN_QUOTED " needs $%s, which is not set; set it, or write $$ for a dollar sign",
                         entry->value, name);
  }
  tn_text_add(path, value);
  return TENON_OK;
}

static tenon_status expand_tilde(const tn_entry *entry, const char **text, tn_text *path) {
  const char *start = *text + 1;
  size_t bytes = strcspn(start, "/");
  *text = start + bytes;
  if (!bytes) return add_variable(entry, "HOME", path);

  char user[NAME_BYTES];
  char strings[ACCOUNT_BYTES];
  struct passwd account;
  struct passwd *found = NULL;
  copy_name(user, start, bytes);
  if (getpwnam_r(user, &account, strings, sizeof strings, &found) != 0 || !found) {
    return tn_entry_fail(entry, "there is no user \"%s\" for " TN_QUOTED "; your own home is ~/", user, entry->value);
  }
  tn_text_add(path, found->pw_dir);
  return TENON_OK;
}

static tenon_status expand_dollar(const tn_entry *entry, const char **text, tn_text *path) {
  bool braced = (*text)[1] == '{';
  const char *start = *text + 1 + braced;
  size_t bytes = 0;
  while (tn_is_word_byte(start[bytes])) bytes++;
  if (braced && (!bytes || start[bytes] != '}')) {
    return tn_entry_fail(entry, "a variable is written $NAME or ${NAME}, not as in " TN_QUOTED, entry->value);
  }
  if (!bytes) {
    *text = start + (*start == '$');
    tn_text_add(path, "$");
    return TENON_OK;
  }
  char name[NAME_BYTES];
  copy_name(name, start, bytes);
  *text = start + bytes + braced;
  return add_variable(entry, name, path);
}

static tenon_status expand(const tn_entry *entry, const char *text, tn_text *path) {
  /* A shell has been over these already, so a dollar sign in an absolute path is part of a name. */
  tn_source source = entry->layer->source;
  bool is_literal = text[0] == '/' && (source == TN_FROM_ENVIRONMENT || source == TN_FROM_DEFAULT);
  tenon_status status = text[0] == '~' ? expand_tilde(entry, &text, path) : TENON_OK;
  while (status == TENON_OK && *text && path->bytes < PATH_MAX) {
    if (*text == '$' && !is_literal) {
      status = expand_dollar(entry, &text, path);
    } else {
      tn_text_add_bytes(path, text++, 1);
    }
  }
  if (status != TENON_OK) return status;
  if (path->bytes >= PATH_MAX) return tn_entry_fail(entry, "a path may have at most %d bytes", PATH_MAX - 1);
  return path->failed ? tn_out_of_memory() : TENON_OK;
}

static tenon_status add_absolute(const tn_entry *entry, const char *path, tn_text *list) {
  while (tn_starts_with(path, "./")) path += 1 + strspn(path + 1, "/");
  if (list->bytes) tn_text_add(list, ":");
  if (path[0] != '/' && entry->layer->directory) {
    tn_text_printf(list, "%s/%s", entry->layer->directory, path);
    return TENON_OK;
  }
  char *absolute = tn_absolute_path(path);
  if (!absolute && errno == ENOMEM) return tn_out_of_memory();
  if (!absolute) return tn_entry_fail(entry, TN_QUOTED " is relative, and the working directory is gone", path);
  tn_text_add(list, absolute);
  free(absolute);
  return TENON_OK;
}

static tenon_status add_path(tenon_setting_type type, const tn_entry *entry, const char *written, tn_text *list) {
  if (!written[0]) return TENON_OK;
  if (written[0] == '"' || written[0] == '\'') {
    return tn_entry_fail(entry, "put the quotes around the whole value, not as in %.200s", entry->value);
  }
  if (list->bytes > LIST_LIMIT_BYTES) return tn_entry_fail(entry, "a list of paths may have at most 1 MiB");
  tn_text path = {0};
  tenon_status status = expand(entry, written, &path);
  const char *expanded = tn_text_string(&path);
  if (type == TENON_SETTING_PROGRAM && !strchr(expanded, '/')) {
    tn_text_add(list, expanded);
  } else if (status == TENON_OK) {
    status = add_absolute(entry, expanded, list);
  }
  tn_text_free(&path);
  return status;
}

tenon_status tn_parse_path(tn_config *config, tenon_setting_type type, const tn_entry *entry, tn_value *value) {
  char *rest = tn_config_copy(config, entry->value, strlen(entry->value));
  if (!rest) return tn_out_of_memory();
  tn_text list = {0};
  tenon_status status = TENON_OK;
  while (rest && status == TENON_OK) {
    status = add_path(type, entry, strsep(&rest, type == TENON_SETTING_PATHS ? ":" : ""), &list);
  }
  value->text = tn_config_take(config, &list);
  return status;
}
