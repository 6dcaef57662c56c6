/* Events: points in a stream that the host and other streams can wait for. */
#ifndef TN_CPU_EVENT_H
#define TN_CPU_EVENT_H

#include "backends/cpu/services.h"

tenon_status tn_cpu_event_create(void *device, bool timed, void **event);
void tn_cpu_event_destroy(void *event);
tenon_status tn_cpu_event_record(void *stream, void *event);
tenon_status tn_cpu_event_sync(void *event);
tenon_status tn_cpu_event_query(void *event, bool *done);
tenon_status tn_cpu_event_elapsed(void *start, void *stop, double *seconds);
tenon_status tn_cpu_stream_wait(void *stream, void *event);

#endif
