// The element types of cuFFT, which kernels use for the arrays that the host transforms.
#ifndef TENON_DIALECT_CUFFT_H
#define TENON_DIALECT_CUFFT_H

#include <cuComplex.h>

typedef float cufftReal;
typedef double cufftDoubleReal;
typedef cuComplex cufftComplex;
typedef cuDoubleComplex cufftDoubleComplex;

#endif
