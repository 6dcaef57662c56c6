/* Gives each line of source a number that is small enough for a record. 0 stands for an unknown line. */
#ifndef TN_CPU_CHECK_LINES_H
#define TN_CPU_CHECK_LINES_H

#include "support/text.h"

unsigned tn_check_line_number(const char *file, unsigned line);

/* "step.cu:12" */
void tn_check_line_print(unsigned number, tn_text *out);

#endif
