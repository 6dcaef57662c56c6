/* make_float4 and its kin come with their types. */
#include "vector_types.h"
