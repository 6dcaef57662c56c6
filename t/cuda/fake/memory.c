/* The fake driver's memory. */
#include <string.h>

#include "t/cuda/fake/state.h"

static CUresult allocate(fake_call *call, fake_kind kind, size_t bytes, void *pointer_out) {
  fake_require(call, bytes > 0, "a size above 0");
  const fake_object *memory = fake_new(call, kind, bytes);
  if (memory) memcpy(pointer_out, (const void *)&memory->data, sizeof memory->data);
  return call->error;
}

CUresult cuMemAlloc(CUdeviceptr *dptr, size_t bytesize) {
  FAKE_CALL(A_CONTEXT);
  return allocate(&call, DEVICE_MEMORY, bytesize, dptr);
}

CUresult cuMemAllocManaged(CUdeviceptr *dptr, size_t bytesize, unsigned flags) {
  FAKE_CALL(A_CONTEXT);
  fake_require(&call, fake_cuda.attributes[CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY], "a device with managed memory");
  fake_cuda.managed_flags = flags;
  return allocate(&call, MANAGED_MEMORY, bytesize, dptr);
}

CUresult cuMemHostAlloc(void **pp, size_t bytesize, unsigned Flags) {
  fake_cuda.pinned_bytes += bytesize;
  FAKE_CALL(A_CONTEXT);
  fake_require(&call, Flags == (CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP), "memory that every kernel sees");
  return allocate(&call, PINNED_MEMORY, bytesize, (void *)pp);
}

CUresult cuMemFree(CUdeviceptr dptr) {
  FAKE_CALL(A_CONTEXT);
  const fake_object *memory = fake_memory_at(fake_address(dptr));
  fake_kind kind = memory && memory->kind == MANAGED_MEMORY ? MANAGED_MEMORY : DEVICE_MEMORY;
  return fake_delete(&call, fake_find(&call, kind, fake_address(dptr)));
}

CUresult cuMemFreeHost(void *p) {
  FAKE_CALL(A_CONTEXT);
  return fake_delete(&call, fake_find(&call, PINNED_MEMORY, p));
}

CUresult cuMemHostRegister(void *p, size_t bytesize, unsigned Flags) {
  FAKE_CALL(A_CONTEXT);
  if (fake_memory_at(p)) return CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED;
  fake_require(&call, Flags == (CU_MEMHOSTREGISTER_PORTABLE | CU_MEMHOSTREGISTER_DEVICEMAP),
               "memory that every kernel sees");
  fake_object *memory = fake_new(&call, REGISTERED_MEMORY, 0);
  if (!memory) return call.error;
  memory->data = p;
  memory->bytes = bytesize;
  return CUDA_SUCCESS;
}

CUresult cuMemHostUnregister(void *p) {
  FAKE_CALL(A_CONTEXT);
  return fake_delete(&call, fake_find(&call, REGISTERED_MEMORY, p));
}

static bool is_pinned(const fake_object *memory) {
  return memory && (memory->kind == PINNED_MEMORY || memory->kind == REGISTERED_MEMORY);
}

static void answer(const fake_object *memory, CUpointer_attribute attribute, void *value) {
  bool on_host = is_pinned(memory);
  switch (attribute) {
    case CU_POINTER_ATTRIBUTE_MEMORY_TYPE:
      *(unsigned *)value = on_host ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE;
      break;
    case CU_POINTER_ATTRIBUTE_IS_MANAGED: *(unsigned *)value = memory->kind == MANAGED_MEMORY; break;
    case CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL: *(int *)value = memory->device; break;
    case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR: *(void **)value = memory->data; break;
    case CU_POINTER_ATTRIBUTE_RANGE_SIZE: *(size_t *)value = memory->bytes; break;
    default: break;
  }
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the driver's signature */
CUresult cuPointerGetAttributes(unsigned numAttributes, CUpointer_attribute *attributes, void **data, CUdeviceptr ptr) {
  FAKE_CALL(ANY_CONTEXT);
  const fake_object *memory = fake_memory_at(fake_address(ptr));
  for (unsigned i = 0; i < numAttributes && memory && !call.error; i++) answer(memory, attributes[i], data[i]);
  return call.error;
}

static void require_extent(fake_call *call, const char *pointer, size_t bytes) {
  const fake_object *memory = fake_memory_at(pointer);
  fake_require(call, pointer && bytes, "a pointer, and a size above 0");
  fake_require(call, !memory || bytes <= memory->bytes - (size_t)(pointer - memory->data), "a range inside its memory");
}

static CUresult copy(fake_call *call, CUdeviceptr dst, CUdeviceptr src, size_t bytes, CUstream stream) {
  const fake_object *queue = fake_find(call, STREAM, stream);
  fake_require(call,
               !is_pinned(fake_memory_at(fake_address(dst))) || !is_pinned(fake_memory_at(fake_address(src))) ||
                   (queue && queue->recording),
               "to wait for the stream, between two pinned operands");
  require_extent(call, fake_address(dst), bytes);
  require_extent(call, fake_address(src), bytes);
  return fake_queue(call, stream,
                    (fake_work){.dst = fake_address(dst), .src = fake_address(src), .unit_bytes = 1, .count = bytes});
}

CUresult cuMemcpyAsync(CUdeviceptr dst, CUdeviceptr src, size_t ByteCount, CUstream hStream) {
  FAKE_CALL(A_CONTEXT);
  return copy(&call, dst, src, ByteCount, hStream);
}

CUresult cuMemcpy3DAsync(const CUDA_MEMCPY3D *pCopy, CUstream hStream) {
  FAKE_CALL(A_CONTEXT);
  const size_t width = pCopy->WidthInBytes;
  const size_t most = (size_t)fake_cuda.attributes[CU_DEVICE_ATTRIBUTE_MAX_PITCH];
  fake_require(&call, pCopy->srcPitch >= width && pCopy->dstPitch >= width, "pitches that hold a row");
  fake_require(&call, pCopy->srcPitch <= most && pCopy->dstPitch <= most, "pitches within the limit");
  for (size_t z = 0; z < pCopy->Depth; z++) {
    for (size_t y = 0; y < pCopy->Height && !call.error; y++) {
      copy(&call, pCopy->dstDevice + (z * pCopy->dstHeight + y) * pCopy->dstPitch,
           pCopy->srcDevice + (z * pCopy->srcHeight + y) * pCopy->srcPitch, width, hStream);
    }
  }
  return call.error;
}

static CUresult fill(fake_call *call, CUdeviceptr dst, uint32_t value, size_t unit_bytes, size_t count,
                     CUstream stream) {
  fake_require(call, fake_memory_at(fake_address(dst)) && dst % unit_bytes == 0, "aligned memory of the driver's");
  require_extent(call, fake_address(dst), unit_bytes * count);
  return fake_queue(call, stream,
                    (fake_work){.dst = fake_address(dst), .value = value, .unit_bytes = unit_bytes, .count = count});
}

CUresult cuMemsetD8Async(CUdeviceptr dstDevice, unsigned char uc, size_t N, CUstream hStream) {
  FAKE_CALL(A_CONTEXT);
  return fill(&call, dstDevice, uc, sizeof uc, N, hStream);
}

CUresult cuMemsetD16Async(CUdeviceptr dstDevice, unsigned short us, size_t N, CUstream hStream) {
  FAKE_CALL(A_CONTEXT);
  return fill(&call, dstDevice, us, sizeof us, N, hStream);
}

CUresult cuMemsetD32Async(CUdeviceptr dstDevice, unsigned ui, size_t N, CUstream hStream) {
  FAKE_CALL(A_CONTEXT);
  return fill(&call, dstDevice, ui, sizeof ui, N, hStream);
}

CUresult cuStreamAttachMemAsync(CUstream hStream, CUdeviceptr dptr, size_t length, unsigned flags) {
  FAKE_CALL(A_CONTEXT);
  fake_use(&call, STREAM, hStream);
  const fake_object *memory = fake_find(&call, MANAGED_MEMORY, fake_address(dptr));
  fake_require(&call, memory && (length == 0 || length == memory->bytes), "a whole allocation");
  fake_cuda.managed_flags = flags;
  return call.error;
}

static CUresult steer(fake_call *call, CUdeviceptr pointer, size_t bytes, CUdevice device) {
  const fake_object *memory = fake_memory_at(fake_address(pointer));
  fake_require(call, memory && memory->kind == MANAGED_MEMORY, "managed memory");
  fake_require(call, fake_cuda.attributes[CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS], "concurrent managed access");
  fake_require(call, device == CU_DEVICE_CPU || device == fake_current_device(), "this device or the host");
  require_extent(call, fake_address(pointer), bytes);
  return call->error;
}

CUresult cuMemPrefetchAsync(CUdeviceptr devPtr, size_t count, CUdevice dstDevice, CUstream hStream) {
  FAKE_CALL(A_CONTEXT);
  fake_use(&call, STREAM, hStream);
  return steer(&call, devPtr, count, dstDevice);
}

CUresult cuMemAdvise(CUdeviceptr devPtr, size_t count, CUmem_advise advice, CUdevice device) {
  FAKE_CALL(A_CONTEXT);
  fake_require(&call, advice >= CU_MEM_ADVISE_SET_READ_MOSTLY && advice <= CU_MEM_ADVISE_UNSET_ACCESSED_BY,
               "known advice");
  return steer(&call, devPtr, count, device);
}
