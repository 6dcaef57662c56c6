/* Letting a source have a name that the dialect declares too, such as ulong or __shfl.
 *
 * Where the two disagree, the compiler calls the name ambiguous. The dialect leaves out a name if __TENON_WITHOUT_ and
 * that name is defined, so the source is then compiled again with that macro. */
#ifndef TN_COMPILE_OWN_NAMES_H
#define TN_COMPILE_OWN_NAMES_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
  const char *const *defines; /* the job's, and then those that were added */
  char **added;               /* owns that list, once there is one */
  size_t first_added;
} tn_own_names;

/* Adds a macro for each name that `errors` calls ambiguous. False if none is new, or memory ran out. */
bool tn_own_names_learn(tn_own_names *names, const char *errors);
void tn_own_names_free(tn_own_names *names);

#endif
