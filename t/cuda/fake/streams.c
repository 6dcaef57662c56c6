/* The fake driver's streams, events and graphs. */
#include <stdlib.h>
#include <string.h>

#include "t/cuda/fake/state.h"

static void perform(const fake_work *work) {
  if (work->src) {
    memcpy(work->dst, work->src, work->count);
    return;
  }
  for (size_t i = 0; i < work->count; i++) memcpy(work->dst + i * work->unit_bytes, &work->value, work->unit_bytes);
}

static void append(fake_object *graph, const void *work, size_t bytes) {
  if (!bytes) return;
  char *grown = realloc(graph->data, graph->bytes + bytes);
  if (!grown) abort();
  memcpy(grown + graph->bytes, work, bytes);
  graph->data = grown;
  graph->bytes += bytes;
}

CUresult fake_queue(fake_call *call, CUstream handle, fake_work work) {
  const fake_object *stream = fake_use(call, STREAM, handle);
  if (stream && stream->recording) append(stream->recording, &work, sizeof work);
  if (stream && !stream->recording) perform(&work);
  return call->error;
}

static CUresult create(fake_call *call, fake_kind kind, unsigned flags, void *handle_out) {
  fake_object *object = fake_new(call, kind, 0);
  if (!object) return call->error;
  object->flags = flags;
  memcpy(handle_out, (const void *)&object, sizeof(void *));
  return CUDA_SUCCESS;
}

CUresult cuStreamCreate(CUstream *phStream, unsigned Flags) {
  FAKE_CALL(A_CONTEXT);
  fake_require(&call, Flags == CU_STREAM_NON_BLOCKING, "a non-blocking stream");
  return create(&call, STREAM, Flags, (void *)phStream);
}

CUresult cuCtxGetStreamPriorityRange(int *leastPriority, int *greatestPriority) {
  FAKE_CALL(A_CONTEXT);
  *leastPriority = 0;
  *greatestPriority = -FAKE_PRIORITIES;
  return call.error;
}

CUresult cuStreamCreateWithPriority(CUstream *phStream, unsigned flags, int priority) {
  FAKE_CALL(A_CONTEXT);
  fake_require(&call, flags == CU_STREAM_NON_BLOCKING, "a non-blocking stream");
  fake_cuda.priority = priority;
  return create(&call, STREAM, flags, (void *)phStream);
}

CUresult cuStreamDestroy(CUstream hStream) {
  FAKE_CALL(A_CONTEXT);
  return fake_delete(&call, fake_find(&call, STREAM, hStream));
}

static CUresult wait_for(fake_call *call, CUstream handle) {
  const fake_object *stream = fake_use(call, STREAM, handle);
  fake_require(call, !stream || !stream->recording, "a stream that is not capturing");
  return call->error;
}

CUresult cuStreamSynchronize(CUstream hStream) {
  FAKE_CALL(A_CONTEXT);
  fake_cuda.wait_count++;
  return wait_for(&call, hStream);
}

CUresult cuStreamQuery(CUstream hStream) {
  FAKE_CALL(A_CONTEXT);
  return wait_for(&call, hStream);
}

CUresult cuStreamWaitEvent(CUstream hStream, CUevent hEvent, unsigned Flags) {
  FAKE_CALL(A_CONTEXT);
  fake_use(&call, STREAM, hStream);
  fake_find(&call, EVENT, hEvent);
  fake_require(&call, Flags == 0, "no flags");
  return call.error;
}

static CUresult check_host_call(CUstream handle) {
  __attribute__((cleanup(fake_end))) fake_call call = fake_begin("cuLaunchHostFunc", A_CONTEXT);
  fake_use(&call, STREAM, handle);
  return call.error;
}

/* The function runs outside the fake's lock, which it might wait for. */
CUresult cuLaunchHostFunc(CUstream hStream, CUhostFn fn, void *userData) {
  CUresult error = check_host_call(hStream);
  if (!error) fn(userData);
  return error;
}

CUresult cuEventCreate(CUevent *phEvent, unsigned Flags) {
  FAKE_CALL(A_CONTEXT);
  return create(&call, EVENT, Flags, (void *)phEvent);
}

CUresult cuEventDestroy(CUevent hEvent) {
  FAKE_CALL(A_CONTEXT);
  return fake_delete(&call, fake_find(&call, EVENT, hEvent));
}

CUresult cuEventRecord(CUevent hEvent, CUstream hStream) {
  FAKE_CALL(A_CONTEXT);
  fake_use(&call, EVENT, hEvent);
  fake_use(&call, STREAM, hStream);
  return call.error;
}

CUresult cuEventSynchronize(CUevent hEvent) {
  FAKE_CALL(A_CONTEXT);
  fake_cuda.wait_count++;
  fake_use(&call, EVENT, hEvent);
  return call.error;
}

CUresult cuEventQuery(CUevent hEvent) {
  FAKE_CALL(A_CONTEXT);
  fake_use(&call, EVENT, hEvent);
  return call.error;
}

CUresult cuEventElapsedTime(float *pMilliseconds, CUevent hStart, CUevent hEnd) {
  FAKE_CALL(A_CONTEXT);
  const fake_object *start = fake_use(&call, EVENT, hStart);
  const fake_object *stop = fake_use(&call, EVENT, hEnd);
  if (start && stop) fake_require(&call, !((start->flags | stop->flags) & CU_EVENT_DISABLE_TIMING), "timed events");
  *pMilliseconds = FAKE_ELAPSED_MILLISECONDS;
  return call.error;
}

CUresult cuStreamBeginCapture(CUstream hStream, CUstreamCaptureMode mode) {
  FAKE_CALL(A_CONTEXT);
  fake_object *stream = fake_use(&call, STREAM, hStream);
  if (!stream) return call.error;
  fake_require(&call, mode == CU_STREAM_CAPTURE_MODE_RELAXED, "the relaxed mode");
  if (fake_require(&call, !stream->recording, "a stream that is not capturing"))
    stream->recording = fake_new(&call, RECORDING, 0);
  return call.error;
}

CUresult cuStreamEndCapture(CUstream hStream, CUgraph *phGraph) {
  FAKE_CALL(A_CONTEXT);
  fake_object *stream = fake_find(&call, STREAM, hStream);
  if (!stream) return call.error;
  fake_object *recording = stream->recording;
  stream->recording = NULL;
  if (!fake_require(&call, recording != NULL, "a stream that is capturing")) return fake_delete(&call, recording);
  *phGraph = (CUgraph)recording;
  return CUDA_SUCCESS;
}

CUresult cuGraphDestroy(CUgraph hGraph) {
  FAKE_CALL(A_CONTEXT);
  return fake_delete(&call, fake_find(&call, RECORDING, hGraph));
}

CUresult cuGraphInstantiateWithFlags(CUgraphExec *phGraphExec, CUgraph hGraph, unsigned long long flags) {
  FAKE_CALL(A_CONTEXT);
  const fake_object *recording = fake_find(&call, RECORDING, hGraph);
  if (!call.error && fake_current_device() < 0) return CUDA_ERROR_INVALID_CONTEXT;
  fake_require(&call, flags == 0, "no flags");
  fake_object *graph = fake_new(&call, GRAPH, 0);
  if (!graph || !recording) return call.error;
  append(graph, recording->data, recording->bytes);
  *phGraphExec = (CUgraphExec)graph;
  return CUDA_SUCCESS;
}

CUresult cuGraphLaunch(CUgraphExec hGraphExec, CUstream hStream) {
  FAKE_CALL(A_CONTEXT);
  const fake_object *graph = fake_use(&call, GRAPH, hGraphExec);
  fake_use(&call, STREAM, hStream);
  for (size_t offset = 0; graph && offset < graph->bytes; offset += sizeof(fake_work)) {
    fake_work work;
    memcpy(&work, graph->data + offset, sizeof work);
    fake_queue(&call, hStream, work);
  }
  return call.error;
}

CUresult cuGraphExecDestroy(CUgraphExec hGraphExec) {
  FAKE_CALL(A_CONTEXT);
  return fake_delete(&call, fake_find(&call, GRAPH, hGraphExec));
}
