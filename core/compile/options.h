/* The compile options, which mean the same on every backend. */
#ifndef TN_COMPILE_OPTIONS_H
#define TN_COMPILE_OPTIONS_H

#include "core/compile/job.h"

tenon_status tn_options_parse(const char *const *options, tn_job *job);

/* Orders two names of a kernel or variable, as strcmp does but for spaces and a leading "::". */
int tn_compare_source_names(const void *one, const void *other);

#endif
