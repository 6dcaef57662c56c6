/* NVTX, and the profiler's start and stop, as ranges of Tenon's. A mark is a range with no length. */
#include <cuda_profiler_api.h>
#include <nvtx3/nvToolsExtCudaRt.h>
#include <search.h>
#include <stdio.h>

#include "toolkit/runtime/internal.h"

enum { MESSAGE_BYTES = 256, LAST_ASCII = 127 };

typedef struct {
  char text[MESSAGE_BYTES];
} message;

static _Thread_local int depth;
static _Thread_local bool is_profiling;

static const char *narrow(const wchar_t *wide, message *room) {
  size_t length = 0;
  for (; wide && wide[length] && length < sizeof room->text - 1; length++) {
    room->text[length] = (char)((uint32_t)wide[length] <= LAST_ASCII ? wide[length] : '?');
  }
  room->text[length] = '\0';
  return room->text;
}

static const char *message_of(const nvtxEventAttributes_t *attributes, message *room) {
  switch (attributes ? attributes->messageType : NVTX_MESSAGE_UNKNOWN) {
    case NVTX_MESSAGE_TYPE_ASCII: return attributes->message.ascii;
    case NVTX_MESSAGE_TYPE_UNICODE: return narrow(attributes->message.unicode, room);
    case NVTX_MESSAGE_TYPE_REGISTERED: return (const char *)attributes->message.registered;
    default: return NULL;
  }
}

static int by_text(const void *first, const void *second) { return strcmp(first, second); }

/* A domain's or a string's handle is its text, which is kept once, for the life of the process. */
static void *intern(const char *text) {
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  static void *kept;
  char *copy = strdup(text ? text : "");
  pthread_mutex_lock(&lock);
  char *const *found = copy ? tsearch(copy, &kept, by_text) : NULL;
  char *interned = found ? *found : NULL;
  pthread_mutex_unlock(&lock);
  if (interned != copy) free(copy);
  return interned; /* NOLINT(clang-analyzer-unix.Malloc): the tree keeps it */
}

static void mark_number(const char *what, uint64_t number, const char *text) {
  message made;
  snprintf(made.text, sizeof made.text, "%s %llu%s%.200s", what, (unsigned long long)number, text ? ": " : "",
           text ? text : "");
  nvtxMarkA(made.text);
}

/* Nothing needs starting. */
void nvtxInitialize(const void *reserved) { (void)reserved; }

int nvtxRangePushA(const char *text) { return tenon_trace_begin(text ? text : "") == TENON_OK ? depth++ : -1; }
int nvtxRangePop(void) { return depth && tenon_trace_end() == TENON_OK ? --depth : -1; }

void nvtxMarkA(const char *text) {
  if (nvtxRangePushA(text) >= 0) nvtxRangePop();
}

nvtxRangeId_t nvtxRangeStartA(const char *text) {
  static _Atomic nvtxRangeId_t count;
  const nvtxRangeId_t id = ++count;
  mark_number("start of range", id, text);
  return id;
}

void nvtxRangeEnd(nvtxRangeId_t id) { mark_number("end of range", id, NULL); }
void nvtxNameCategoryA(uint32_t category, const char *name) { mark_number("category", category, name); }
void nvtxNameOsThreadA(uint32_t thread, const char *name) { mark_number("thread", thread, name); }
void nvtxNameCudaDeviceA(int device, const char *name) { mark_number("device", (uint64_t)device, name); }
void nvtxNameCudaStreamA(cudaStream_t stream, const char *name) { mark_number("stream", (uintptr_t)stream, name); }
void nvtxNameCudaEventA(cudaEvent_t event, const char *name) { mark_number("event", (uintptr_t)event, name); }
nvtxDomainHandle_t nvtxDomainCreateA(const char *name) { return intern(name); }

#define NARROW(wide) narrow(wide, &(message){""})
#define MESSAGE(attributes) message_of(attributes, &(message){""})

int nvtxRangePushW(const wchar_t *text) { return nvtxRangePushA(NARROW(text)); }
int nvtxRangePushEx(const nvtxEventAttributes_t *attributes) { return nvtxRangePushA(MESSAGE(attributes)); }
void nvtxMarkW(const wchar_t *text) { nvtxMarkA(NARROW(text)); }
void nvtxMarkEx(const nvtxEventAttributes_t *attributes) { nvtxMarkA(MESSAGE(attributes)); }
nvtxRangeId_t nvtxRangeStartW(const wchar_t *text) { return nvtxRangeStartA(NARROW(text)); }
nvtxRangeId_t nvtxRangeStartEx(const nvtxEventAttributes_t *attributes) { return nvtxRangeStartA(MESSAGE(attributes)); }
void nvtxNameCategoryW(uint32_t category, const wchar_t *name) { nvtxNameCategoryA(category, NARROW(name)); }
void nvtxNameOsThreadW(uint32_t thread, const wchar_t *name) { nvtxNameOsThreadA(thread, NARROW(name)); }
nvtxDomainHandle_t nvtxDomainCreateW(const wchar_t *name) { return intern(NARROW(name)); }

/* Every domain shares the thread's one stack of ranges. */
#define ANY_DOMAIN __attribute__((unused)) nvtxDomainHandle_t domain

void nvtxDomainDestroy(ANY_DOMAIN) {}
int nvtxDomainRangePushEx(ANY_DOMAIN, const nvtxEventAttributes_t *attributes) { return nvtxRangePushEx(attributes); }
int nvtxDomainRangePop(ANY_DOMAIN) { return nvtxRangePop(); }
void nvtxDomainMarkEx(ANY_DOMAIN, const nvtxEventAttributes_t *attributes) { nvtxMarkEx(attributes); }
nvtxRangeId_t nvtxDomainRangeStartEx(ANY_DOMAIN, const nvtxEventAttributes_t *attributes) {
  return nvtxRangeStartEx(attributes);
}
void nvtxDomainRangeEnd(ANY_DOMAIN, nvtxRangeId_t id) { nvtxRangeEnd(id); }
nvtxStringHandle_t nvtxDomainRegisterStringA(ANY_DOMAIN, const char *string) { return intern(string); }
nvtxStringHandle_t nvtxDomainRegisterStringW(ANY_DOMAIN, const wchar_t *string) { return intern(NARROW(string)); }
void nvtxDomainNameCategoryA(ANY_DOMAIN, uint32_t category, const char *name) { nvtxNameCategoryA(category, name); }
void nvtxDomainNameCategoryW(ANY_DOMAIN, uint32_t category, const wchar_t *name) { nvtxNameCategoryW(category, name); }

/* The trace starts with the first device. */
cudaError_t cudaProfilerStart(void) {
  tn_device *device = NULL;
  TN_TRY(tn_result(tn_device_current(&device)));
  if (!is_profiling) is_profiling = tenon_trace_begin("cudaProfiler") == TENON_OK;
  return cudaSuccess;
}

cudaError_t cudaProfilerStop(void) {
  if (is_profiling) (void)tenon_trace_end();
  is_profiling = false;
  return cudaSuccess;
}
