/* Naming ranges of a program's time, and writing the trace that the setting `trace` asks for. */
#ifndef TENON_TRACE_H
#define TENON_TRACE_H

#include <tenon/status.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A range is the calling thread's time between these two calls; sync before its end to take in the work queued in it.
 * Ranges nest. They go to the trace if there is one, and through NVTX to a profiler if one is attached. `name` is any
 * text, and is needed only during the call. An end with no range open on this thread is TENON_ERR_INVALID. */
tenon_status tenon_trace_begin(const char *name);
tenon_status tenon_trace_end(void);

/* Brings the file up to date, or prints the summary. It does not wait: work that is still running is written later.
 * With no trace it does nothing. TENON_ERR_IO if any part of the file could not be written. */
tenon_status tenon_trace_write(void);

#ifdef __cplusplus
}
#endif

#endif
