/* The formats of textures come with the runtime's types. */
#include "cuda_runtime_api.h"
