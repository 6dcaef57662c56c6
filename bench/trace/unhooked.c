/* tenon_launch as it would be if Tenon had no tracing. */
#include "bench/trace/paths.h"
#include "core/runtime/traced.h"

#define tn_is_traced(stream) false
#define tenon_launch launch_unhooked
#define tenon_launch_values public_launch_values_unhooked
#define tn_launch_values launch_values_unhooked
#include "core/kernel/launch.c" /* NOLINT(bugprone-suspicious-include) */
