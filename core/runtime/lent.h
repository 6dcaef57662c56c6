/* An object that kernels reach through a plain pointer.
 *
 * The pointer may travel in a struct or in device memory, where no launch can see it. So a graph keeps every such
 * object that its device had when a kernel was recorded. */
#ifndef TN_RUNTIME_LENT_H
#define TN_RUNTIME_LENT_H

#include "core/base/list.h"
#include "core/runtime/device.h"

typedef struct tn_lent {
  tenon_device *device; /* which the object keeps open */
  void (*destroy)(struct tn_lent *lent);
  /* Under TN_LOCK_LENT: */
  tn_link link;
  size_t references;
  const void *kept_by; /* a graph that is known to keep it */
} tn_lent;

void tn_lend(tn_lent *lent, tenon_device *device, void (*destroy)(tn_lent *lent));

/* The user's release. The object is destroyed once no graph keeps it. */
void tn_lent_withdraw(tn_lent *lent);

/* The stream is recording a launch. */
tenon_status tn_recording_keep_lent(tenon_stream *stream);

#endif
