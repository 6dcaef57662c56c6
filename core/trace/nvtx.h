/* Ranges for a profiler that speaks NVTX. With none attached these do nothing. */
#ifndef TN_TRACE_NVTX_H
#define TN_TRACE_NVTX_H

void tn_nvtx_push(const char *name);
void tn_nvtx_pop(void);

#endif
