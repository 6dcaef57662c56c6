/* tenon cache: lists or removes the compiled kernels. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "tools/command.h"
#include "tools/print.h"

#define ROW_FORMAT "%-16s  %10s  %-7s  %-12s  %s"

typedef struct {
  size_t count, bytes;
} tally;

static const char *entries(size_t count) { return count == 1 ? "entry" : "entries"; }

static void print_entry(const tenon_cache_entry *entry, void *context) {
  tally *total = context;
  if (!total->count) printf(ROW_FORMAT "\n", "LAST USED", "SIZE", "BACKEND", "TARGET", "SOURCE: KERNELS");
  total->count++;
  total->bytes += entry->bytes;

  char used[sizeof "YYYY-MM-DD HH:MM"];
  time_t seconds = (time_t)entry->last_used_seconds;
  struct tm local;
  if (!localtime_r(&seconds, &local) || !strftime(used, sizeof used, "%F %R", &local)) used[0] = '\0';
  const size_text size = spell_size(entry->bytes);
  if (entry->backend[0]) {
    printf(ROW_FORMAT ": %s\n", used, size.text, entry->backend, entry->target, entry->source, entry->kernels);
  } else {
    printf(ROW_FORMAT " is damaged, or of another version\n", used, size.text, "-", "-", entry->path);
  }
}

static int list_entries(const char *spec) {
  tally total = {0};
  if (tenon_cache_list(spec, print_entry, &total) != TENON_OK) return fail_in_library();
  printf("%zu %s, %s\n", total.count, entries(total.count), spell_size(total.bytes).text);
  return EXIT_SUCCESS;
}

static int clear_entries(const char *spec) {
  size_t count = 0;
  if (tenon_cache_clear(spec, &count) != TENON_OK) return fail_in_library();
  printf("removed %zu %s\n", count, entries(count));
  return EXIT_SUCCESS;
}

int command_cache(const char *spec, char **words) {
  if (words[0] && words[1]) return fail_usage("cache does not take \"%s\"", words[1]);
  if (words[0] && strcmp(words[0], "list") == 0) return list_entries(spec);
  if (words[0] && strcmp(words[0], "clear") == 0) return clear_entries(spec);
  return fail_usage("write cache list or cache clear");
}
