/* CUDART_PI_F and its kin. */
#include "tenon/dialect/include/math_constants.h"
