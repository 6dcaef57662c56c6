/* tenon-nvcc gives every .cu file what this declares. */
#include "vector_types.h"
