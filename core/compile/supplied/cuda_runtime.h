/* <cuda_runtime.h> for kernels. Its device half is built in; these are the headers that it brings in under nvcc. */
#ifndef TENON_SUPPLIED_CUDA_RUNTIME_H
#define TENON_SUPPLIED_CUDA_RUNTIME_H

#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#endif
