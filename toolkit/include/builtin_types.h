/* All of the runtime's types. */
#include "driver_types.h"
#include "texture_types.h"
#include "vector_types.h"
