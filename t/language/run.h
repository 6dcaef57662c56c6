/* Runs a kernel whose first parameter is an array of results. */
#ifndef TN_T_LANGUAGE_RUN_H
#define TN_T_LANGUAGE_RUN_H

#include <string.h>

#include "t/harness/fixture.h"

enum { LANES = 32 };

static inline void *zeroed_on_device(size_t bytes) { return tap_upload(tap_host_memory(bytes), bytes); }

/* Returns the results, which start as zeros. */
static inline void *run_for_bytes(tenon_module *module, const char *name, tenon_shape shape, size_t bytes) {
  void *results = zeroed_on_device(bytes);
  EXPECT_OK(tenon_launch(tap_stream(), tap_kernel(module, name), shape, TENON_ARGS(results)));
  return tap_download(results, bytes);
}

static inline const unsigned *run_for_words(tenon_module *module, const char *name, tenon_shape shape, size_t count) {
  return run_for_bytes(module, name, shape, count * sizeof(unsigned));
}

#define EXPECT_WORD(words, index, wanted)                                                                         \
  EXPECT_THAT((words)[index] == (unsigned)(wanted), "word %u is %#x, not %#x", (unsigned)(index), (words)[index], \
              (unsigned)(wanted))

#endif
