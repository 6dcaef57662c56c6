/* Reads integer arithmetic on a kernel's indices, and spells it for the probe of dialect/executor/spans.cuh. */
#ifndef TN_CPU_COMPILE_LINES_H
#define TN_CPU_COMPILE_LINES_H

#include "backends/cpu/compile/tokens.h"

/* How a value varies along a row of threads. Arithmetic on two of these gives the later one, or else no known form. */
typedef enum {
  TN_CPU_SMALL,   /* a literal that could be the width of a boundary */
  TN_CPU_UNIFORM, /* the same for the whole row */
  TN_CPU_ACROSS,  /* the same, and an index along y or z */
  TN_CPU_LINE,    /* rises by one from thread to thread */
  TN_CPU_UNKNOWN
} tn_cpu_form;

enum { TN_CPU_MOST_NAMES = 128 };

typedef struct {
  const tn_token *name, *scope_end;
  tn_cpu_form form;
} tn_cpu_name;

typedef struct {
  const tn_token *body, *body_end;
  tn_cpu_name names[TN_CPU_MOST_NAMES]; /* the parameters, and the variables that have been read so far */
  size_t name_count;
  bool has_own_minmax; /* the source declares a min or a max */
  tn_token *at;        /* the next token to read */
} tn_cpu_reader;

/* Whether nothing in the kernel declares or changes the name, except at `name` itself. */
bool tn_cpu_is_fixed(const tn_cpu_reader *reader, const tn_token *name);

/* Reads as much as has a known form. `probe` is of use only if the result is known. */
tn_cpu_form tn_cpu_read_value(tn_cpu_reader *reader, tn_text *probe);

/* Reads a comparison of an index with a uniform value, and guesses its outcome in the interior of the grid. `probe`
 * narrows the span to where the guess holds. False for anything else. */
bool tn_cpu_read_guard(tn_cpu_reader *reader, tn_text *probe, bool *outcome);

#endif
