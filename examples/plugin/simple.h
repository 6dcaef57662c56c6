/* A small backend. Its device, memory, streams and events are its own. Where a real one would call its vendor's
 * compiler and driver to build and run a kernel, this one calls the installed CPU backend: the `engine`. */
#ifndef SIMPLE_H
#define SIMPLE_H

#include <stdatomic.h>
#include <tenon/backend.h>

enum { SIMPLE_PATTERN_BYTES = 16 };

extern const tenon_services *core;
extern const tenon_backend *engine;

#define OUT_OF_MEMORY() (core->fail(TENON_ERR_NO_MEMORY, "the host is out of memory"), TENON_ERR_NO_MEMORY)

typedef struct {
  void *in_engine;
  size_t capacity_bytes;
  atomic_size_t used_bytes;
} simple_device;

/* What a stream's thread does. `state` is a copy that lasts for the call. */
typedef tenon_status simple_work(void *engine_stream, void *state);

tenon_status simple_queue(void *stream, simple_work *work, const void *state, size_t state_bytes);

/* Each file puts its own entries in the table. */
void add_memory_entries(tenon_backend *table);
void add_stream_entries(tenon_backend *table);
void add_kernel_entries(tenon_backend *table);

#endif
