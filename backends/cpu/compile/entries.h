/* The code that makes each kernel launchable, and the records that tell core what an image holds. */
#ifndef TN_CPU_COMPILE_ENTRIES_H
#define TN_CPU_COMPILE_ENTRIES_H

#include "backends/cpu/compile/survey.h"

typedef struct {
  const tn_cpu_found_kernel *found;
  char *name, *declaration;
  bool is_overloaded;
} tn_cpu_entry;

typedef struct {
  tn_cpu_entry *items;
  size_t count;
  bool is_checked;
} tn_cpu_entries;

/* Names the kernels that can be asked for, and holds them to a GPU's limits. `entries` starts zeroed; free it even if
 * this fails. */
tenon_status tn_cpu_entries_list(const tn_cpu_survey *survey, const tenon_compile_job *job, tn_cpu_entries *entries);
void tn_cpu_entries_free(tn_cpu_entries *entries);

/* With `by_parameters`, a kernel is told from other functions of its name by the parameters in its symbol. */
void tn_cpu_entries_print(const tn_cpu_entries *entries, size_t frame_bytes, bool by_parameters, tn_text *out);

tenon_status tn_cpu_entries_emit(const tn_cpu_entries *entries, const tn_text *image, tenon_product *product);

#endif
