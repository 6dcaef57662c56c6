/* Allocating and freeing, for core's own use.
 *
 * An allocation is a block of a slab from the backend (allocation.h). supply.c looks for a free one in the handle's
 * pool (pool.h), whose blocks are sorted by size (bins.h) and split and joined by heap.h. All live memory is in one
 * record (extents.h), from which a call learns what a pointer is (operand.h). A graph or a transfer keeps what it names
 * on loan (loan.h), and memory that other processes have is counted by shared.h. */
#ifndef TN_MEMORY_ALLOC_H
#define TN_MEMORY_ALLOC_H

#include "core/memory/extents.h"

/* tenon_alloc, tenon_alloc_async and tenon_free_async, with no message published. */
tenon_status tn_alloc(tenon_device *device, tenon_memory kind, size_t bytes, void **pointer);
tenon_status tn_alloc_on_stream(tenon_stream *stream, size_t bytes, void **pointer);
void tn_free(void *pointer);

#endif
