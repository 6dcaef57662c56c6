/* The vector types, with CUDA's sizes and alignments, and dim3, for C and C++. */
#ifndef __VECTOR_TYPES_H__
#define __VECTOR_TYPES_H__

#include "host_defines.h"
#include "tenon/dialect/builtin/vectors.h"

#endif
