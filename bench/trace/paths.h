/* tenon_launch, built twice from its own source with the same flags: with the hook of the trace, and without. */
#ifndef TN_BENCH_TRACE_PATHS_H
#define TN_BENCH_TRACE_PATHS_H

#include <tenon.h>

typedef tenon_status launch_path(tenon_stream *stream, tenon_kernel *kernel, tenon_shape shape, tenon_args args);
launch_path launch_hooked, launch_unhooked;

#endif
