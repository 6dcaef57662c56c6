/* Compiles and runs generated kernels. */
#ifndef TN_T_GENERATOR_RUN_H
#define TN_T_GENERATOR_RUN_H

#include <stdbool.h>

enum { EXIT_NO_DEVICE = 2 };

/* Runs the kernels as one module, and prints a line for each: its seed, and a digest of the arrays that it may write.
 * With `elements`, prints those arrays first. A failure ends the process with a message. */
void run_seeds(const char *spec, unsigned first_seed, unsigned count, bool elements);

void print_source(unsigned first_seed, unsigned count);

#endif
