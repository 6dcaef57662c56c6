/* The HIP plugin's entry, and its table. */
#include <stdio.h>
#include <string.h>

#include "backends/gpu/entries.h"
#include "backends/gpu/rtc.h"
#include "backends/hip/adapters.h"
#include "support/embedded.h"
#include "support/sizes.h"

extern const tn_embedded tn_hip_dialect;

enum { TYPE_ROCM = 10, TYPE_ROCM_HOST = 11 }; /* as Arrow and DLPack number them; they have none for managed memory */
enum { WARP_THREADS = 32 };                   /* what kernels see, however wide a wave is */
enum { MOST_BLOCK_Z = 64, MOST_GRID_Y = 65535 }; /* as on the other backends, so that a shape is good on all or none */

static const tenon_setting settings_table[] = {
    {.name = "rocm",
     .type = TENON_SETTING_PATH,
     .flags = TENON_SETTING_TRUSTED,
     .fallback = "",
     .help = "the folder of the ROCm whose runtime and hipRTC are used; empty to search for one"},
    TN_HELPER_SETTING,
    {.name = NULL}};

static tenon_status device_count(const tenon_settings *settings, int *count) {
  const tn_gpu_driver *driver = NULL;
  tenon_status status = tn_hip_start_runtime(settings, &driver);
  return status == TENON_OK ? tn_gpu_device_count(driver, count) : status;
}

/* The name goes on with features, "gfx90a:sramecc+:xnack-". Code that is compiled without them suits any. */
static tenon_status name_target(const tn_gpu_driver *driver, int index, tenon_device_traits *traits) {
  hipDeviceProp_t properties;
  hipError_t error = tn_hip.hipGetDevicePropertiesR0600(&properties, index);
  if (error) return tn_gpu_fail(driver, "hipGetDeviceProperties", (int)error);
  snprintf(traits->target, sizeof traits->target, "%.*s", (int)strcspn(properties.gcnArchName, ":"),
           properties.gcnArchName);
  return TENON_OK;
}

static tenon_status device_open(const tenon_settings *settings, int index, tenon_device_traits *traits,
                                void **device_out) {
  const tn_gpu_driver *driver = NULL;
  tn_gpu_device *device = NULL;
  tenon_status status = tn_hip_start_runtime(settings, &driver);
  if (status == TENON_OK) status = name_target(driver, index, traits);
  if (status == TENON_OK) status = tn_gpu_device_open(driver, index, traits, &device);
  if (status != TENON_OK) return status;

  traits->warp_size = WARP_THREADS;
  traits->max_block.z = tn_smaller(traits->max_block.z, MOST_BLOCK_Z);
  traits->max_grid.y = tn_smaller(traits->max_grid.y, MOST_GRID_Y);
  traits->max_grid.z = tn_smaller(traits->max_grid.z, MOST_GRID_Y);
  traits->device_type = traits->managed_type = TYPE_ROCM;
  traits->pinned_type = TYPE_ROCM_HOST;
  *device_out = device;
  return TENON_OK;
}

static tenon_status stream_wrap(void *device_handle, void *handle, void **stream_out) {
  const tn_gpu_device *device = device_handle;
  if (device->driver->inherited) return tn_gpu_fail_inherited(device->driver);
  if (handle == hipStreamPerThread) {
    return tn_hip_fail(TENON_ERR_INVALID, "hipStreamPerThread is another stream on each thread; wrap a real one");
  }
  hipDevice_t owner = device->ordinal;
  hipError_t error = handle ? tn_hip.hipStreamGetDevice(handle, &owner) : hipSuccess;
  if (error) return tn_gpu_fail(device->driver, "hipStreamGetDevice", (int)error);
  if (owner == device->ordinal) return tn_gpu_stream_borrow(device, handle, stream_out);
  return tn_hip_fail(TENON_ERR_INVALID,
                     "the stream %p is of hip:%d, not of hip:%d; open the device that it was made on", handle, owner,
                     device->ordinal);
}

/* A graph is core's list, which has no other way to copy when it is replayed. So every job is taken: a plane at a time
 * where the runtime refuses the strides, and then a row at a time. */
static tenon_status copy_strided(void *stream, const tenon_strided_job *job) {
  if (job->planes == 1 && job->rows == 1) return tn_gpu_copy(stream, job->dst, job->src, job->row_bytes);
  tenon_status status = tn_gpu_copy_strided(stream, job);
  if (status != TENON_ERR_UNSUPPORTED) return status;

  const bool by_planes = job->planes > 1;
  tenon_strided_job part = *job;
  part.planes = 1;
  if (!by_planes) part.rows = 1;
  status = TENON_OK;
  for (size_t i = 0; i < (by_planes ? job->planes : job->rows) && status == TENON_OK; i++) {
    part.dst = (char *)job->dst + i * (by_planes ? job->dst_plane_stride : job->dst_row_stride);
    part.src = (const char *)job->src + i * (by_planes ? job->src_plane_stride : job->src_row_stride);
    status = copy_strided(stream, &part);
  }
  return status;
}

/* There are no entries for graphs, so core replays a list. HIP 6 invalidates a capture when any thread allocates, and
 * runs a cooperative launch at once in place of capturing it. HIP 7.0 captures no host function. */
const tenon_backend *tenon_backend_entry(const tenon_services *services) {
  static tenon_backend table = {.size = sizeof table,
                                .abi = TENON_BACKEND_ABI,
                                .settings = settings_table,
                                .experimental = "the HIP backend has not run on AMD hardware",
                                .device_count = device_count,
                                .device_open = device_open,
                                .compiler_describe = tn_hip_compiler_describe,
                                .compile = tn_hip_compile,
                                .module_load = tn_hip_module_load,
                                .stream_wrap = stream_wrap,
                                .image_load = tn_hip_image_load,
                                .copy_strided = copy_strided,
                                TN_GPU_ENTRIES};
  tn_hip_services = services;
  table.build_id = tn_hip_dialect.digest;
  return &table;
}
