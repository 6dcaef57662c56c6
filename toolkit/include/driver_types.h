/* The types and constants of the CUDA runtime API. */
#ifndef __DRIVER_TYPES_H__
#define __DRIVER_TYPES_H__

#include <limits.h>
#include <stddef.h>
#include <stdlib.h>
#include <tenon/cudart/device_types.h>
#include <tenon/cudart/errors.h>
#include <tenon/cudart/graph_types.h>
#include <tenon/cudart/launch_types.h>
#include <tenon/cudart/memory_types.h>

#endif
