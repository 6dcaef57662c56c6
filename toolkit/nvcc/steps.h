/* Running the programs of a build, and the files between them.
 *
 * -v, --dryrun, --keep and --clean-targets take effect here alone. Temporary files go however the driver ends. */
#ifndef TN_NVCC_STEPS_H
#define TN_NVCC_STEPS_H

#include "toolkit/nvcc/options.h"

void tn_steps_start(const tn_options *given);

/* False if commands are only listed, so that their outputs cannot be read. */
bool tn_steps_are_run(void);

/* Prints a line as nvcc -v does, under -v or --dryrun. */
void tn_announce(const char *line);

/* Ends the driver, with the program's status, if the program fails. */
void tn_run(const tn_words *command);

/* Returns whether the program succeeded, and in `log` what it printed as errors. */
bool tn_try(const tn_words *command, const char **log);

/* What a program that changes nothing prints as errors, even in a dry run; "" if it cannot be started. */
const char *tn_ask(const tn_words *command);

/* A new name for a file that goes when the driver ends. */
const char *tn_scratch_file(const char *name);

/* The same, but --keep keeps it. */
const char *tn_intermediate_file(const char *name);

/* Returns `path`, having checked that it is not an input. */
const char *tn_output_file(const char *path);

/* To standard output if `path` is NULL. */
void tn_write(const char *path, const void *data, size_t bytes);

#endif
