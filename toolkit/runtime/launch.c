/* Launching kernels. Once a kernel is loaded, this path takes no lock and allocates nothing. */
#include "toolkit/runtime/internal.h"

enum {
  MOST_BLOCK_THREADS = 1024,
  MOST_BLOCK_Z = 64,
  MOST_GRID_YZ = 65535,
  BLOCK_REGISTERS = 65536,
  MOST_NESTED_LAUNCHES = 16 /* the arguments of a launch may call a function that launches */
};

typedef struct {
  dim3 grid, block;
  size_t shared_bytes;
  cudaStream_t stream;
} configuration;

static _Thread_local struct {
  size_t count;
  configuration items[MOST_NESTED_LAUNCHES];
} pushed;

unsigned __cudaPushCallConfiguration_ptsz(dim3 grid, dim3 block, size_t sharedBytes, cudaStream_t stream);
cudaError_t __cudaPopCallConfiguration(dim3 *grid, dim3 *block, size_t *sharedBytes, cudaStream_t *stream);

unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t sharedBytes, cudaStream_t stream) {
  if (pushed.count == MOST_NESTED_LAUNCHES) return tn_result(cudaErrorInvalidConfiguration);
  pushed.items[pushed.count++] = (configuration){grid, block, sharedBytes, stream};
  return cudaSuccess;
}

unsigned __cudaPushCallConfiguration_ptsz(dim3 grid, dim3 block, size_t sharedBytes, cudaStream_t stream) {
  return __cudaPushCallConfiguration(grid, block, sharedBytes, stream ? stream : cudaStreamPerThread);
}

/* The caller ignores a failure, and then launches an empty grid, which is refused. */
cudaError_t __cudaPopCallConfiguration(dim3 *grid, dim3 *block, size_t *sharedBytes, cudaStream_t *stream) {
  const bool is_missing = !pushed.count;
  const configuration top = is_missing ? (configuration){0} : pushed.items[--pushed.count];
  *grid = top.grid;
  *block = top.block;
  *sharedBytes = top.shared_bytes;
  *stream = top.stream;
  return is_missing ? tn_result(cudaErrorMissingConfiguration) : cudaSuccess;
}

static cudaError_t check_shape(const tn_loaded *loaded, dim3 grid, dim3 block, size_t shared_bytes) {
  const size_t block_threads = (size_t)block.x * block.y * block.z;
  if (grid.x - 1 >= INT_MAX || grid.y - 1 >= MOST_GRID_YZ || grid.z - 1 >= MOST_GRID_YZ ||
      block.x - 1 >= MOST_BLOCK_THREADS || block.y - 1 >= MOST_BLOCK_THREADS || block.z - 1 >= MOST_BLOCK_Z ||
      block_threads > MOST_BLOCK_THREADS) {
    return cudaErrorInvalidValue;
  }
  if (block_threads > loaded->info.max_block_threads) {
    return block_threads * loaded->info.register_count > BLOCK_REGISTERS ? cudaErrorLaunchOutOfResources
                                                                         : cudaErrorInvalidValue;
  }
  return shared_bytes <= loaded->allowed_shared_bytes ? cudaSuccess : cudaErrorInvalidValue;
}

cudaError_t tn_work_launch(tn_device *device, const void *function, dim3 grid, dim3 block, size_t shared_bytes,
                           void **values, tn_work *work) {
  tn_launch *launch = &work->launch;
  work->type = cudaGraphNodeTypeKernel;
  work->device = device;
  launch->kernel = tn_kernel_find(function);
  TN_TRY(tn_kernel_load(launch->kernel, device, &launch->loaded));
  TN_TRY(check_shape(launch->loaded, grid, block, shared_bytes));
  TN_VALID(values || !launch->loaded->info.parameter_count);
  launch->shape = (tenon_shape){
      .grid = {grid.x, grid.y, grid.z}, .block = {block.x, block.y, block.z}, .shared_bytes = shared_bytes};
  launch->values = values;
  return cudaSuccess;
}

static cudaError_t make_cooperative(tn_work *work) {
  tenon_shape *shape = &work->launch.shape;
  const size_t block_threads = shape->block.x * shape->block.y * shape->block.z;
  size_t most = 0;
  TN_TRY(tn_check(work->device, tenon_kernel_max_cooperative_blocks(work->launch.loaded->found, block_threads,
                                                                    shape->shared_bytes, &most)));
  shape->flags = TENON_COOPERATIVE;
  return shape->grid.x * shape->grid.y * shape->grid.z <= most ? cudaSuccess : cudaErrorCooperativeLaunchTooLarge;
}

static cudaError_t launch(const void *function, configuration how, void **values, bool is_cooperative) {
  tn_stream *stream = NULL;
  tn_work work;
  TN_TRY(tn_stream_find(how.stream, &stream));
  TN_TRY(tn_work_launch(stream->device, function, how.grid, how.block, how.shared_bytes, values, &work));
  if (is_cooperative) TN_TRY(make_cooperative(&work));
  return tn_submit(stream, &work);
}

static cudaError_t check_attribute(const cudaLaunchAttribute *attribute) {
  const cudaLaunchAttributeValue *value = &attribute->val;
  if (attribute->id != cudaLaunchAttributeClusterDimension ||
      (size_t)value->clusterDim.x * value->clusterDim.y * value->clusterDim.z <= 1) {
    return attribute->id == cudaLaunchAttributeDeviceUpdatableKernelNode ? cudaErrorNotSupported : cudaSuccess;
  }
  tn_complain(
      "cudaLaunchKernelEx: clusters of blocks need compute capability 9.0, and kernels are compiled for 8.9 at most");
  return cudaErrorInvalidClusterSize;
}

/* An event that may come before the kernel's end is recorded after it. */
static cudaError_t record_events(const cudaLaunchConfig_t *config, cudaStream_t stream) {
  for (unsigned i = 0; i < config->numAttrs; i++) {
    const cudaLaunchAttribute *attribute = &config->attrs[i];
    if (attribute->id == cudaLaunchAttributeProgrammaticEvent)
      TN_TRY(cudaEventRecord(attribute->val.programmaticEvent.event, stream));
    if (attribute->id == cudaLaunchAttributeLaunchCompletionEvent)
      TN_TRY(cudaEventRecord(attribute->val.launchCompletionEvent.event, stream));
  }
  return cudaSuccess;
}

/* The other attributes are hints, or allow an overlap without promising one. */
static cudaError_t launch_configured(const cudaLaunchConfig_t *config, const void *function, void **values,
                                     cudaStream_t fallback) {
  TN_VALID(config && (config->attrs || !config->numAttrs));
  bool is_cooperative = false;
  for (unsigned i = 0; i < config->numAttrs; i++) {
    TN_TRY(check_attribute(&config->attrs[i]));
    if (config->attrs[i].id == cudaLaunchAttributeCooperative) is_cooperative = config->attrs[i].val.cooperative;
  }
  const configuration how = {config->gridDim, config->blockDim, config->dynamicSmemBytes,
                             config->stream ? config->stream : fallback};
  TN_TRY(launch(function, how, values, is_cooperative));
  return record_events(config, how.stream);
}

/* clang-format off */
TN_DEFINE_BY_STREAM(cudaLaunchKernel,
                    (const void *function, dim3 grid, dim3 block, void **args, size_t sharedBytes, cudaStream_t stream),
                    launch(function, (configuration){grid, block, sharedBytes, TN_STREAM(stream)}, args, false))
TN_DEFINE_BY_STREAM(cudaLaunchCooperativeKernel,
                    (const void *function, dim3 grid, dim3 block, void **args, size_t sharedBytes, cudaStream_t stream),
                    launch(function, (configuration){grid, block, sharedBytes, TN_STREAM(stream)}, args, true))
TN_DEFINE_BY_STREAM(cudaLaunchKernelExC, (const cudaLaunchConfig_t *config, const void *function, void **args),
                    launch_configured(config, function, args, TN_DEFAULT))
