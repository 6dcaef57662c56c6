/* Launching a kernel. Outside a recording and a trace, this path allocates nothing. */
#include "core/kernel/launch.h"

#include <string.h>

#include "core/kernel/arguments.h"
#include "core/kernel/shape.h"
#include "core/memory/loan.h"
#include "core/runtime/lent.h"
#include "core/runtime/traced.h"

/* Any word of a struct, or a wide integer, may be a pointer. */
static tenon_status borrow_from(tenon_stream *stream, tenon_parameter parameter, const char *value) {
  tenon_status status = TENON_OK;
  if (parameter.kind == TENON_PARAMETER_FLOAT) return status;
  for (size_t at = 0; at + sizeof(void *) <= parameter.bytes && status == TENON_OK; at += sizeof(void *)) {
    const void *word = NULL;
    memcpy((void *)&word, value + at, sizeof word);
    if (word) status = tn_recording_borrow(stream, word);
  }
  return status;
}

__attribute__((cold)) static tenon_status keep_for_graph(tenon_stream *stream, tenon_kernel *kernel, void **values) {
  tenon_status status = tn_recording_keep(stream, tn_module_part(tn_module_retain(kernel->module)));
  for (size_t i = 0; i < kernel->record->parameter_count && status == TENON_OK; i++) {
    status = borrow_from(stream, kernel->record->parameters[i], values[i]);
  }
  return status == TENON_OK ? tn_recording_keep_lent(stream) : status;
}

tenon_status tn_launch_values(tenon_stream *stream, tenon_kernel *kernel, const tenon_shape *shape, void **values) {
  tenon_status status = tn_shape_check(kernel, shape);
  if (status == TENON_OK && tn_is_recording(stream)) status = keep_for_graph(stream, kernel, values);
  if (status != TENON_OK) return status;
  tn_command command;
  command.kind = TN_LAUNCH;
  command.launch = (tn_launch_command){kernel->native, kernel->record, shape, values};
  return tn_submit(stream, &command);
}

/* Out of line, so that a launch with no trace pays for one test and nothing more. */
__attribute__((cold, noinline)) static tenon_status launch_traced(tenon_stream *stream, tenon_kernel *kernel,
                                                                  const tenon_shape *shape, void **values) {
  tn_span *span = TN_WORK_BEGIN(stream, TN_TRACE_KERNEL, kernel->record->name, .shape = shape);
  return tn_work_end(span, tn_launch_values(stream, kernel, shape, values));
}

static inline tenon_status check_launch(const tenon_stream *stream, const tenon_kernel *kernel,
                                        const tenon_shape *shape) {
  TN_REQUIRE_OBJECT(stream);
  TN_REQUIRE_OBJECT(kernel);
  if (!tn_same_device(stream->device, kernel->device)) {
    return tn_require_same_device(stream->device, kernel->device, "kernel's module");
  }
  if ((shape->flags & ~(uint64_t)TENON_COOPERATIVE) | shape->reserved[0] | shape->reserved[1] | shape->reserved[2]) {
    return tn_fail(TENON_ERR_INVALID, "the shape of %s has an unknown flag or a reserved field set; start from zeros",
                   kernel->record->name);
  }
  return TENON_OK;
}

static inline tenon_status launch_checked(tenon_stream *stream, tenon_kernel *kernel, const tenon_shape *shape,
                                          void **values) {
  if (shape->grid.x == 0) return TENON_OK;
  if (tn_is_traced(stream)) return launch_traced(stream, kernel, shape, values);
  return tn_launch_values(stream, kernel, shape, values);
}

static tenon_status launch(tenon_stream *stream, tenon_kernel *kernel, const tenon_shape *shape, tenon_args args) {
  tenon_status status = check_launch(stream, kernel, shape);
  if (status != TENON_OK) return status;
  const tenon_kernel_record *record = kernel->record;
  tn_arguments arguments;
  status = tn_arguments_convert(record->name, record->parameters, record->parameter_count, args, &arguments);
  return status == TENON_OK ? launch_checked(stream, kernel, shape, arguments.values) : status;
}

static tenon_status launch_values(tenon_stream *stream, tenon_kernel *kernel, const tenon_shape *shape, void **values) {
  TN_REQUIRE(shape);
  const tenon_status status = check_launch(stream, kernel, shape);
  if (status != TENON_OK) return status;
  if (kernel->record->parameter_count) TN_REQUIRE(values);
  return launch_checked(stream, kernel, shape, values);
}

tenon_status tenon_launch_values(tenon_stream *stream, tenon_kernel *kernel, const tenon_shape *shape, void **values) {
  return TN_PUBLIC(launch_values(stream, kernel, shape, values));
}

tenon_status tenon_launch(tenon_stream *stream, tenon_kernel *kernel, tenon_shape shape, tenon_args args) {
  return TN_PUBLIC(launch(stream, kernel, &shape, args));
}
