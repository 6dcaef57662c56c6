/* The names that a job asks for with --kernel. */
#include "backends/gpu/instances.h"

#include <stdlib.h>
#include <string.h>

int tn_compare_names(const void *first, const void *second) {
  return strcmp(*(const char *const *)first, *(const char *const *)second);
}

bool tn_instances_gather(const tenon_compile_job *job, tn_instances *instances) {
  size_t count = 0;
  while (job->instances[count]) count++;
  const char **names = (const char **)calloc(count + 1, sizeof *names);
  *instances = (tn_instances){.names = names};
  if (!names) return false;

  memcpy((void *)names, (const void *)job->instances, count * sizeof *names);
  qsort((void *)names, count, sizeof *names, tn_compare_names);
  for (size_t i = 0; i < count; i++) {
    if (i == 0 || strcmp(names[i], names[instances->count - 1]) != 0) names[instances->count++] = names[i];
  }
  return true;
}

bool tn_instances_hold(const tn_instances *instances, const char *name) {
  return bsearch((const void *)&name, (const void *)instances->names, instances->count, sizeof name,
                 tn_compare_names) != NULL;
}
