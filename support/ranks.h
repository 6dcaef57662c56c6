/* The ranks that MPI or Slurm has started on this node. Without a launcher, each count is 1. */
#ifndef TN_SUPPORT_RANKS_H
#define TN_SUPPORT_RANKS_H

#include <stddef.h>

size_t tn_ranks_on_node(void);

/* Those that are known to have the calling thread's affinity mask, this one among them. */
size_t tn_ranks_sharing_mask(void);

#endif
