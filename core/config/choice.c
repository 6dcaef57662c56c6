/* The two keys that choose where a program runs: `backend` and `device`. */
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/config/internal.h"

#define LIST_SEPARATORS TN_SPACES ",\"'[]"
#define LOCAL_RANK "local-rank"

enum { BACKEND_NAME_LIMIT_BYTES = 64, BACKEND_LIMIT_COUNT = 64 };

/* MPI's launchers come before the batch systems, whose variables an mpirun inside a job inherits unchanged. */
static const char *const RANK_VARIABLES[] = {"OMPI_COMM_WORLD_LOCAL_RANK",
                                             "MV2_COMM_WORLD_LOCAL_RANK",
                                             "MPI_LOCALRANKID",
                                             "PALS_LOCAL_RANKID",
                                             "PMI_LOCAL_RANK",
                                             "FLUX_TASK_LOCAL_ID",
                                             "SLURM_LOCALID"};
static const char *const JOB_RANK_VARIABLES[] = {
    "OMPI_COMM_WORLD_RANK", "MV2_COMM_WORLD_RANK", "PMI_RANK",    "PMIX_RANK",
    "PALS_RANKID",          "FLUX_TASK_RANK",      "SLURM_PROCID"};

static tenon_status add_backend(const tn_entry *entry, char *name, tn_text *list) {
  for (char *at = name; *at; at++) *at = tn_lower(*at);
  size_t bytes = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_");
  if (name[bytes] || bytes > BACKEND_NAME_LIMIT_BYTES) {
    const char *hint = name[bytes] == ':' ? "the device goes in a key of its own, device" : "try cuda or cpu";
    return tn_entry_fail(entry, TN_QUOTED " is not a backend's name; %s", name, hint);
  }
  tn_text_add_item(list, ", ", name);
  return TENON_OK;
}

tenon_status tn_parse_backends(tn_config *config, const tn_entry *entry, tn_value *value) {
  char *rest = tn_config_copy(config, entry->word, strlen(entry->word));
  if (!rest) return tn_out_of_memory();
  tn_text list = {0};
  tenon_status status = TENON_OK;
  while (rest && status == TENON_OK) {
    char *name = strsep(&rest, LIST_SEPARATORS);
    if (!name[0]) continue;
    value->number++;
    status = add_backend(entry, name, &list);
  }
  value->text = tn_config_take(config, &list);
  if (status != TENON_OK || (value->number > 0 && value->number <= BACKEND_LIMIT_COUNT)) return status;
  return tn_entry_fail(entry, "backend must list from 1 to %d backends, as in \"cuda, cpu\"", BACKEND_LIMIT_COUNT);
}

tenon_status tn_split_backends(tn_config *config) {
  const char *list = tn_setting_text(config->core, "backend");
  size_t count = (size_t)tn_setting_number(config->core, "backend");
  char *rest = tn_config_copy(config, list, strlen(list));
  const char **names = tn_config_alloc(config, (count + 1) * sizeof *names);
  if (!rest || !names) return tn_out_of_memory();
  for (size_t i = 0; i < count; i++) names[i] = strsep(&rest, ",") + (i > 0);
  config->backends = names;
  return TENON_OK;
}

const char *const *tn_config_backends(const tn_config *config) { return config->backends; }

static bool read_index(const char *text, size_t bytes, int64_t *index) {
  return bytes && tn_read_digits(text, index) == bytes;
}

tenon_status tn_parse_device(tn_config *config, const tn_entry *entry, tn_value *value) {
  const char *word = entry->word;
  size_t bytes = strlen(word);
  for (; bytes && strchr(TN_SPACES "+", word[0]); bytes--) word++;
  while (bytes && strchr(TN_SPACES, word[bytes - 1])) bytes--;
  if (tn_spells(word, bytes, LOCAL_RANK)) {
    *value = (tn_value){.text = LOCAL_RANK, .number = TN_DEVICE_LOCAL_RANK};
    return TENON_OK;
  }
  if (!read_index(word, bytes, &value->number)) {
    return tn_entry_fail(entry, "device must be a number from 0, or " LOCAL_RANK ", not " TN_QUOTED, entry->value);
  }
  value->text = tn_config_format(config, "%" PRId64, value->number);
  return TENON_OK;
}

/* A program that no launcher started is rank 0. */
static tenon_status find_local_rank(int64_t *rank) {
  *rank = 0;
  for (size_t i = 0; i < TN_COUNT(RANK_VARIABLES); i++) {
    const char *text = getenv(RANK_VARIABLES[i]);
    if (!text || !text[0]) continue;
    if (read_index(text, strlen(text), rank)) return TENON_OK;
    return tn_fail(TENON_ERR_CONFIG, "device is " LOCAL_RANK ", but %s is " TN_QUOTED ", which is no rank; unset it",
                   RANK_VARIABLES[i], text);
  }
  return TENON_OK;
}

tenon_status tn_config_device_index(const tn_config *config, int device_count, int *index_out) {
  int64_t index = tn_setting_number(config->core, "device");
  if (index == TN_DEVICE_LOCAL_RANK) {
    tenon_status status = find_local_rank(&index);
    if (status != TENON_OK) return status;
    if (device_count > 0) index %= device_count;
  }
  *index_out = index > INT_MAX ? INT_MAX : (int)index;
  return TENON_OK;
}

int64_t tn_job_rank(void) {
  for (size_t i = 0; i < TN_COUNT(JOB_RANK_VARIABLES); i++) {
    const char *text = getenv(JOB_RANK_VARIABLES[i]);
    int64_t rank = 0;
    if (text && read_index(text, strlen(text), &rank)) return rank;
  }
  return -1;
}
