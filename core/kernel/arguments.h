/* Checking a launch's arguments, and converting them to the kernel's parameters. */
#ifndef TN_KERNEL_ARGUMENTS_H
#define TN_KERNEL_ARGUMENTS_H

#include <tenon/backend.h>

enum { TN_PARAMETER_LIMIT = 512 };

typedef union {
  uint8_t bits8;
  uint16_t bits16;
  uint32_t bits32;
  uint64_t bits64;
  float single;
  double full;
} tn_scalar;

/* values[i] points to parameter i: into `scalars`, or for a struct into the caller's memory. */
typedef struct {
  void *values[TN_PARAMETER_LIMIT];
  tn_scalar scalars[TN_PARAMETER_LIMIT];
} tn_arguments;

/* Messages call the kernel `name`. */
tenon_status tn_arguments_convert(const char *name, const tenon_parameter *parameters, size_t parameter_count,
                                  tenon_args args, tn_arguments *arguments);

#endif
