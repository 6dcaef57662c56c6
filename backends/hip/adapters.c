/* Gives HIP's calls the shape of the CUDA driver's, where they differ. */
#include "backends/hip/adapters.h"

/* What backends/gpu passes straight through. */
#define SAME(name, value) _Static_assert((name) == (value), #name " differs from CUDA's")
/* NOLINTBEGIN(readability-magic-numbers) */
SAME((int)hipErrorInvalidValue, TN_GPU_INVALID_VALUE);
SAME((int)hipErrorOutOfMemory, TN_GPU_OUT_OF_MEMORY);
SAME((int)hipErrorNotReady, TN_GPU_NOT_READY);
SAME(hipErrorPeerAccessUnsupported, 217);
SAME(hipErrorPeerAccessAlreadyEnabled, 704);
SAME(hipCpuDeviceId, TN_GPU_HOST);
SAME(sizeof(hipIpcMemHandle_t), sizeof(tn_gpu_ipc_handle));
SAME(hipIpcMemLazyEnablePeerAccess, 1);
SAME(hipHostMallocPortable | hipHostMallocMapped, 3);
SAME(hipHostRegisterPortable | hipHostRegisterMapped, 3);
SAME(hipMemAttachGlobal, 1);
SAME(hipMemAttachHost, 2);
SAME(hipMemAttachSingle, 4);
SAME(hipMemAdviseSetReadMostly, 1);
SAME(hipMemAdviseSetPreferredLocation, 3);
SAME(hipMemAdviseUnsetAccessedBy, 6);
SAME(hipStreamNonBlocking, 1);
SAME(hipEventDisableTiming, 2);
SAME(HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, 0);
SAME(HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, 1);

/* HIP 6 and 7 agree on these, so a plugin that was built with the headers of one runs on the other. HIP 5 does not. */
#define AS_CHECKED(name, value) _Static_assert((name) == (value), #name " is not as in HIP 6 and 7")
AS_CHECKED(sizeof(hipDeviceProp_t), 1472);
AS_CHECKED(offsetof(hipDeviceProp_t, gcnArchName), 1160);
AS_CHECKED(sizeof(hipPointerAttribute_t), 32);
AS_CHECKED(sizeof(hipMemcpy3DParms), 160);
AS_CHECKED(hipMemoryTypeHost, 1);
AS_CHECKED(hipDeviceAttributeWarpSize, 87);
AS_CHECKED(hipDeviceAttributeWallClockRate, 10017);
/* NOLINTEND(readability-magic-numbers) */

/* HIP's contexts are deprecated: a thread has a current device. Its number, plus one, stands for a context. */
static void *context_of(int device) { return (void *)((intptr_t)device + 1); }
tn_hip_calls tn_hip;

static int device_of(void *context) { return (int)((intptr_t)context - 1); }

static int context_retain(void **context, int device) {
  *context = context_of(device);
  return hipSuccess;
}

static int context_release(int device) {
  (void)device;
  return hipSuccess;
}

static int context_get(void **context) {
  int device = 0;
  hipError_t error = tn_hip.hipGetDevice(&device);
  if (!error) *context = context_of(device);
  return (int)error;
}

static int context_set(void *context) { return (int)tn_hip.hipSetDevice(device_of(context)); }
static int peer_enable(void *context, unsigned flags) {
  return (int)tn_hip.hipDeviceEnablePeerAccess(device_of(context), flags);
}

/* Only fine-grained memory shows a running kernel's writes to others. */
static int shareable_alloc(void **pointer, size_t bytes) {
  return (int)tn_hip.hipExtMallocWithFlags(pointer, bytes, hipDeviceMallocFinegrained);
}
static int pinned_alloc(void **pointer, size_t bytes, unsigned flags) {
  return (int)tn_hip.hipHostMalloc(pointer, bytes, flags | hipHostMallocCoherent);
}

/* The device may see registered memory at another address, and a kernel that was given the host's would fault. */
static int pin(void *pointer, size_t bytes, unsigned flags) {
  hipError_t error = tn_hip.hipHostRegister(pointer, bytes, flags);
  if (error) return (int)error;
  void *seen = NULL;
  error = tn_hip.hipHostGetDevicePointer(&seen, pointer, 0);
  if (!error && seen == pointer) return hipSuccess;
  (void)tn_hip.hipHostUnregister(pointer);
  return (int)(error ? error : hipErrorNotSupported);
}

/* Ordinary memory is an error in some releases, and has the type "unregistered" in others. */
static int locate(const void *pointer, tenon_place *place) {
  *place = (tenon_place){.known = false};
  hipPointerAttribute_t facts = {.type = hipMemoryTypeUnregistered};
  hipError_t error = tn_hip.hipPointerGetAttributes(&facts, pointer);
  if (error == hipErrorInvalidValue) return hipSuccess;
  if (error || facts.type == hipMemoryTypeUnregistered) return (int)error;

  void *base = NULL;
  error = tn_hip.hipMemGetAddressRange(&base, &place->bytes, facts.devicePointer);
  place->known = !error;
  place->base = (void *)((uintptr_t)pointer - ((uintptr_t)facts.devicePointer - (uintptr_t)base));
  place->device_index = facts.device;
  place->kind = facts.type == hipMemoryTypeHost ? TENON_MEM_PINNED : TENON_MEM_DEVICE;
  if (facts.isManaged) place->kind = TENON_MEM_MANAGED;
  return (int)error;
}

static int copy(void *dst, const void *src, size_t bytes, void *stream) {
  return (int)tn_hip.hipMemcpyAsync(dst, src, bytes, hipMemcpyDefault, stream);
}

static hipPitchedPtr pitched(const tenon_strided_job *job, const void *pointer, size_t row_stride,
                             size_t plane_stride) {
  return (hipPitchedPtr){.ptr = (void *)(uintptr_t)pointer,
                         .pitch = row_stride,
                         .xsize = job->row_bytes,
                         .ysize = job->planes > 1 ? plane_stride / row_stride : job->rows};
}

static int copy_strided(const tenon_strided_job *job, void *stream) {
  const hipMemcpy3DParms box = {.srcPtr = pitched(job, job->src, job->src_row_stride, job->src_plane_stride),
                                .dstPtr = pitched(job, job->dst, job->dst_row_stride, job->dst_plane_stride),
                                .extent = {job->row_bytes, job->rows, job->planes},
                                .kind = hipMemcpyDefault};
  return (int)tn_hip.hipMemcpy3DAsync(&box, stream);
}

/* A kernel may use all the shared memory without opting in, and hipFuncSetAttribute takes no module's kernel. */
static int kernel_set_attribute(void *kernel, int attribute, int value) {
  (void)kernel, (void)attribute, (void)value;
  return hipSuccess;
}

static int kernel_good_block(int *blocks, int *block_threads, void *kernel, void *unused, size_t shared_bytes,
                             int limit) {
  (void)unused;
  return (int)tn_hip.hipModuleOccupancyMaxPotentialBlockSize(blocks, block_threads, kernel, shared_bytes, limit);
}

static bool fits(unsigned blocks, unsigned threads) { return (uint64_t)blocks * threads <= UINT32_MAX; }

/* The hardware counts threads, not blocks, in 32 bits. */
static int launch(void *kernel, unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned block_x, unsigned block_y,
                  unsigned block_z, unsigned shared_bytes, void *stream, void **values, void **extra) {
  if (!fits(grid_x, block_x) || !fits(grid_y, block_y) || !fits(grid_z, block_z)) return hipErrorInvalidConfiguration;
  return (int)tn_hip.hipModuleLaunchKernel(kernel, grid_x, grid_y, grid_z, block_x, block_y, block_z, shared_bytes,
                                           stream, values, extra);
}

void tn_hip_adapt(tn_gpu_calls *calls) {
  calls->context_retain = context_retain;
  calls->context_release = context_release;
  calls->context_get = context_get;
  calls->context_set = context_set;
  calls->peer_enable = peer_enable;
  calls->shareable_alloc = shareable_alloc;
  calls->pinned_alloc = pinned_alloc;
  calls->pin = pin;
  calls->locate = locate;
  calls->copy = copy;
  calls->copy_strided = copy_strided;
  calls->kernel_set_attribute = kernel_set_attribute;
  calls->kernel_good_block = kernel_good_block;
  calls->launch = launch;
}
