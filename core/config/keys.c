/* The keys of [tenon]. docs/configuration.md lists them too. */
#include <string.h>

#include "core/config/internal.h"

enum { SECONDS_PER_DAY = 86400, MOST_COPY_THREADS = 32, MOST_MPI_QUEUE = 1 << 20 };

static const tenon_setting KEYS[] = {
    {.name = "backend",
     .type = TENON_SETTING_TEXT,
     .fallback = "cuda, hip, cpu",
     .help = "the backends to try; the first that is present is used"},
    {.name = "device",
     .type = TENON_SETTING_TEXT,
     .fallback = "0",
     .help = "a device's number, or local-rank for the MPI or Slurm rank on this node"},
    {.name = "cache_dir", /* its default is filled in below */
     .type = TENON_SETTING_PATH,
     .flags = TENON_SETTING_TRUSTED,
     .help = "where compiled kernels are kept; empty for no cache"},
    {.name = "cache_size",
     .type = TENON_SETTING_BYTES,
     .fallback = "1 GiB",
     .most = INT64_MAX,
     .help = "past this size, the least recently used kernels leave the cache"},
    {.name = "compile_timeout",
     .type = TENON_SETTING_INTEGER,
     .fallback = "300",
     .least = 1,
     .most = SECONDS_PER_DAY,
     .help = "the seconds that one compilation may take"},
    {.name = "precompile",
     .type = TENON_SETTING_TEXT,
     .help = "more targets, such as sm_90, for which every kernel that is loaded is compiled into the cache"},
    {.name = "pool",
     .type = TENON_SETTING_SWITCH,
     .fallback = "on",
     .help = "keep freed device and pinned memory for reuse; turn it off under compute-sanitizer"},
    {.name = "pool_idle",
     .type = TENON_SETTING_BYTES,
     .fallback = "1 GiB",
     .most = INT64_MAX,
     .help = "the most freed memory that a pool keeps"},
    {.name = "memory_limit",
     .type = TENON_SETTING_BYTES,
     .fallback = "0",
     .most = INT64_MAX,
     .help = "the most device memory, live and pooled, that one handle takes; 0 for no limit"},
    {.name = "copy_threads",
     .type = TENON_SETTING_INTEGER,
     .fallback = "12",
     .least = 1,
     .most = MOST_COPY_THREADS,
     .help = "the most threads that stage one copy of ordinary host memory"},
    {.name = "mpi_relay",
     .type = TENON_SETTING_SWITCH,
     .fallback = "off",
     .help = "carry kernels' writes over MPI even between ranks on one host"},
    {.name = "mpi_queue",
     .type = TENON_SETTING_INTEGER,
     .fallback = "256",
     .least = 1,
     .most = MOST_MPI_QUEUE,
     .help = "the most writes of one transfer that wait to be carried over MPI"},
    {.name = "mpi_timeout",
     .type = TENON_SETTING_INTEGER,
     .fallback = "60",
     .least = 1,
     .most = SECONDS_PER_DAY,
     .help = "the seconds that a kernel waits for a write over MPI to land"},
    {.name = "plugin_path",
     .type = TENON_SETTING_PATHS,
     .flags = TENON_SETTING_TRUSTED,
     .help = "folders to search for backends before Tenon's own, separated by colons"},
    {.name = "log", .type = TENON_SETTING_SWITCH, .fallback = "off", .help = "say on stderr what Tenon does"},
    {.name = "trace",
     .type = TENON_SETTING_PATH,
     .flags = TENON_SETTING_TRUSTED,
     .help = "a file for a timeline, or summary for a table on stderr; empty for neither"},
    {.name = NULL}};

const tenon_setting *tn_core_table(tn_config *config) {
  tenon_setting *table = tn_config_alloc(config, sizeof KEYS);
  const char *cache_directory = tn_user_directory(config, "XDG_CACHE_HOME", ".cache");
  if (!table || !cache_directory) return NULL;
  memcpy(table, KEYS, sizeof KEYS);
  table[tn_table_find(KEYS, "cache_dir") - KEYS].fallback = cache_directory;
  return table;
}
