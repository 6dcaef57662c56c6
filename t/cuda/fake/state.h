/* The fake driver's objects, and the checks that each call makes. */
#ifndef TN_T_CUDA_FAKE_STATE_H
#define TN_T_CUDA_FAKE_STATE_H

#include <stdint.h>

#include "t/cuda/fake/control.h"

typedef enum {
  DEVICE_MEMORY,
  MANAGED_MEMORY,
  PINNED_MEMORY,
  REGISTERED_MEMORY,
  IMPORTED_MEMORY,
  VARIABLE,
  STREAM,
  EVENT,
  MODULE,
  KERNEL,
  RECORDING,
  GRAPH
} fake_kind;

/* A copy of `count` units if there is a `src`, else a fill. */
typedef struct {
  char *dst;
  const char *src;
  uint32_t value;
  size_t unit_bytes, count;
} fake_work;

/* The handle of memory is its `data`, and that of anything else the object's own address. */
typedef struct fake_object {
  fake_kind kind;
  int device;
  char *data; /* memory; a module's image; a kernel's or variable's symbol; the work of a graph */
  size_t bytes;
  unsigned flags;
  char symbol[FAKE_TEXT_BYTES];
  int dynamic_shared_bytes;
  struct fake_object *module, *recording;
  struct fake_object *next;
} fake_object;

extern fake_control fake_cuda;

/* Each call's body runs under one lock, which is released when the variable that FAKE_CALL declares goes. */
typedef struct {
  const char *name;
  CUresult error;
} fake_call;

typedef enum { ANY_CONTEXT, A_CONTEXT } fake_need;

fake_call fake_begin(const char *name, fake_need need);
void fake_end(const fake_call *call);
#define FAKE_CALL(need) __attribute__((cleanup(fake_end))) fake_call call = fake_begin(__func__, need)

/* Notes a breach of the protocol unless the condition holds. Whether the call is still good. */
bool fake_require(fake_call *call, bool condition, const char *what);

/* The device whose context is current, or -1. */
int fake_current_device(void);

/* The device whose live context this is, or -1. */
int fake_device_of(CUcontext context);

/* A new object of the current device, with `bytes` of aligned data. NULL if the call has failed. */
fake_object *fake_new(fake_call *call, fake_kind kind, size_t bytes);

/* The live object with this handle. NULL, and a breach, if there is none. */
fake_object *fake_find(fake_call *call, fake_kind kind, const void *handle);

/* The same, for an object that must belong to the current context. NULL also if the call has failed. */
fake_object *fake_use(fake_call *call, fake_kind kind, const void *handle);

/* The memory that holds this address, or NULL. */
fake_object *fake_memory_at(const void *pointer);

/* The kernel or variable that the module has handed out under this symbol, or NULL. */
fake_object *fake_member(const fake_object *module, const char *symbol);

/* Deletes the object, which may be NULL, with a module's members. Returns the call's error. */
CUresult fake_delete(const fake_call *call, fake_object *object);

/* Does the work, or adds it to the stream's recording. */
CUresult fake_queue(fake_call *call, CUstream handle, fake_work work);

/* The first versions of three calls, which the headers of CUDA 13 hide. */
#undef cuMemPrefetchAsync
#undef cuMemAdvise
#undef cuEventElapsedTime
CUresult cuMemPrefetchAsync(CUdeviceptr devPtr, size_t count, CUdevice dstDevice, CUstream hStream);
CUresult cuMemAdvise(CUdeviceptr devPtr, size_t count, CUmem_advise advice, CUdevice device);
CUresult cuEventElapsedTime(float *pMilliseconds, CUevent hStart, CUevent hEnd);

static inline char *fake_address(CUdeviceptr pointer) { return (char *)(uintptr_t)pointer; }

#endif
