/* Runs kernels of the checker's corpus, with their bugs or without, for scores.sh. Without arguments it lists them.
 *
 * It prints "start KERNEL" before each, and stops at the first that faults, with "fault KERNEL: MESSAGE", or hangs. */
#include "t/check/corpus.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "bench/common/bench.h"

enum { FIRST_KERNEL = 3, PATIENCE_SECONDS = 6 };

static const corpus_case *find(const char *name) {
  const corpus_case *item = corpus_bugs;
  while (item->name && strcmp(item->name, name) != 0) item++;
  if (!item->name) bench_die("the corpus has no kernel %s", name);
  return item;
}

int main(int argc, char **argv) {
  for (const corpus_case *item = corpus_bugs; argc == 1 && item->name; item++)
    printf("%s %s\n", item->name, item->kind);
  if (argc == 1) return 0;
  if (argc < FIRST_KERNEL) bench_die("usage: %s [SPEC bug|twin KERNEL...]", argv[0]);

  const bool has_bug = strcmp(argv[2], "bug") == 0;
  tenon_device *device = NULL;
  tenon_module *module = NULL;
  setvbuf(stdout, NULL, _IOLBF, 0);
  bench_check(tenon_device_open(argv[1], &device));
  bench_check(corpus_load(device, BENCH_SOURCE_DIR, has_bug, &module));
  for (int i = FIRST_KERNEL; i < argc; i++) {
    printf("start %s\n", argv[i]);
    alarm(PATIENCE_SECONDS);
    const tenon_status status = corpus_run(device, module, find(argv[i]), has_bug);
    alarm(0);
    if (status == TENON_OK) continue;
    printf("%s %s: %s\n", status == TENON_ERR_FAULT ? "fault" : "error", argv[i], tenon_last_error());
    return 0;
  }
  tenon_module_destroy(module);
  tenon_device_close(device);
  puts("end");
  return 0;
}
