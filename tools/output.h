/* Writing a command's files, and never over one that it reads. Each function prints what is wrong, if it returns false.
 */
#ifndef TN_TOOLS_OUTPUT_H
#define TN_TOOLS_OUTPUT_H

#include "support/text.h"

/* Whether the file that `option` names is none of the inputs and no configuration file, by any name or link. */
bool output_spares_inputs(const char *option, const char *path, const char *const *inputs, size_t input_count);

/* Whether two outputs, which need not exist yet, are two files. */
bool outputs_differ(const char *one_path, const char *other_path);

/* Whether the setting `trace` names no file but an earlier trace. A command that opens a device asks first. */
bool trace_spares_files(const char *spec);

/* A regular file is replaced at once, so that make never finds half of one. Frees `text`. */
bool output_write(const char *path, tn_text *text);

#endif
