/* Writes a kernel from a seed. It is free of races and all its results are defined, so backends must agree on it. */
#ifndef TN_T_GENERATOR_GENERATE_H
#define TN_T_GENERATOR_GENERATE_H

#include <stdint.h>
#include <tenon.h>

#include "support/text.h"

/* What a module of generated kernels starts with. */
#define GENERATED_INCLUDES "#include \"helpers.cuh\"\n#include \"thread.cuh\"\n"

enum { MAX_PARAMETERS = 256 };

typedef enum { MADE_OF_INTEGERS, MADE_OF_FLOATS, MADE_OF_DOUBLES } composition;

/* None has padding. */
typedef struct {
  const char *name;
  size_t bytes;
  composition made_of;
} element_type;

typedef enum {
  NUMBER, /* `value` */
  STRUCT, /* `initial`, by value */
  INPUT,  /* an array of seeded elements that the kernel only reads */
  OUTPUT, /* an array of seeded elements, each of which belongs to one thread */
  COMMON, /* an array that threads share, which holds `initial` and then zeros */
  ALIAS   /* the pointer of the parameter at position `value` */
} parameter_kind;

typedef struct {
  parameter_kind kind;
  const char *name;
  const element_type *type;
  int64_t value;
  int64_t first, last; /* the subscripts of an array's ends; first <= 0 <= last */
  const void *initial; /* NULL, or one element */
} parameter;

typedef struct {
  const char *name, *source;
  tenon_shape shape;
  parameter parameters[MAX_PARAMETERS];
  size_t parameter_count;
  tn_text blocks; /* pointers to the memory that all of the above use */
} generated_kernel;

/* A seed gives the same kernel on every machine. */
generated_kernel *generate_kernel(unsigned seed);
void generated_kernel_free(generated_kernel *kernel);

#endif
