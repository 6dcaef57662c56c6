/* What the files of this folder share: layers are read into entries, and entries are resolved against a table. */
#ifndef TN_CONFIG_INTERNAL_H
#define TN_CONFIG_INTERNAL_H

#include "core/base/error.h"
#include "core/config/config.h"

#define TN_CORE_SECTION "tenon"
#define TN_ENVIRONMENT_PREFIX "TENON_"
#define TN_DEFAULT_ORIGIN "default"
#define TN_SPACES " \t\r\n"

/* Quotes a user's text in a message, however long it is. */
#define TN_QUOTED "\"%.200s\""

typedef enum {
  TN_FROM_SPEC,
  TN_FROM_ENVIRONMENT,
  TN_FROM_FILE,
  TN_FROM_FOUND_FILE, /* a ./tenon.conf that nobody named */
  TN_FROM_DEFAULT
} tn_source;

typedef struct {
  tn_source source;
  const char *name;      /* for messages */
  const char *directory; /* what a relative path starts from; NULL for the working directory */
} tn_layer;

/* One "key = value", not yet checked. */
typedef struct tn_entry {
  const tn_layer *layer;
  size_t line;         /* 0 outside a file */
  const char *section; /* NULL in the environment, where it is part of the key, and for a spec's chosen backend */
  const char *key;     /* in lower case, with underscores */
  const char *value;
  const char *word; /* the value up to a comment that touches it: what counts unless it is free text or a path */
  bool optional;    /* written ?key */
  struct tn_entry *next;
} tn_entry;

typedef struct {
  const char *text, *origin;
  int64_t number;
} tn_value;

struct tenon_settings {
  const tn_config *config;
  const tenon_setting *table;
  tn_value values[]; /* one for each row of the table */
};

/* A section, as it is being resolved. */
typedef struct {
  const char *name;
  const tenon_setting *table;
  bool chosen;
} tn_section;

enum { TN_DEVICE_LOCAL_RANK = -1 };

struct tn_config {
  struct tn_block *blocks;
  tn_entry *first_entry, *last_entry; /* the strongest layer comes first */
  const tenon_settings *core;
  const char *const *backends;
};

/* entry.c. Memory from the first four is freed with the config, and is NULL if there is none. */
void *tn_config_alloc(tn_config *config, size_t bytes);
char *tn_config_copy(tn_config *config, const char *text, size_t bytes);
char *tn_config_format(tn_config *config, const char *format, ...) TN_PRINTF(2);
char *tn_config_take(tn_config *config, tn_text *text); /* frees `text` */
void tn_config_free_blocks(tn_config *config);
tenon_status tn_config_add(tn_config *config, tn_entry entry);
/* Sets the entry's key, and its section and mark if `written` has them ("?cpu.threads"). Changes and keeps `written`.
 */
void tn_entry_set_key(tn_entry *entry, char *written);
/* Drafts a message that begins with the entry's place. */
void tn_entry_draft(const tn_entry *entry, const char *format, ...) TN_PRINTF(2);
#define tn_entry_fail(...) (tn_entry_draft(__VA_ARGS__), TENON_ERR_CONFIG)
/* ASCII only, so that the locale does not matter. */
char tn_lower(char byte);
/* The byte as a key holds it: in lower case, and an underscore for a dash or a space. */
char tn_key_byte(char byte);
/* Whether the bytes spell `word`, in any case, with dashes and underscores alike. */
bool tn_spells(const char *text, size_t bytes, const char *word);

/* syntax.c, spec.c, layers.c: these add entries. The first changes and keeps `text`. */
tenon_status tn_config_parse_file(tn_config *config, const tn_layer *layer, char *text);
tenon_status tn_config_parse_spec(tn_config *config, const char *spec);
tenon_status tn_config_read_layers(tn_config *config, const char *spec);

/* keys.c: core's table, in the config's memory because a default depends on the environment. */
const tenon_setting *tn_core_table(tn_config *config);

/* value.c, path.c, choice.c: these check an entry's value, and give it in one spelling. */
tenon_status tn_parse_value(tn_config *config, const tenon_setting *setting, const tn_entry *entry, tn_value *value);
tenon_status tn_parse_path(tn_config *config, tenon_setting_type type, const tn_entry *entry, tn_value *value);
tenon_status tn_parse_backends(tn_config *config, const tn_entry *entry, tn_value *value);
tenon_status tn_parse_device(tn_config *config, const tn_entry *entry, tn_value *value);
tenon_status tn_parse_trace(tn_config *config, const tn_entry *entry, tn_value *value);
tenon_status tn_split_backends(tn_config *config);
/* Reads a run of digits, and returns how many there are. Past INT64_MAX the number stays there. */
size_t tn_read_digits(const char *text, int64_t *number);
/* The folder for Tenon under an XDG variable, or else under `in_home`. "" if there is no home. */
const char *tn_user_directory(tn_config *config, const char *variable, const char *in_home);

/* accessors.c */
bool tn_section_is_core(const tn_section *section);
const tenon_setting *tn_table_find(const tenon_setting *table, const char *key);

/* section.c */
tenon_status tn_section_resolve(tn_config *config, const tn_section *section, const tenon_settings **settings_out);

/* unknown.c: refuses `key`, which the table lacks, unless it may be somebody else's. */
tenon_status tn_check_unknown_key(const tn_config *config, const tn_section *section, const tn_entry *entry,
                                  const char *key);
/* Refuses a section that holds core's keys under a near miss of its name. */
tenon_status tn_check_section_names(const tn_config *config);

#endif
