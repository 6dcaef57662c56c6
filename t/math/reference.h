/* The functions of accuracy.h in long double: the C library's, or their definitions in terms of those. */
#ifndef TN_T_MATH_REFERENCE_H
#define TN_T_MATH_REFERENCE_H

/* The true value. x and y are doubles; a function of one argument ignores y. */
long double reference(int function, long double x, long double y);

#endif
