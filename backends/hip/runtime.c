/* Opens the HIP runtime, and describes it to the code in backends/gpu. */
#include "backends/hip/adapters.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#define LIBRARY "libamdhip64.so"
#define DEVICE_FILE "/dev/kfd"

enum { VERSIONS_PER_MAJOR = 10000000, VERSIONS_PER_MINOR = 100000, FIRST_CHECKED = 6, LAST_CHECKED = 7 };

/* Those that are not checked are opened only to be named. */
static const char *const library_names[] = {LIBRARY ".7", LIBRARY ".6", LIBRARY ".8", LIBRARY ".5", LIBRARY, NULL};

/* The header must declare the name. Where adapters.c replaces a call, this is its name in messages. */
#define CALL(field, name) \
  { #name, offsetof(tn_gpu_calls, field) + 0 * sizeof(&(name)) }
static const tn_symbol symbols[] = {
    CALL(error_name, hipDrvGetErrorName),
    CALL(error_text, hipDrvGetErrorString),
    CALL(device_count, hipGetDeviceCount),
    CALL(device_get, hipDeviceGet),
    CALL(device_name, hipDeviceGetName),
    CALL(device_bytes, hipDeviceTotalMem),
    CALL(device_attribute, hipDeviceGetAttribute),
    CALL(context_get, hipGetDevice),
    CALL(context_set, hipSetDevice),
    CALL(memory_info, hipMemGetInfo),
    CALL(device_alloc, hipMalloc),
    CALL(shareable_alloc, hipExtMallocWithFlags),
    CALL(managed_alloc, hipMallocManaged),
    CALL(device_free, hipFree),
    CALL(pinned_alloc, hipHostMalloc),
    CALL(pinned_free, hipHostFree),
    CALL(pin, hipHostRegister),
    CALL(unpin, hipHostUnregister),
    CALL(locate, hipPointerGetAttributes),
    CALL(copy, hipMemcpyAsync),
    CALL(copy_strided, hipMemcpy3DAsync),
    CALL(fill_8, hipMemsetD8Async),
    CALL(fill_16, hipMemsetD16Async),
    CALL(fill_32, hipMemsetD32Async),
    CALL(attach, hipStreamAttachMemAsync),
    CALL(prefetch, hipMemPrefetchAsync),
    CALL(advise, hipMemAdvise),
    CALL(ipc_export, hipIpcGetMemHandle),
    CALL(ipc_import, hipIpcOpenMemHandle),
    CALL(ipc_close, hipIpcCloseMemHandle),
    CALL(peer_possible, hipDeviceCanAccessPeer),
    CALL(peer_enable, hipDeviceEnablePeerAccess),
    CALL(stream_create, hipStreamCreateWithFlags),
    CALL(stream_destroy, hipStreamDestroy),
    CALL(stream_sync, hipStreamSynchronize),
    CALL(stream_query, hipStreamQuery),
    CALL(stream_wait, hipStreamWaitEvent),
    CALL(stream_call, hipLaunchHostFunc),
    CALL(event_create, hipEventCreateWithFlags),
    CALL(event_destroy, hipEventDestroy),
    CALL(event_record, hipEventRecord),
    CALL(event_sync, hipEventSynchronize),
    CALL(event_query, hipEventQuery),
    CALL(event_elapsed, hipEventElapsedTime),
    CALL(module_load, hipModuleLoadData),
    CALL(module_unload, hipModuleUnload),
    CALL(module_kernel, hipModuleGetFunction),
    CALL(module_variable, hipModuleGetGlobal),
    CALL(kernel_attribute, hipFuncGetAttribute),
    CALL(kernel_blocks_per_unit, hipModuleOccupancyMaxActiveBlocksPerMultiprocessor),
    CALL(kernel_good_block, hipModuleOccupancyMaxPotentialBlockSize),
    CALL(launch, hipModuleLaunchKernel),
    CALL(launch_cooperative, hipModuleLaunchCooperativeKernel),
    {NULL, 0},
};

#define OWN_CALL(name) {#name, offsetof(tn_hip_calls, name)},
static const tn_symbol own_symbols[] = {TN_HIP_OWN_CALLS(OWN_CALL){NULL, 0}};

static const int attributes[TN_GPU_ATTRIBUTE_COUNT] = {
    [TN_GPU_WARP_SIZE] = hipDeviceAttributeWarpSize,
    [TN_GPU_BLOCK_THREADS] = hipDeviceAttributeMaxThreadsPerBlock,
    [TN_GPU_COMPUTE_UNITS] = hipDeviceAttributeMultiprocessorCount,
    [TN_GPU_SHARED_BYTES] = hipDeviceAttributeMaxSharedMemoryPerBlock,
    [TN_GPU_GRID_X] = hipDeviceAttributeMaxGridDimX,
    [TN_GPU_GRID_Y] = hipDeviceAttributeMaxGridDimY,
    [TN_GPU_GRID_Z] = hipDeviceAttributeMaxGridDimZ,
    [TN_GPU_BLOCK_X] = hipDeviceAttributeMaxBlockDimX,
    [TN_GPU_BLOCK_Y] = hipDeviceAttributeMaxBlockDimY,
    [TN_GPU_BLOCK_Z] = hipDeviceAttributeMaxBlockDimZ,
    [TN_GPU_PITCH_BYTES] = hipDeviceAttributeMaxPitch,
    [TN_GPU_MANAGED] = hipDeviceAttributeManagedMemory,
    [TN_GPU_CONCURRENT_MANAGED] = hipDeviceAttributeConcurrentManagedAccess,
    [TN_GPU_COOPERATIVE] = hipDeviceAttributeCooperativeLaunch,
    [TN_GPU_MAJOR] = hipDeviceAttributeComputeCapabilityMajor,
    [TN_GPU_MINOR] = hipDeviceAttributeComputeCapabilityMinor,
};

static tenon_status classify(int error, const char **advice) {
  switch (error) {
    case hipErrorOutOfMemory: return TENON_ERR_NO_MEMORY;
    case hipErrorNotFound: return TENON_ERR_NOT_FOUND;
    case hipErrorNotSupported: return TENON_ERR_UNSUPPORTED;
    case hipErrorInvalidConfiguration:
      *advice = "nothing ran: a grid has fewer than 2^32 threads along each axis, so use a grid-stride loop";
      return TENON_ERR_LAUNCH;
    case hipErrorLaunchOutOfResources:
    case hipErrorCooperativeLaunchTooLarge: *advice = "nothing ran: try another grid or block"; return TENON_ERR_LAUNCH;
    case hipErrorIllegalAddress:
    case hipErrorLaunchTimeOut:
    case hipErrorAssert:
    case hipErrorLaunchFailure:
    case hipErrorECCNotCorrectable:
      *advice = "work on the device went wrong, and this process cannot use it again; rocgdb finds the line";
      return TENON_ERR_FAULT;
    case hipErrorInvalidImage:
    case hipErrorNoBinaryForGpu:
      *advice = "the code is for another GPU, or from a newer ROCm than the runtime";
      return TENON_ERR_BACKEND;
    default: return TENON_ERR_BACKEND;
  }
}

static tn_gpu_driver driver = {.name = "HIP", .symbols = symbols, .attributes = attributes, .classify = classify};
static atomic_bool started;
static pthread_mutex_t start_lock = PTHREAD_MUTEX_INITIALIZER;

/* The thread that held the lock is not in the child. */
static void note_fork(void) {
  driver.inherited = driver.start_count > 0;
  pthread_mutex_init(&start_lock, NULL);
}

static void prepare(void) {
  driver.services = tn_hip_services;
  pthread_atfork(NULL, NULL, note_fork);
}

/* Loading the runtime takes long, and one that is broken should not stop a machine that has no use for it. WSL has a
 * device file of its own. */
static bool may_have_gpu(void) { return access(DEVICE_FILE, F_OK) == 0 || access("/dev/dxg", F_OK) == 0; }

/* One that the application has loaded comes first: a process should hold one runtime. */
static tenon_status find_library(const tenon_settings *settings, tn_search *found, const char **name) {
  for (const char *const *loaded = library_names; *loaded; loaded++) {
    *name = *loaded;
    if (dlopen(*loaded, RTLD_NOW | RTLD_LOCAL | RTLD_NOLOAD)) return TENON_OK;
  }
  tn_text tried = {0};
  found->names = library_names;
  found->tried = &tried;
  tenon_status status = TENON_OK;
  if (!tn_hip_search(settings, found)) {
    status = tn_hip_fail(
        TENON_ERR_NO_DEVICE,
        "no " LIBRARY
        " under %s; to use an AMD GPU, install ROCm, and name its folder in ROCM_PATH or as `rocm` in [hip]",
        tn_text_string(&tried));
  } else if (!may_have_gpu()) {
    status = tn_hip_fail(TENON_ERR_NO_DEVICE,
                         "there is no " DEVICE_FILE
                         "; to use an AMD GPU, install its driver, or start the container with the GPU passed in");
  }
  *name = found->library;
  found->tried = NULL;
  tn_text_free(&tried);
  return status;
}

/* These two calls are the same in every version. The runtime tells its version only if it has a device. */
static tenon_status check_version(void *library, const char *name) {
  static const tn_symbol first_symbols[] = {OWN_CALL(hipInit) OWN_CALL(hipRuntimeGetVersion){NULL, 0}};
  const char *missing = tn_symbols_bind(library, first_symbols, &tn_hip);
  if (missing) return tn_hip_fail(TENON_ERR_BACKEND, "%s has no %s; reinstall ROCm", name, missing);

  hipError_t error = tn_hip.hipInit(0);
  if (error == hipErrorNoDevice || error == hipErrorInvalidDevice) {
    return tn_hip_fail(
        TENON_ERR_NO_DEVICE,
        "the HIP runtime shows no device; see rocminfo, HIP_VISIBLE_DEVICES and the permissions of " DEVICE_FILE);
  }
  int version = 0;
  if (!error) error = tn_hip.hipRuntimeGetVersion(&version);
  if (error) return tn_hip_fail(TENON_ERR_BACKEND, "%s does not start: HIP error %d; see rocminfo", name, (int)error);
  const int major = version / VERSIONS_PER_MAJOR;
  if (major >= FIRST_CHECKED && major <= LAST_CHECKED) return TENON_OK;
  return tn_hip_fail(TENON_ERR_BACKEND,
                     "%s is HIP %d.%d, and Tenon knows the structures of HIP %d and %d only; name such a ROCm in "
                     "ROCM_PATH or as `rocm` in [hip]",
                     name, major, version % VERSIONS_PER_MAJOR / VERSIONS_PER_MINOR, FIRST_CHECKED, LAST_CHECKED);
}

static tenon_status open_library(const char *name) {
  void *library = dlopen(name, RTLD_NOW | RTLD_LOCAL);
  if (!library)
    return tn_hip_fail(TENON_ERR_BACKEND, "%s is there but does not load (%s); reinstall ROCm", name, dlerror());
  tenon_status status = check_version(library, name);
  if (status != TENON_OK) return status;

  const char *missing = tn_symbols_bind(library, symbols, &driver.calls);
  if (!missing) missing = tn_symbols_bind(library, own_symbols, &tn_hip);
  if (missing) return tn_hip_fail(TENON_ERR_BACKEND, "%s has no %s; reinstall ROCm", name, missing);
  tn_hip_adapt(&driver.calls);
  started = true;
  return TENON_OK;
}

static tenon_status start(const tenon_settings *settings) {
  tn_search *found = calloc(1, sizeof *found);
  if (!found) return tn_hip_out_of_memory();
  const char *name = NULL;
  tenon_status status = find_library(settings, found, &name);
  if (status == TENON_OK) {
    driver.start_count++;
    status = open_library(name);
    if (status != TENON_OK) driver.start_count--;
  }
  free(found);
  return status;
}

tenon_status tn_hip_start_runtime(const tenon_settings *settings, const tn_gpu_driver **driver_out) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, prepare);
  *driver_out = &driver;
  if (driver.inherited) return tn_gpu_fail_inherited(&driver);
  if (started) return TENON_OK;
  pthread_mutex_lock(&start_lock);
  tenon_status status = started ? TENON_OK : start(settings);
  pthread_mutex_unlock(&start_lock);
  return status;
}
