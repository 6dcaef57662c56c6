/* The compile options, which mean the same on every backend. */
#ifndef TN_COMPILE_OPTIONS_H
#define TN_COMPILE_OPTIONS_H

#include "core/compile/job.h"

tenon_status tn_options_parse(const char *const *options, tn_job *job);

/* Whether two names of a kernel or variable are the same but for spaces and a leading "::". */
bool tn_same_name(const char *first, const char *second);

#endif
