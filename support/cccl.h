/* Finding CCCL, which is NVIDIA's Thrust, CUB and libcu++. */
#ifndef TN_SUPPORT_CCCL_H
#define TN_SUPPORT_CCCL_H

#include <limits.h>

#include "support/text.h"

/* The variable of the setting `cccl` in [cpu]. */
#define TN_CCCL_VARIABLE "TENON_CPU_CCCL"

typedef struct {
  char root[PATH_MAX];      /* absolute, with thrust/, cub/, cuda/ and nv/; "" if there is no CCCL 3 */
  long version;             /* CCCL_VERSION, also of one that is too old; 0 if none was found */
  long long change_seconds; /* when it was installed */
  const char *place;        /* where it was looked for; "" if nowhere */
} tn_cccl;

/* Looks in `configured`, or if that is NULL or "" where configure found it. The folder may be the root itself, a CUDA
 * toolkit, a checkout's installation or pip's target. It must outlive `cccl`. Returns whether there is a root. */
bool tn_cccl_find(const char *configured, tn_cccl *cccl);

/* If there is no root, and Clang's `log` misses one of CCCL's headers, adds the reason and the way out to `message`. */
void tn_cccl_explain(const tn_cccl *cccl, const char *log, tn_text *message);

#endif
