/* The names that a job asks for with --kernel, which may name a kernel twice, or one that is no template. */
#ifndef TN_BACKENDS_GPU_INSTANCES_H
#define TN_BACKENDS_GPU_INSTANCES_H

#include <tenon/backend.h>

typedef struct {
  const char **names; /* sorted, each once; the caller frees the array */
  size_t count;
} tn_instances;

/* False if memory ran out. */
bool tn_instances_gather(const tenon_compile_job *job, tn_instances *instances);

bool tn_instances_hold(const tn_instances *instances, const char *name);

/* For qsort and bsearch, of strings, or of structs that start with one. */
int tn_compare_names(const void *first, const void *second);

#endif
