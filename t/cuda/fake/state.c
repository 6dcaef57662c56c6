/* The fake driver's objects, devices and contexts. */
#include "t/cuda/fake/state.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT_BYTES = 256 };

/* Those of an H100, but for the count of multiprocessors. */
fake_control fake_cuda = {.version = FAKE_VERSION,
                          .attributes = {
                              [CU_DEVICE_ATTRIBUTE_WARP_SIZE] = 32,
                              [CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK] = 1024,
                              [CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT] = FAKE_UNITS,
                              [CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN] = FAKE_SHARED_BYTES,
                              [CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X] = INT32_MAX,
                              [CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y] = UINT16_MAX,
                              [CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z] = UINT16_MAX,
                              [CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X] = 1024,
                              [CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y] = 1024,
                              [CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z] = 64,
                              [CU_DEVICE_ATTRIBUTE_MAX_PITCH] = INT32_MAX,
                              [CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY] = 1,
                              [CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS] = 1,
                              [CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH] = 1,
                              [CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR] = 9,
                          }};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static fake_object *objects;
static char contexts[FAKE_DEVICE_COUNT];
static _Thread_local CUcontext current;

static CUcontext context_of(int device) { return (CUcontext)&contexts[device]; }

int fake_device_of(CUcontext context) {
  for (int device = 0; device < FAKE_DEVICE_COUNT; device++) {
    if (context == context_of(device) && fake_cuda.retained[device] > 0) return device;
  }
  return -1;
}

int fake_current_device(void) { return fake_device_of(current); }

bool fake_require(fake_call *call, bool condition, const char *what) {
  if (!condition && !fake_cuda.violation[0])
    (void)snprintf(fake_cuda.violation, FAKE_TEXT_BYTES, "%s needs %s", call->name, what);
  if (!condition && !call->error) call->error = CUDA_ERROR_INVALID_VALUE;
  return !call->error;
}

/* Once a failure has been injected, the caller may have been unable to set the context, and a release still goes on. */
fake_call fake_begin(const char *name, fake_need need) {
  pthread_mutex_lock(&lock);
  fake_call call = {.name = name};
  const char *failing = fake_cuda.fail_name;
  if (++fake_cuda.call_count == fake_cuda.fail_at || (failing && (!*failing || strcmp(failing, name) == 0))) {
    call.error = fake_cuda.fail_with;
    fake_cuda.failed_call = name;
  }
  if (need == A_CONTEXT && !fake_cuda.failed_call) fake_require(&call, fake_current_device() >= 0, "a current context");
  return call;
}

void fake_end(const fake_call *call) {
  (void)call;
  pthread_mutex_unlock(&lock);
}

static bool is_memory(fake_kind kind) { return kind <= VARIABLE; }

fake_object *fake_new(fake_call *call, fake_kind kind, size_t bytes) {
  if (call->error) return NULL;
  fake_object *object = calloc(1, sizeof *object);
  if (!object || (bytes && posix_memalign((void **)&object->data, ALIGNMENT_BYTES, bytes) != 0)) abort();
  object->kind = kind;
  object->device = fake_current_device();
  object->bytes = bytes;
  object->next = objects;
  objects = object;
  fake_cuda.live_count++;
  return object;
}

fake_object *fake_find(fake_call *call, fake_kind kind, const void *handle) {
  fake_object *object = objects;
  while (object && (object->kind != kind || handle != (is_memory(kind) ? (void *)object->data : object)))
    object = object->next;
  fake_require(call, object != NULL, "a live handle of the right kind");
  return object;
}

fake_object *fake_use(fake_call *call, fake_kind kind, const void *handle) {
  fake_object *object = fake_find(call, kind, handle);
  if (!object || call->error) return NULL;
  return fake_require(call, object->device == fake_current_device(), "the handle's own context") ? object : NULL;
}

fake_object *fake_memory_at(const void *pointer) {
  fake_object *object = objects;
  while (object && !(is_memory(object->kind) && (uintptr_t)pointer - (uintptr_t)object->data < object->bytes))
    object = object->next;
  return object;
}

fake_object *fake_member(const fake_object *module, const char *symbol) {
  fake_object *object = objects;
  while (object && (object->module != module || strcmp(object->symbol, symbol) != 0)) object = object->next;
  return object;
}

CUresult fake_delete(const fake_call *call, fake_object *object) {
  if (!object) return call->error;
  const uintptr_t address = (uintptr_t)object;
  for (fake_object **link = &objects; *link;) {
    fake_object *each = *link;
    if ((uintptr_t)each != address && (uintptr_t)each->module != address) {
      link = &each->next;
      continue;
    }
    *link = each->next;
    if (each->kind != REGISTERED_MEMORY) free(each->data);
    free(each);
    fake_cuda.live_count--;
  }
  return call->error;
}

CUresult cuGetErrorName(CUresult error, const char **pStr) {
#define NAME(code) \
  case code: *pStr = #code; return CUDA_SUCCESS
  switch (error) {
    NAME(CUDA_ERROR_INVALID_VALUE);
    NAME(CUDA_ERROR_OUT_OF_MEMORY);
    NAME(CUDA_ERROR_ILLEGAL_ADDRESS);
    NAME(CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES);
    NAME(CUDA_ERROR_SYSTEM_DRIVER_MISMATCH);
    NAME(CUDA_ERROR_UNKNOWN);
    default: *pStr = NULL; return CUDA_ERROR_INVALID_VALUE;
  }
}

CUresult cuGetErrorString(CUresult error, const char **pStr) { return cuGetErrorName(error, pStr); }

CUresult cuInit(unsigned Flags) {
  FAKE_CALL(ANY_CONTEXT);
  fake_require(&call, Flags == 0, "no flags");
  if (fake_cuda.during_init) fake_cuda.during_init();
  return call.error;
}

CUresult cuDriverGetVersion(int *driverVersion) {
  *driverVersion = fake_cuda.version;
  return CUDA_SUCCESS;
}

CUresult cuDeviceGetCount(int *count) {
  FAKE_CALL(ANY_CONTEXT);
  if (!call.error) *count = FAKE_DEVICE_COUNT;
  return call.error;
}

static bool require_device(fake_call *call, int device) {
  return fake_require(call, device >= 0 && device < FAKE_DEVICE_COUNT, "a device that exists");
}

CUresult cuDeviceGet(CUdevice *device, int ordinal) {
  FAKE_CALL(ANY_CONTEXT);
  if (require_device(&call, ordinal)) *device = ordinal;
  return call.error;
}

CUresult cuDeviceGetName(char *name, int len, CUdevice dev) {
  FAKE_CALL(ANY_CONTEXT);
  if (require_device(&call, dev)) (void)snprintf(name, (size_t)len, "Fake GPU %d", dev);
  return call.error;
}

CUresult cuDeviceTotalMem(size_t *bytes, CUdevice dev) {
  FAKE_CALL(ANY_CONTEXT);
  if (require_device(&call, dev)) *bytes = FAKE_MEMORY_BYTES;
  return call.error;
}

CUresult cuDeviceGetAttribute(int *pi, CUdevice_attribute attrib, CUdevice dev) {
  FAKE_CALL(ANY_CONTEXT);
  if (require_device(&call, dev)) *pi = fake_cuda.attributes[attrib];
  return call.error;
}

CUresult cuDeviceGetUuid_v2(CUuuid *uuid, CUdevice dev) {
  FAKE_CALL(ANY_CONTEXT);
  if (require_device(&call, dev)) memset(uuid, dev + 1, sizeof *uuid);
  return call.error;
}

CUresult cuCtxGetLimit(size_t *pvalue, CUlimit limit) {
  FAKE_CALL(A_CONTEXT);
  *pvalue = fake_cuda.limits[limit];
  return call.error;
}

CUresult cuCtxSetLimit(CUlimit limit, size_t value) {
  FAKE_CALL(A_CONTEXT);
  if (!call.error) fake_cuda.limits[limit] = value;
  return call.error;
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *pctx, CUdevice dev) {
  FAKE_CALL(ANY_CONTEXT);
  if (!require_device(&call, dev)) return call.error;
  fake_cuda.retained[dev]++;
  *pctx = context_of(dev);
  return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRelease(CUdevice dev) {
  FAKE_CALL(ANY_CONTEXT);
  fake_require(&call, fake_cuda.retained[dev]-- > 0, "a retain to match");
  for (const fake_object *object = objects; object && !fake_cuda.retained[dev]; object = object->next) {
    fake_require(&call, object->device != dev, "the context's objects to be gone");
  }
  return call.error;
}

CUresult cuCtxGetCurrent(CUcontext *pctx) {
  FAKE_CALL(ANY_CONTEXT);
  if (!call.error) *pctx = current;
  return call.error;
}

CUresult cuCtxSetCurrent(CUcontext ctx) {
  FAKE_CALL(ANY_CONTEXT);
  if (!call.error) current = ctx;
  return call.error;
}

CUresult cuMemGetInfo(size_t *free, size_t *total) {
  FAKE_CALL(A_CONTEXT);
  *free = *total = FAKE_MEMORY_BYTES;
  for (const fake_object *object = objects; object; object = object->next) {
    if (object->kind == DEVICE_MEMORY && object->device == fake_current_device()) *free -= object->bytes;
  }
  return call.error;
}
