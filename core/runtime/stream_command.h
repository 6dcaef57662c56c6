/* One piece of work for a stream, which is queued now or kept for a graph. */
#ifndef TN_RUNTIME_STREAM_COMMAND_H
#define TN_RUNTIME_STREAM_COMMAND_H

#include <tenon/backend.h>

typedef struct {
  void *kernel;
  const tenon_kernel_record *record;
  const tenon_shape *shape;
  void **values;
} tn_launch_command;

typedef struct {
  enum { TN_LAUNCH, TN_COPY, TN_COPY_STRIDED, TN_FILL, TN_CALL, TN_ROUTINE } kind;
  union {
    tn_launch_command launch;
    tenon_strided_job copy; /* a TN_COPY is one row */
    struct {
      void *dst;
      const void *pattern;
      size_t pattern_bytes, count;
    } fill;
    struct {
      void (*function)(void *context);
      void *context;
    } call;
    tenon_routine routine;
  };
} tn_command;

/* Gives the command to the backend, and no more: tn_submit is the way to queue work. */
tenon_status tn_command_queue(const tenon_stream *stream, const tn_command *command);

/* A copy that points to nothing of the caller's, in one allocation. NULL if memory ran out. */
tn_command *tn_command_clone(const tn_command *command);

#endif
