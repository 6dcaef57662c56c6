/* Making shapes, and checking them against a device's and a kernel's limits. */
#include "core/kernel/shape.h"

/* A block of no threads is for the launch to refuse. */
static size_t blocks_to_cover(size_t n, size_t block_threads) {
  return block_threads ? n / block_threads + (n % block_threads != 0) : n;
}

tenon_shape tenon_blocks(size_t blocks, size_t block_threads) {
  return (tenon_shape){.grid = {blocks, 1, 1}, .block = {block_threads, 1, 1}};
}

tenon_shape tenon_cover(size_t n, size_t block_threads) {
  return tenon_blocks(blocks_to_cover(n, block_threads), block_threads);
}

tenon_shape tenon_cover3(tenon_dim n, tenon_dim block) {
  if (!n.x || !n.y || !n.z) return (tenon_shape){.grid = {0, 1, 1}, .block = block};
  return (tenon_shape){
      .grid = {blocks_to_cover(n.x, block.x), blocks_to_cover(n.y, block.y), blocks_to_cover(n.z, block.z)},
      .block = block};
}

static inline bool is_within(const tenon_dim *size, const tenon_dim *most) {
  return size->x - 1 < most->x && size->y - 1 < most->y && size->z - 1 < most->z;
}

__attribute__((cold)) static tenon_status fail_as_outside(const tenon_kernel *kernel, const char *part,
                                                          const tenon_dim *size, const tenon_dim *most) {
  if (!size->x || !size->y || !size->z) {
    return tn_fail(TENON_ERR_LAUNCH, "the %s of %s is %zu x %zu x %zu; set a dimension that is not used to 1", part,
                   kernel->record->name, size->x, size->y, size->z);
  }
  return tn_fail(TENON_ERR_LAUNCH, "the %s of %s is %zu x %zu x %zu, but the device's limit is %zu x %zu x %zu", part,
                 kernel->record->name, size->x, size->y, size->z, most->x, most->y, most->z);
}

static inline tenon_status check_block(const tenon_kernel *kernel, size_t block_threads, size_t shared_bytes) {
  if (block_threads - 1 >= kernel->traits.max_block_threads) {
    return tn_fail(TENON_ERR_LAUNCH, "a block of %s has %zu threads, but this kernel can have from 1 to %zu",
                   kernel->record->name, block_threads, kernel->traits.max_block_threads);
  }
  if (shared_bytes > kernel->traits.max_dynamic_shared_bytes) {
    return tn_fail(TENON_ERR_LAUNCH, "%s asks for %zu bytes of dynamic shared memory, but can have at most %zu",
                   kernel->record->name, shared_bytes, kernel->traits.max_dynamic_shared_bytes);
  }
  return TENON_OK;
}

static tenon_status resident_blocks(const tenon_kernel *kernel, size_t block_threads, size_t shared_bytes,
                                    size_t *blocks) {
  const tenon_device *device = kernel->device;
  if (!device->ops->kernel_resident_blocks) {
    return tn_fail(TENON_ERR_UNSUPPORTED, "the %s backend cannot say how many blocks fit at once",
                   device->info.backend);
  }
  return device->ops->kernel_resident_blocks(kernel->native, block_threads, shared_bytes, blocks);
}

static tenon_status max_cooperative_blocks(const tenon_kernel *kernel, size_t block_threads, size_t shared_bytes,
                                           size_t *blocks) {
  TN_REQUIRE_OUT(blocks);
  TN_REQUIRE_OBJECT(kernel);
  tenon_status status = check_block(kernel, block_threads, shared_bytes);
  if (status == TENON_OK) status = tn_require_feature(kernel->device, "cooperative");
  return status == TENON_OK ? resident_blocks(kernel, block_threads, shared_bytes, blocks) : status;
}

static tenon_status check_cooperative(const tenon_kernel *kernel, const tenon_shape *shape, size_t block_threads) {
  size_t most = 0;
  tenon_status status = max_cooperative_blocks(kernel, block_threads, shape->shared_bytes, &most);
  if (status != TENON_OK) return status;
  size_t blocks = shape->grid.x * shape->grid.y * shape->grid.z;
  if (blocks <= most) return TENON_OK;
  return tn_fail(TENON_ERR_LAUNCH,
                 "a cooperative grid of %s has %zu blocks, but only %zu fit on the device at once; ask "
                 "tenon_kernel_max_cooperative_blocks",
                 kernel->record->name, blocks, most);
}

tenon_status tn_shape_check(const tenon_kernel *kernel, const tenon_shape *shape) {
  const tenon_device_traits *limits = &kernel->device->traits;
  if (!is_within(&shape->block, &limits->max_block)) {
    return fail_as_outside(kernel, "block", &shape->block, &limits->max_block);
  }
  if (!is_within(&shape->grid, &limits->max_grid))
    return fail_as_outside(kernel, "grid", &shape->grid, &limits->max_grid);
  size_t block_threads = shape->block.x * shape->block.y * shape->block.z;
  if (shape->flags & TENON_COOPERATIVE) return check_cooperative(kernel, shape, block_threads);
  return check_block(kernel, block_threads, shape->shared_bytes);
}

static tenon_status good_block_threads(const tenon_kernel *kernel, size_t shared_bytes, size_t *block_threads) {
  TN_REQUIRE_OUT(block_threads);
  TN_REQUIRE_OBJECT(kernel);
  tenon_status status = check_block(kernel, 1, shared_bytes);
  if (status != TENON_OK) return status;
  const tenon_backend *ops = kernel->device->ops;
  if (ops->kernel_good_block) return ops->kernel_good_block(kernel->native, shared_bytes, block_threads);
  *block_threads = kernel->traits.max_block_threads;
  return TENON_OK;
}

tenon_status tenon_kernel_max_cooperative_blocks(tenon_kernel *kernel, size_t block_threads, size_t shared_bytes,
                                                 size_t *blocks) {
  return TN_PUBLIC(max_cooperative_blocks(kernel, block_threads, shared_bytes, blocks));
}

tenon_status tenon_kernel_good_block_threads(tenon_kernel *kernel, size_t shared_bytes, size_t *block_threads) {
  return TN_PUBLIC(good_block_threads(kernel, shared_bytes, block_threads));
}
