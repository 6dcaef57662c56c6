/* One piece of work for a stream, which is queued now or kept for a graph. */
#include "core/runtime/stream_command.h"

#include <stdlib.h>
#include <string.h>

#include "core/runtime/stream_state.h"

tenon_status tn_command_queue(const tenon_stream *stream, const tn_command *command) {
  const tenon_backend *ops = stream->device->ops;
  void *native = stream->native;
  switch (command->kind) {
    case TN_LAUNCH: return ops->launch(native, command->launch.kernel, command->launch.shape, command->launch.values);
    case TN_COPY: return ops->copy(native, command->copy.dst, command->copy.src, command->copy.row_bytes);
    case TN_COPY_STRIDED: return ops->copy_strided(native, &command->copy);
    case TN_FILL:
      return ops->fill(native, command->fill.dst, command->fill.pattern, command->fill.pattern_bytes,
                       command->fill.count);
    case TN_ROUTINE: return ops->stream_run(native, &command->routine);
    default: return ops->stream_call(native, command->call.function, command->call.context);
  }
}

static tn_command *clone_launch(const tn_command *command) {
  typedef struct {
    tn_command command;
    tenon_shape shape;
    void *values[]; /* the values themselves follow */
  } launch;
  const tenon_kernel_record *record = command->launch.record;
  size_t bytes = sizeof(launch);
  for (size_t i = 0; i < record->parameter_count; i++) bytes += sizeof(void *) + record->parameters[i].bytes;
  launch *clone = malloc(bytes);
  if (!clone) return NULL;

  clone->command = *command;
  clone->shape = *command->launch.shape;
  clone->command.launch.shape = &clone->shape;
  clone->command.launch.values = clone->values;
  char *value = (char *)(clone->values + record->parameter_count);
  for (size_t i = 0; i < record->parameter_count; value += record->parameters[i++].bytes) {
    clone->values[i] = memcpy(value, command->launch.values[i], record->parameters[i].bytes);
  }
  return &clone->command;
}

static tn_command *clone_routine(const tn_command *command) {
  const size_t bytes = command->routine.argument_bytes;
  tn_command *clone = malloc(sizeof *clone + bytes);
  if (!clone) return NULL;
  *clone = *command;
  if (bytes) clone->routine.arguments = memcpy(clone + 1, command->routine.arguments, bytes);
  return clone;
}

tn_command *tn_command_clone(const tn_command *command) {
  if (command->kind == TN_LAUNCH) return clone_launch(command);
  if (command->kind == TN_ROUTINE) return clone_routine(command);
  size_t pattern_bytes = command->kind == TN_FILL ? command->fill.pattern_bytes : 0;
  tn_command *clone = malloc(sizeof *clone + pattern_bytes);
  if (!clone) return NULL;
  *clone = *command;
  if (pattern_bytes) clone->fill.pattern = memcpy(clone + 1, command->fill.pattern, pattern_bytes);
  return clone;
}
