/* Allocating, copying and filling memory. Memory is plain pointers: offset them, or hand them to MPI. */
#ifndef TENON_MEMORY_H
#define TENON_MEMORY_H

#include <tenon/stream.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
  TENON_MEM_DEVICE,
  TENON_MEM_PINNED,       /* host memory that kernels and asynchronous copies can use */
  TENON_MEM_MANAGED,      /* attached globally */
  TENON_MEM_MANAGED_HOST, /* attached to the host, until attached to a stream */
  TENON_MEM_SHAREABLE     /* device memory that another process can import, where "sharing" is supported */
} tenon_memory;

/* The memory is 256-byte aligned and not cleared. 0 bytes allocates NULL. */
tenon_status tenon_alloc(tenon_device *device, tenon_memory kind, size_t bytes, void **pointer);

/* `pointer` is NULL or the start of a live allocation. Work already queued on Tenon's streams may still use the
 * memory; the caller first syncs any stream that Tenon does not know. */
tenon_status tenon_free(void *pointer);

/* Attaches the whole managed allocation that starts at `pointer` to this stream. */
tenon_status tenon_attach(tenon_stream *stream, void *pointer);

/* Copies in any direction. Operands that overlap in part, or that start in Tenon's memory and run past the size
 * asked for, are TENON_ERR_INVALID. */
tenon_status tenon_copy(tenon_stream *stream, void *dst, const void *src, size_t bytes);

/* Writes `count` copies of a pattern of any size. The pattern is host memory, and may be reused on return. */
tenon_status tenon_fill(tenon_stream *stream, void *dst, const void *pattern, size_t pattern_bytes, size_t count);

#ifdef __cplusplus
}
#endif

#endif
