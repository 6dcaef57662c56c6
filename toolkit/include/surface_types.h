/* The types of surfaces come with those of textures. */
#include "texture_types.h"
