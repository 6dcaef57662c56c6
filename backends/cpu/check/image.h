/* What the checker knows of a loaded module: its source lines, its variables, and where its shared memory lies. */
#ifndef TN_CPU_CHECK_IMAGE_H
#define TN_CPU_CHECK_IMAGE_H

#include "backends/cpu/check/lines.h"
#include "backends/cpu/check/region.h"

typedef struct {
  size_t offset, bytes; /* in the module's thread-local storage */
  const char *symbol;
} tn_check_shared;

typedef struct {
  size_t offset, bytes; /* in the module's code */
} tn_check_function;

/* An address in the code, as far as the checker has looked it up. */
typedef struct {
  const void *code;
  unsigned site, column;
  bool is_recipes_frame; /* the text around a recipe's fields */
  enum { TN_CHECK_IN_SOURCE, TN_CHECK_IN_DIALECT, TN_CHECK_IN_HEADERS, TN_CHECK_IN_ARRAY_KERNEL } origin;
} tn_check_line;

enum { TN_CHECK_KNOWN_LINES = 4096 };

typedef struct tn_check_image {
  char *start; /* where it is loaded */
  size_t bytes;
  size_t variables_start, variables_end; /* the rest is code and constants */
  const char *indices;                   /* threadIdx and its kin */
  char *symbol_names;
  tn_check_lines lines;
  tn_check_line known[TN_CHECK_KNOWN_LINES];
  tn_text copiers;   /* of tn_check_function: those that copy or move a struct */
  tn_text variables; /* of tn_check_region */
  size_t entered_count;
  tn_text shared;     /* of tn_check_shared */
  tn_text own_shared; /* likewise: what the compiler keeps there */
} tn_check_image;

/* It also leads the module's hooks to the checker. NULL if memory ran out. */
tn_check_image *tn_check_image_load(const void *file, size_t bytes, char *start);
void tn_check_image_unload(tn_check_image *image);

#endif
