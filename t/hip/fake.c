/* The fake HIP runtime. Each call has the signature of HIP's own header, checks what is HIP's own, and goes on to the
 * fake CUDA driver, whose errors have the same numbers. */
#include "t/hip/fake.h"

#include <hip/hip_runtime_api.h>
#include <string.h>

#include "backends/common/elf_reader.h"
#include "t/cuda/fake/state.h"

enum { MOVED_BYTES = 1 << 20 };

fake_hip_control fake_hip = {.version = FAKE_HIP_VERSION};

static CUcontext contexts[FAKE_DEVICE_COUNT];
static _Thread_local int current_device;

#define ADDRESS(pointer) ((CUdeviceptr)(uintptr_t)(pointer))
/* HIP's parameters have other names than those here. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name,bugprone-macro-parentheses) */
#define FRONT(name, parameters, ...) \
  hipError_t name parameters { return (hipError_t)(__VA_ARGS__); }

static CUresult breach(const char *name, const char *what) {
  fake_call call = {.name = name};
  fake_require(&call, false, what);
  return call.error;
}
#define NEED(condition, what, ...) ((condition) ? (__VA_ARGS__) : breach(__func__, what))

hipError_t hipInit(unsigned flags) {
  CUresult error = cuInit(flags);
  for (int device = 0; device < FAKE_DEVICE_COUNT && !error; device++)
    error = cuDevicePrimaryCtxRetain(&contexts[device], device);
  return (hipError_t)error;
}

/* A thread starts on device 0. */
hipError_t hipSetDevice(int device) {
  CUresult error =
      NEED(device >= 0 && device < FAKE_DEVICE_COUNT, "a device that exists", cuCtxSetCurrent(contexts[device]));
  if (!error) current_device = device;
  return (hipError_t)error;
}

FRONT(hipGetDevice, (int *device), *device = current_device, cuCtxSetCurrent(contexts[current_device]))
FRONT(hipRuntimeGetVersion, (int *version), *version = fake_hip.version, hipSuccess)
FRONT(hipDrvGetErrorName, (hipError_t error, const char **name), cuGetErrorName((CUresult)error, name))
FRONT(hipDrvGetErrorString, (hipError_t error, const char **text), cuGetErrorString((CUresult)error, text))
FRONT(hipGetDeviceCount, (int *count), cuDeviceGetCount(count))
FRONT(hipDeviceGet, (hipDevice_t * device, int ordinal), cuDeviceGet(device, ordinal))
FRONT(hipDeviceGetName, (char *name, int bytes, hipDevice_t device), cuDeviceGetName(name, bytes, device))
FRONT(hipDeviceTotalMem, (size_t * bytes, hipDevice_t device), cuDeviceTotalMem(bytes, device))
FRONT(hipDeviceCanAccessPeer, (int *can, int device, int peer), cuDeviceCanAccessPeer(can, device, peer))
FRONT(hipDeviceEnablePeerAccess, (int peer, unsigned flags), cuCtxEnablePeerAccess(contexts[peer], flags))

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
  *properties = (hipDeviceProp_t){.gcnArchName = "gfx90a:sramecc+:xnack-"};
  return (hipError_t)cuDeviceGetName(properties->name, sizeof properties->name, device);
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
#define AS(hip, cuda) \
  case hipDeviceAttribute##hip: return (hipError_t)cuDeviceGetAttribute(value, CU_DEVICE_ATTRIBUTE_##cuda, device)
  switch (attribute) {
    case hipDeviceAttributeMaxGridDimY:
    case hipDeviceAttributeMaxGridDimZ: *value = UINT16_MAX + 1; return hipSuccess;
    case hipDeviceAttributeWarpSize: *value = FAKE_WAVE_LANES; return hipSuccess;
    case hipDeviceAttributeMaxSharedMemoryPerBlock: *value = FAKE_HIP_SHARED_BYTES; return hipSuccess;
    case hipDeviceAttributeWallClockRate:
      *value = FAKE_CLOCK_KILOHERTZ;
      return hipSuccess;
      AS(MaxThreadsPerBlock, MAX_THREADS_PER_BLOCK);
      AS(MultiprocessorCount, MULTIPROCESSOR_COUNT);
      AS(MaxGridDimX, MAX_GRID_DIM_X);
      AS(MaxBlockDimX, MAX_BLOCK_DIM_X);
      AS(MaxBlockDimY, MAX_BLOCK_DIM_Y);
      AS(MaxBlockDimZ, MAX_BLOCK_DIM_X);
      AS(MaxPitch, MAX_PITCH);
      AS(ManagedMemory, MANAGED_MEMORY);
      AS(ConcurrentManagedAccess, CONCURRENT_MANAGED_ACCESS);
      AS(CooperativeLaunch, COOPERATIVE_LAUNCH);
      AS(ComputeCapabilityMajor, COMPUTE_CAPABILITY_MAJOR);
      AS(ComputeCapabilityMinor, COMPUTE_CAPABILITY_MINOR);
    default: return (hipError_t)breach(__func__, "an attribute that AMD's devices have");
  }
}

/* ---- Memory ---- */

FRONT(hipMemGetInfo, (size_t * free, size_t *total), cuMemGetInfo(free, total))
FRONT(hipMalloc, (void **pointer, size_t bytes), hipExtMallocWithFlags(pointer, bytes, hipDeviceMallocDefault))
FRONT(hipExtMallocWithFlags, (void **pointer, size_t bytes, unsigned flags), fake_hip.device_flags = flags,
      cuMemAlloc((CUdeviceptr *)pointer, bytes))
FRONT(hipMallocManaged, (void **pointer, size_t bytes, unsigned flags),
      cuMemAllocManaged((CUdeviceptr *)pointer, bytes, flags))
FRONT(hipFree, (void *pointer), cuMemFree(ADDRESS(pointer)))
FRONT(hipHostMalloc, (void **pointer, size_t bytes, unsigned flags),
      NEED(flags &hipHostMallocCoherent, "coherent memory",
           cuMemHostAlloc(pointer, bytes, flags ^ hipHostMallocCoherent)))
FRONT(hipHostFree, (void *pointer), cuMemFreeHost(pointer))
FRONT(hipHostRegister, (void *pointer, size_t bytes, unsigned flags), cuMemHostRegister(pointer, bytes, flags))
FRONT(hipHostUnregister, (void *pointer), cuMemHostUnregister(pointer))
FRONT(hipHostGetDevicePointer, (void **seen, void *pointer, unsigned flags),
      *seen = (char *)pointer + (fake_hip.moves_registered_memory ? MOVED_BYTES : 0),
      NEED(flags == 0, "no flags", CUDA_SUCCESS))

static CUresult ask(const void *pointer, CUpointer_attribute attribute, void *answer) {
  return cuPointerGetAttributes(1, &attribute, &answer, ADDRESS(pointer));
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *facts, const void *pointer) {
  unsigned type = 0;
  *facts = (hipPointerAttribute_t){.devicePointer = fake_address(ADDRESS(pointer))};
  CUresult error = ask(pointer, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, &type);
  if (error) return (hipError_t)error;
  if (!type) return fake_hip.refuses_ordinary_memory ? hipErrorInvalidValue : hipSuccess;
  facts->type = type == CU_MEMORYTYPE_HOST ? hipMemoryTypeHost : hipMemoryTypeDevice;
  error = ask(pointer, CU_POINTER_ATTRIBUTE_IS_MANAGED, &facts->isManaged);
  return (hipError_t)(error ? error : ask(pointer, CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, &facts->device));
}

hipError_t hipMemGetAddressRange(hipDeviceptr_t *base, size_t *bytes, hipDeviceptr_t pointer) {
  CUresult error = ask(pointer, CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, (void *)base);
  return (hipError_t)(error ? error : ask(pointer, CU_POINTER_ATTRIBUTE_RANGE_SIZE, bytes));
}

FRONT(hipMemcpyAsync, (void *dst, const void *src, size_t bytes, hipMemcpyKind kind, hipStream_t stream),
      NEED(kind == hipMemcpyDefault, "to infer the direction",
           cuMemcpyAsync(ADDRESS(dst), ADDRESS(src), bytes, (CUstream)stream)))

hipError_t hipMemcpy3DAsync(const struct hipMemcpy3DParms *box, hipStream_t stream) {
  const CUDA_MEMCPY3D copy = {.srcDevice = ADDRESS(box->srcPtr.ptr),
                              .srcPitch = box->srcPtr.pitch,
                              .srcHeight = box->srcPtr.ysize,
                              .dstDevice = ADDRESS(box->dstPtr.ptr),
                              .dstPitch = box->dstPtr.pitch,
                              .dstHeight = box->dstPtr.ysize,
                              .WidthInBytes = box->extent.width,
                              .Height = box->extent.height,
                              .Depth = box->extent.depth};
  return (hipError_t)NEED(box->kind == hipMemcpyDefault, "to infer the direction",
                          cuMemcpy3DAsync(&copy, (CUstream)stream));
}

FRONT(hipMemsetD8Async, (hipDeviceptr_t dst, unsigned char value, size_t count, hipStream_t stream),
      cuMemsetD8Async(ADDRESS(dst), value, count, (CUstream)stream))
FRONT(hipMemsetD16Async, (hipDeviceptr_t dst, unsigned short value, size_t count, hipStream_t stream),
      cuMemsetD16Async(ADDRESS(dst), value, count, (CUstream)stream))
FRONT(hipMemsetD32Async, (hipDeviceptr_t dst, int value, size_t count, hipStream_t stream),
      cuMemsetD32Async(ADDRESS(dst), (unsigned)value, count, (CUstream)stream))
FRONT(hipStreamAttachMemAsync, (hipStream_t stream, void *pointer, size_t bytes, unsigned flags),
      cuStreamAttachMemAsync((CUstream)stream, ADDRESS(pointer), bytes, flags))
FRONT(hipMemPrefetchAsync, (const void *pointer, size_t bytes, int device, hipStream_t stream),
      cuMemPrefetchAsync(ADDRESS(pointer), bytes, device, (CUstream)stream))
FRONT(hipMemAdvise, (const void *pointer, size_t bytes, hipMemoryAdvise advice, int device),
      cuMemAdvise(ADDRESS(pointer), bytes, (CUmem_advise)advice, device))
FRONT(hipIpcGetMemHandle, (hipIpcMemHandle_t * handle, void *pointer),
      cuIpcGetMemHandle((CUipcMemHandle *)handle, ADDRESS(pointer)))
FRONT(hipIpcCloseMemHandle, (void *pointer), cuIpcCloseMemHandle(ADDRESS(pointer)))

hipError_t hipIpcOpenMemHandle(void **pointer, hipIpcMemHandle_t handle, unsigned flags) {
  CUipcMemHandle same;
  memcpy(&same, &handle, sizeof same);
  return (hipError_t)cuIpcOpenMemHandle((CUdeviceptr *)pointer, same, flags);
}

/* ---- Streams and events ----
 *
 * There is no stream capture, which in HIP 6 does not survive an allocation and misses cooperative launches. A plugin
 * that asked for it would not start. */

FRONT(hipStreamCreateWithFlags, (hipStream_t * stream, unsigned flags), cuStreamCreate((CUstream *)stream, flags))
FRONT(hipStreamDestroy, (hipStream_t stream), cuStreamDestroy((CUstream)stream))
FRONT(hipStreamSynchronize, (hipStream_t stream), cuStreamSynchronize((CUstream)stream))
FRONT(hipStreamQuery, (hipStream_t stream), cuStreamQuery((CUstream)stream))
FRONT(hipStreamGetDevice, (hipStream_t stream, hipDevice_t *device), *device = ((const fake_object *)stream)->device,
      hipSuccess)
FRONT(hipStreamWaitEvent, (hipStream_t stream, hipEvent_t event, unsigned flags),
      cuStreamWaitEvent((CUstream)stream, (CUevent)event, flags))
FRONT(hipLaunchHostFunc, (hipStream_t stream, hipHostFn_t function, void *context),
      cuLaunchHostFunc((CUstream)stream, function, context))
FRONT(hipEventCreateWithFlags, (hipEvent_t * event, unsigned flags), cuEventCreate((CUevent *)event, flags))
FRONT(hipEventDestroy, (hipEvent_t event), cuEventDestroy((CUevent)event))
FRONT(hipEventRecord, (hipEvent_t event, hipStream_t stream), cuEventRecord((CUevent)event, (CUstream)stream))
FRONT(hipEventSynchronize, (hipEvent_t event), cuEventSynchronize((CUevent)event))
FRONT(hipEventQuery, (hipEvent_t event), cuEventQuery((CUevent)event))
FRONT(hipEventElapsedTime, (float *milliseconds, hipEvent_t start, hipEvent_t stop),
      cuEventElapsedTime(milliseconds, (CUevent)start, (CUevent)stop))

/* ---- Modules ---- */

/* The first part of a bundle stands for the device's own. */
static const void *unbundled(const char *image) {
  static const char magic[] = "__CLANG_OFFLOAD_BUNDLE__";
  if (strncmp(image, magic, strlen(magic)) != 0) return image;
  uint64_t count_and_offset[2];
  memcpy(count_and_offset, image + strlen(magic), sizeof count_and_offset);
  return image + count_and_offset[1];
}

hipError_t hipModuleLoadData(hipModule_t *module, const void *image) {
  CUresult error = cuModuleLoadData((CUmodule *)module, unbundled(image));
  const fake_object *loaded = (const fake_object *)*module;
  tn_elf object;
  tn_elf_symbol symbol;
  if (error || !tn_elf_open(&object, loaded->data, loaded->bytes)) return (hipError_t)error;
  for (size_t i = 0; i < object.symbol_count; i++) {
    if (!tn_elf_symbol_at(&object, i, &symbol) || !strstr(symbol.name, "clock_kilohertz")) continue;
    memcpy(&fake_hip.module_kilohertz, tn_elf_symbol_data(&object, &symbol), sizeof(int));
  }
  return hipSuccess;
}

FRONT(hipModuleUnload, (hipModule_t module), cuModuleUnload((CUmodule)module))
FRONT(hipModuleGetGlobal, (hipDeviceptr_t * pointer, size_t *bytes, hipModule_t module, const char *name),
      cuModuleGetGlobal((CUdeviceptr *)pointer, bytes, (CUmodule)module, name))

/* No kernel needs to opt in to its shared memory. */
hipError_t hipModuleGetFunction(hipFunction_t *kernel, hipModule_t module, const char *name) {
  CUresult error = cuModuleGetFunction((CUfunction *)kernel, (CUmodule)module, name);
  if (!error) ((fake_object *)*kernel)->dynamic_shared_bytes = FAKE_HIP_SHARED_BYTES - FAKE_STATIC_SHARED_BYTES;
  return (hipError_t)error;
}

FRONT(hipFuncGetAttribute, (int *value, hipFunction_attribute attribute, hipFunction_t kernel),
      cuFuncGetAttribute(value, (CUfunction_attribute)attribute, (CUfunction)kernel))
FRONT(hipModuleOccupancyMaxActiveBlocksPerMultiprocessor,
      (int *blocks, hipFunction_t kernel, int threads, size_t shared_bytes),
      cuOccupancyMaxActiveBlocksPerMultiprocessor(blocks, (CUfunction)kernel, threads, shared_bytes))
FRONT(hipModuleOccupancyMaxPotentialBlockSize,
      (int *blocks, int *threads, hipFunction_t kernel, size_t shared_bytes, int limit),
      cuOccupancyMaxPotentialBlockSize(blocks, threads, (CUfunction)kernel, NULL, shared_bytes, limit))

#define SHAPE_PARAMETERS                                                                                   \
  unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned block_x, unsigned block_y, unsigned block_z, \
      unsigned shared_bytes
#define SHAPE grid_x, grid_y, grid_z, block_x, block_y, block_z, shared_bytes
FRONT(hipModuleLaunchKernel, (hipFunction_t kernel, SHAPE_PARAMETERS, hipStream_t stream, void **values, void **extra),
      NEED(((const fake_object *)kernel)->device == current_device && (uint64_t)grid_x * block_x <= UINT32_MAX,
           "the kernel's own device, and fewer than 2^32 threads",
           cuLaunchKernel((CUfunction)kernel, SHAPE, (CUstream)stream, values, extra)))
FRONT(hipModuleLaunchCooperativeKernel, (hipFunction_t kernel, SHAPE_PARAMETERS, hipStream_t stream, void **values),
      cuLaunchCooperativeKernel((CUfunction)kernel, SHAPE, (CUstream)stream, values))
/* NOLINTEND(readability-inconsistent-declaration-parameter-name,bugprone-macro-parentheses) */
