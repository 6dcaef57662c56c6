/* A captured call of a library: a routine with its arguments, or a graph of Tenon's. */
#include "toolkit/runtime/internal.h"

struct tn_library_work {
  atomic_uint reference_count;
  tenon_graph *recorded; /* NULL for a routine */
  tenon_routine routine;
  max_align_t arguments[];
};

void tn_library_work_retain(tn_library_work *work) { work->reference_count++; }

void tn_library_work_release(tn_library_work *work) {
  if (--work->reference_count) return;
  tenon_graph_destroy(work->recorded);
  free(work);
}

bool tn_library_work_is_recordable(const tn_library_work *work) { return !work->recorded; }

const char *tn_library_work_name(const tn_library_work *work) {
  return work->recorded ? "library call" : work->routine.name;
}

tenon_status tn_library_work_run(const tn_library_work *work, tenon_stream *queue) {
  return work->recorded ? tenon_graph_launch(queue, work->recorded) : tenon_stream_run(queue, &work->routine);
}

tn_library_work *tn_library_work_create(const tenon_routine *routine, tenon_graph *recorded) {
  tn_library_work *work = malloc(sizeof *work + routine->argument_bytes);
  if (!work) {
    tenon_graph_destroy(recorded);
    return NULL;
  }
  atomic_init(&work->reference_count, 1);
  work->recorded = recorded;
  work->routine = *routine;
  work->routine.arguments = work->arguments;
  if (routine->argument_bytes) memcpy(work->arguments, routine->arguments, routine->argument_bytes);
  return work;
}
