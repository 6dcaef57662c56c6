/* A kernel's attributes, and how many of its blocks fit on a device. */
#include "support/sizes.h"
#include "toolkit/runtime/internal.h"

enum {
  WARP_THREADS = 32,
  TYPICAL_REGISTERS = 32, /* for a backend that has none to count: programs divide by the number */
  MOST_CARVEOUT_PERCENT = 100
};

typedef struct {
  tn_device *device;
  tn_symbol *symbol;
  tn_loaded *loaded;
} kernel;

static cudaError_t find(const void *function, kernel *found) {
  TN_TRY(tn_device_current(&found->device));
  found->symbol = tn_kernel_find(function);
  return tn_kernel_load(found->symbol, found->device, &found->loaded);
}

static cudaError_t get_attributes(struct cudaFuncAttributes *attributes, const void *function) {
  kernel found;
  TN_VALID(attributes);
  TN_TRY(find(function, &found));
  const tenon_kernel_info *info = &found.loaded->info;
  *attributes = (struct cudaFuncAttributes){
      .sharedSizeBytes = info->static_shared_bytes,
      .constSizeBytes = info->constant_bytes,
      .localSizeBytes = info->local_bytes,
      .maxThreadsPerBlock = (int)info->max_block_threads,
      .numRegs = info->register_count ? (int)info->register_count : TYPICAL_REGISTERS,
      .ptxVersion = tn_kernel_architecture(found.symbol),
      .binaryVersion = 10 * tn_device_attribute(found.device, cudaDevAttrComputeCapabilityMajor) +
                       tn_device_attribute(found.device, cudaDevAttrComputeCapabilityMinor),
      .maxDynamicSharedSizeBytes = (int)found.loaded->allowed_shared_bytes,
      .preferredShmemCarveout = found.loaded->carveout};
  return cudaSuccess;
}

static cudaError_t set_attribute(const void *function, enum cudaFuncAttribute attribute, int value) {
  kernel found;
  TN_TRY(find(function, &found));
  if (attribute == cudaFuncAttributeMaxDynamicSharedMemorySize) {
    TN_VALID(value >= 0 && (size_t)value <= found.loaded->info.max_dynamic_shared_bytes);
    found.loaded->allowed_shared_bytes = (size_t)value;
    return cudaSuccess;
  }
  TN_VALID(attribute == cudaFuncAttributePreferredSharedMemoryCarveout);
  TN_VALID(value >= cudaSharedmemCarveoutDefault && value <= MOST_CARVEOUT_PERCENT);
  found.loaded->carveout = value;
  return cudaSuccess;
}

/* For a preference that CUDA too is free to pass over. */
static cudaError_t check_hint(const void *function, bool is_valid) {
  kernel found;
  TN_VALID(is_valid);
  return find(function, &found);
}

static cudaError_t get_name(const char **name, const void *function) {
  TN_VALID(name);
  const tn_symbol *symbol = tn_kernel_find(function);
  if (symbol) *name = tn_kernel_name(symbol);
  return symbol ? cudaSuccess : cudaErrorInvalidDeviceFunction;
}

/* Times the multiprocessors, this is a grid that a cooperative launch takes. On a GPU the two bounds change nothing. */
static cudaError_t count_active_blocks(const kernel *found, size_t block_threads, size_t shared_bytes, size_t *blocks) {
  tn_device *device = found->device;
  *blocks = 0;
  if (block_threads > found->loaded->info.max_block_threads || shared_bytes > found->loaded->allowed_shared_bytes)
    return cudaSuccess;
  TN_TRY(
      tn_check(device, tenon_kernel_max_cooperative_blocks(found->loaded->found, block_threads, shared_bytes, blocks)));
  *blocks /= tenon_device_describe(device->handle)->compute_units;
  const size_t all_shared_bytes = shared_bytes + found->loaded->info.static_shared_bytes;
  *blocks =
      tn_smaller(*blocks, (size_t)tn_device_attribute(device, cudaDevAttrMaxThreadsPerMultiProcessor) / block_threads);
  if (all_shared_bytes) {
    *blocks = tn_smaller(
        *blocks, (size_t)tn_device_attribute(device, cudaDevAttrMaxSharedMemoryPerMultiprocessor) / all_shared_bytes);
  }
  return cudaSuccess;
}

static cudaError_t get_active_blocks(int *blocks, const void *function, int block_threads, size_t shared_bytes,
                                     unsigned flags) {
  kernel found;
  size_t count = 0;
  TN_VALID(blocks && block_threads > 0 && flags <= cudaOccupancyDisableCachingOverride);
  TN_TRY(find(function, &found));
  TN_TRY(count_active_blocks(&found, (size_t)block_threads, shared_bytes, &count));
  *blocks = (int)count;
  return cudaSuccess;
}

/* By bisection: more shared memory never lets more blocks fit. */
static cudaError_t get_available_shared(size_t *shared_bytes, const void *function, int blocks, int block_threads) {
  kernel found;
  size_t count = 0;
  TN_VALID(shared_bytes && blocks > 0 && block_threads > 0);
  TN_TRY(find(function, &found));
  TN_TRY(count_active_blocks(&found, (size_t)block_threads, 0, &count));
  TN_VALID(count >= (size_t)blocks);
  size_t fits = 0;
  for (size_t too_much = found.loaded->allowed_shared_bytes + 1; too_much - fits > 1;) {
    const size_t middle = (fits + too_much) / 2;
    TN_TRY(count_active_blocks(&found, (size_t)block_threads, middle, &count));
    *(count >= (size_t)blocks ? &fits : &too_much) = middle;
  }
  *shared_bytes = fits;
  return cudaSuccess;
}

/* The largest size among those that keep the most threads resident: the limit, or a multiple of the warp below it. */
static cudaError_t find_best_block(int *grid_blocks, int *block_threads, const void *function,
                                   size_t (*shared_bytes)(int, void *), void *context, int limit) {
  kernel found;
  TN_VALID(grid_blocks && block_threads && shared_bytes && limit >= 0);
  TN_TRY(find(function, &found));
  const size_t most = tn_smaller(limit ? (size_t)limit : SIZE_MAX, found.loaded->info.max_block_threads);
  size_t best_blocks = 0;
  size_t best_threads = 0;
  for (size_t aligned = tn_round_up(most, WARP_THREADS); aligned; aligned -= WARP_THREADS) {
    const size_t threads = tn_smaller(aligned, most);
    size_t blocks = 0;
    TN_TRY(count_active_blocks(&found, threads, shared_bytes((int)threads, context), &blocks));
    if (blocks * threads <= best_blocks * best_threads) continue;
    best_blocks = blocks;
    best_threads = threads;
  }
  *grid_blocks = (int)(best_blocks * tenon_device_describe(found.device->handle)->compute_units);
  *block_threads = (int)best_threads;
  return cudaSuccess;
}

cudaError_t cudaFuncGetAttributes(struct cudaFuncAttributes *attributes, const void *function) {
  return tn_result(get_attributes(attributes, function));
}
cudaError_t cudaFuncSetAttribute(const void *function, enum cudaFuncAttribute attribute, int value) {
  return tn_result(set_attribute(function, attribute, value));
}
cudaError_t cudaFuncSetCacheConfig(const void *function, enum cudaFuncCache config) {
  return tn_result(check_hint(function, (unsigned)config <= cudaFuncCachePreferEqual));
}
cudaError_t cudaFuncSetSharedMemConfig(const void *function, enum cudaSharedMemConfig config) {
  return tn_result(check_hint(function, (unsigned)config <= cudaSharedMemBankSizeEightByte));
}
cudaError_t cudaFuncGetName(const char **name, const void *function) { return tn_result(get_name(name, function)); }

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *function, int blockThreads,
                                                          size_t sharedBytes) {
  return tn_result(get_active_blocks(blocks, function, blockThreads, sharedBytes, cudaOccupancyDefault));
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks, const void *function, int blockThreads,
                                                                   size_t sharedBytes, unsigned flags) {
  return tn_result(get_active_blocks(blocks, function, blockThreads, sharedBytes, flags));
}

cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t *sharedBytes, const void *function, int blocks,
                                                      int blockThreads) {
  return tn_result(get_available_shared(sharedBytes, function, blocks, blockThreads));
}

cudaError_t __tenonBestBlockSize(int *gridBlocks, int *blockThreads, const void *function,
                                 size_t (*sharedBytes)(int blockThreads, void *context), void *context, int limit,
                                 unsigned flags) {
  if (flags > cudaOccupancyDisableCachingOverride) return tn_result(cudaErrorInvalidValue);
  return tn_result(find_best_block(gridBlocks, blockThreads, function, sharedBytes, context, limit));
}
