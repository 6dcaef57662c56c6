/* The reason for a failure, on its way to tenon_last_error.
 *
 * tn_fail only drafts a message. A public function returns through TN_PUBLIC, which publishes the draft under the
 * function's name, so a failure that core recovers from never reaches the user. */
#ifndef TN_BASE_ERROR_H
#define TN_BASE_ERROR_H

#include <tenon/status.h>

#include "support/text.h"

/* Drafts this thread's message. The values may include tn_reason(). */
void tn_draft(const char *format, ...) TN_PRINTF(1);

/* Drafts the message and gives `status`. A macro, so that analysers see which status that is. */
#define tn_fail(status, ...) (tn_draft(__VA_ARGS__), (tenon_status)(status))
#define tn_out_of_memory() tn_fail(TENON_ERR_NO_MEMORY, "the host is out of memory")

/* tn_fail as a function, for plugins. */
tenon_status tn_fail_for_plugin(tenon_status status, const char *format, ...) TN_PRINTF(2);

/* The latest draft; valid until the next. */
const char *tn_reason(void);

void tn_publish(const char *call);

static inline tenon_status tn_published(const char *call, tenon_status status) {
  if (status != TENON_OK) tn_publish(call);
  return status;
}

#define TN_PUBLIC(status) tn_published(__func__, (status))

#define TN_REQUIRE(pointer)                                                 \
  do {                                                                      \
    if (!(pointer)) return tn_fail(TENON_ERR_INVALID, #pointer " is NULL"); \
  } while (0)

/* Also clears the output, as every failure must leave it. */
#define TN_REQUIRE_OUT(output)                                                                       \
  do {                                                                                               \
    if (!(output)) return tn_fail(TENON_ERR_INVALID, #output " is NULL; pass a variable's address"); \
    *(output) = 0;                                                                                   \
  } while (0)

#endif
