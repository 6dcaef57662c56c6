/* Hashing every header of the user's that a source may include, with no compiler. */
#ifndef TN_COMPILE_INCLUDES_H
#define TN_COMPILE_INCLUDES_H

#include "core/base/hash.h"
#include "core/compile/job.h"

/* Adds names and contents, never folders, so that a tree that has moved gives the same hash.
 * TENON_ERR_UNSUPPORTED if a header cannot be read, or has a name that only the preprocessor can compute. */
tenon_status tn_hash_includes(const tn_job *job, tn_hash *hash);

#endif
