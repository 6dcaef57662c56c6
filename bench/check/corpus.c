/* Runs one kernel of the checker's corpus, with its bug or without, for scores.sh. Without arguments it lists them. */
#include "t/check/corpus.h"

#include <stdio.h>
#include <string.h>

#include "bench/common/bench.h"

enum { FAULTED = 3 };

static const corpus_case *find(const corpus_case *item, const char *name) {
  while (item->name && strcmp(item->name, name) != 0) item++;
  return item->name ? item : NULL;
}

int main(int argc, char **argv) {
  for (const corpus_case *item = corpus_bugs; argc == 1 && item->name; item++)
    printf("%s %s\n", item->name, item->kind);
  if (argc == 1) return 0;
  const corpus_case *item = argc == 4 ? find(corpus_bugs, argv[2]) : NULL;
  if (argc == 4 && !item) item = find(corpus_idioms, argv[2]);
  if (!item) bench_die("usage: %s [SPEC KERNEL bug|twin]", argv[0]);

  const bool has_bug = strcmp(argv[3], "bug") == 0;
  tenon_device *device = NULL;
  tenon_module *module = NULL;
  bench_check(tenon_device_open(argv[1], &device));
  bench_check(corpus_load(device, BENCH_SOURCE_DIR, has_bug, &module));
  const tenon_status status = corpus_run(device, module, item, has_bug);
  if (status == TENON_ERR_FAULT) {
    puts(tenon_last_error());
    return FAULTED;
  }
  bench_check(status);
  tenon_module_destroy(module);
  tenon_device_close(device);
  return 0;
}
