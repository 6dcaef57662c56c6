/* The times of the peers that peers.py runs. */
#ifndef TN_BENCH_ARRAY_PYTHON_H
#define TN_BENCH_ARRAY_PYTHON_H

#include "support/text.h"

/* Runs the command, which ends with NULL, and adds what it prints to `times`. If there is no such program it
 * says so, and adds nothing. */
void python_run(char *const *arguments, tn_text *times);

/* 0 if the peer did not run. */
double python_seconds(const tn_text *times, const char *peer, const char *operation, const char *type, size_t count);

#endif
