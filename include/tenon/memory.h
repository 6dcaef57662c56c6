/* Allocating and freeing. Memory is plain pointers: offset them, store them in structs, or hand them to MPI. */
#ifndef TENON_MEMORY_H
#define TENON_MEMORY_H

#include <stdint.h>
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

/* Device memory for work that comes after what the stream has now. It may be memory that this earlier work still
 * uses, so another stream first waits for an event of this one. */
tenon_status tenon_alloc_async(tenon_stream *stream, size_t bytes, void **pointer);

/* `pointer` is NULL or the start of a live allocation from either call. Work already queued on any of Tenon's streams
 * may still use the memory; the caller first syncs any stream that Tenon does not know. Memory that a graph or a
 * transfer names stays until that is destroyed. The call waits for no work of another device. */
tenon_status tenon_free(void *pointer);

/* The same, but never waits for work if the memory is pooled. */
tenon_status tenon_free_async(tenon_stream *stream, void *pointer);

/* Waits for the device's work that freed memory is still in use by, then gives idle memory back to the backend until
 * the handle's pools of device and of pinned memory each keep `keep_bytes`, or as near as live neighbours and the work
 * of other devices allow. */
tenon_status tenon_pool_trim(tenon_device *device, size_t keep_bytes);

typedef struct {
  size_t live_count, live_bytes, peak_live_bytes; /* as asked for */
  size_t idle_bytes;                              /* in the pool */
  size_t held_bytes;                              /* taken from the backend: live, idle and padding */
  size_t backend_alloc_count;
  size_t reserved[4];
} tenon_memory_statistics;

/* Of one kind of memory, allocated through this handle. */
tenon_status tenon_memory_stats(tenon_device *device, tenon_memory kind, tenon_memory_statistics *statistics);

/* Makes memory that the caller owns act as TENON_MEM_PINNED, until tenon_unpin of the same pointer, which waits for
 * the work queued on every device. Unpin it before freeing it. */
tenon_status tenon_pin(tenon_device *device, void *pointer, size_t bytes);
tenon_status tenon_unpin(void *pointer);

typedef enum {
  TENON_POINTER_ORDINARY, /* NULL, or host memory that the backend does not know */
  TENON_POINTER_TENON,    /* live memory of any of Tenon's devices, or pinned by tenon_pin */
  TENON_POINTER_FOREIGN   /* other memory that the backend's driver knows: from cudaMalloc, say, or idle in a pool */
} tenon_pointer_origin;

typedef struct {
  tenon_pointer_origin origin; /* if it is ordinary, the rest says nothing */
  tenon_memory kind;
  const char *backend; /* never freed */
  int device_index;
  void *base;
  size_t bytes;
  uint64_t reserved[4];
} tenon_pointer_info;

/* Says what allocation a pointer lies in. `device` is only the backend to ask about memory that is not Tenon's. */
tenon_status tenon_pointer_describe(const tenon_device *device, const void *pointer, tenon_pointer_info *info);

/* Sets `*count` to the number of live allocations and imports that were made through this handle, and describes the
 * first `capacity` of them, in no set order. A test that leaks none ends with tenon_memory_list(device, NULL, 0,
 * &count) giving 0. */
tenon_status tenon_memory_list(const tenon_device *device, tenon_pointer_info *items, size_t capacity, size_t *count);

#ifdef __cplusplus
}
#endif

#endif
