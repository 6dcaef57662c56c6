/* What a probing kernel writes for each expression that it evaluates. The test and the kernels share this layout. */
#ifndef TN_T_MATH_CHECK_H
#define TN_T_MATH_CHECK_H

enum {
  EXACT_ROWS = 4096,     /* inputs of an exact expression, one for each thread */
  APPROXIMATE_ROWS = 64, /* inputs of an approximate one */
  MAX_CHECKS = 400,
  MAX_TEXT_BYTES = 160,
};

typedef struct {
  char text[MAX_TEXT_BYTES];
  int approximate;
  int exponent_bits, fraction_bits; /* the format of an approximate value */
  int ulps;                         /* CUDA's stated error */
  double absolute;                  /* an error that is allowed whatever it is in ulps */
  unsigned long long values[EXACT_ROWS];
} math_check;

#endif
