/* tenon_launch as it is. */
#include "bench/trace/paths.h"

#define tenon_launch launch_hooked
#define tenon_launch_values public_launch_values_hooked
#define tn_launch_values launch_values_hooked
#include "core/kernel/launch.c" /* NOLINT(bugprone-suspicious-include) */
