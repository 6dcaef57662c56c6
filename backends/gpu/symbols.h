/* Fills a table of function pointers from a vendor's library. */
#ifndef TN_BACKENDS_GPU_SYMBOLS_H
#define TN_BACKENDS_GPU_SYMBOLS_H

#include <stddef.h>

typedef struct {
  const char *name; /* as exported, with its version suffix; NULL ends a list */
  size_t offset;    /* of the pointer in the table */
} tn_symbol;

/* Returns the first name that the library lacks, or NULL. */
const char *tn_symbols_bind(void *library, const tn_symbol *symbols, void *table);

/* The name that fills `offset`, or NULL. */
const char *tn_symbols_name(const tn_symbol *symbols, size_t offset);

#endif
