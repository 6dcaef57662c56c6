/* Arrow's C Device Data Interface. Take the structures from Arrow's own header, or from <tenon/arrow_abi.h>.
 *
 * A record batch is a struct array. A schema is only ever borrowed for the call. On failure the input is still the
 * caller's, the output is marked as released, and the message names the column. What these calls make is released by
 * its callback, in any order and from any thread, after the device is closed too. None can be part of a graph.
 *
 * The last buffer of a string or binary view, which has the sizes of its data, is read by Arrow C++ on the host. So the
 * host can read it in what these calls make. In what they take it may be on either side. */
#ifndef TENON_ARROW_H
#define TENON_ARROW_H

#include <tenon/memory.h>

#ifdef __cplusplus
extern "C" {
#endif

struct ArrowSchema;
struct ArrowArray;
struct ArrowDeviceArray;
struct ArrowArrayStream;
struct ArrowDeviceArrayStream;

enum { TENON_ARROW_MAX_LEVELS = 64 }; /* of nesting, counting the array itself */

/* ---- Copies. Each takes only the slice, and borrows its source, which may be released on return. ---- */

/* The copy's sync_event marks when it is complete on the stream's device. On the CPU there is none: the call waits. */
tenon_status tenon_arrow_to_device(tenon_stream *stream, const struct ArrowSchema *schema,
                                   const struct ArrowArray *source, struct ArrowDeviceArray *copy);

/* The copy is ordinary host memory, and complete on return. */
tenon_status tenon_arrow_to_host(tenon_stream *stream, const struct ArrowSchema *schema,
                                 const struct ArrowDeviceArray *source, struct ArrowArray *copy);

/* From the host or any device, to memory of this kind on the stream's device. */
tenon_status tenon_arrow_copy(tenon_stream *stream, const struct ArrowSchema *schema,
                              const struct ArrowDeviceArray *source, tenon_memory kind, struct ArrowDeviceArray *copy);

/* ---- With no copy. On success each takes its array over, and marks the caller's structure as released. Allocations
 * of Tenon's that the buffers lie in stay until the result is released, even if they are freed. ---- */

/* The array's buffers are on the stream's device, and complete after the work that the stream has now. If a view's
 * sizes are in device memory, the call waits for that work. */
tenon_status tenon_arrow_export(tenon_stream *stream, const struct ArrowSchema *schema, struct ArrowArray *array,
                                struct ArrowDeviceArray *exported);

#define TENON_UNMEASURED SIZE_MAX

typedef struct {
  const void *data; /* NULL if the buffer is absent or empty */
  size_t bytes;     /* up to the end of the column's last row; TENON_UNMEASURED if only the device knows */
} tenon_buffer;

typedef struct tenon_column { /* owned by the library, so it may grow */
  const char *name, *format;
  /* Row i is at index offset + i of each buffer. A slice of a struct, sparse union or fixed list is applied already. */
  int64_t length, offset;
  int64_t null_count; /* -1 if it is not known */
  /* Row 0 of fixed-width values, dictionary indices, offsets or views, whichever the column has; else NULL. */
  const void *values;
  const tenon_buffer *buffers; /* in Arrow's order: the validity bitmap comes first, where the layout has one */
  size_t buffer_count;
  const struct tenon_column *const *children, *dictionary;
  size_t child_count;
} tenon_column;

/* Later work on the stream waits for the array's sync_event; the host does not. */
tenon_status tenon_arrow_import(tenon_stream *stream, const struct ArrowSchema *schema, struct ArrowDeviceArray *array,
                                tenon_column **imported);

/* Fills in every size that is TENON_UNMEASURED, which are those of string and view data, with one wait. */
tenon_status tenon_arrow_measure(tenon_stream *stream, tenon_column *imported);

/* The first child that has this name. It lives as long as the import. */
tenon_status tenon_column_child(const tenon_column *column, const char *name, const tenon_column **child);

/* Takes what tenon_arrow_import gave. The producer gets its array back once queued work is done with it. */
void tenon_arrow_release(tenon_column *imported);

/* ---- Streams of batches. Each takes `source` over on success, and copies a batch when it is asked for one. ---- */

tenon_status tenon_arrow_stream_to_device(tenon_device *device, struct ArrowArrayStream *source,
                                          struct ArrowDeviceArrayStream *batches);
tenon_status tenon_arrow_stream_to_host(tenon_device *device, struct ArrowDeviceArrayStream *source,
                                        struct ArrowArrayStream *batches);

#ifdef __cplusplus
}
#endif

#endif
