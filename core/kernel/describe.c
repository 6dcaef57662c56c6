/* What a kernel takes, and what it uses of a device. */
#include "core/kernel/module.h"

static tenon_status describe(const tenon_kernel *kernel, tenon_kernel_info *info) {
  TN_REQUIRE(info);
  *info = (tenon_kernel_info){0};
  TN_REQUIRE_OBJECT(kernel);
  const tenon_device *device = kernel->device;
  tenon_kernel_resources used = {0};
  const tenon_status status =
      device->ops->kernel_resources ? device->ops->kernel_resources(kernel->native, &used) : TENON_OK;
  if (status != TENON_OK) return status;
  *info = (tenon_kernel_info){
      .parameter_count = kernel->record->parameter_count,
      .max_block_threads = kernel->traits.max_block_threads,
      .static_shared_bytes = device->traits.max_shared_bytes - kernel->traits.max_dynamic_shared_bytes,
      .max_dynamic_shared_bytes = kernel->traits.max_dynamic_shared_bytes,
      .constant_bytes = used.constant_bytes,
      .local_bytes = used.local_bytes,
      .register_count = used.register_count};
  return TENON_OK;
}

tenon_status tenon_kernel_describe(tenon_kernel *kernel, tenon_kernel_info *info) {
  return TN_PUBLIC(describe(kernel, info));
}

size_t tenon_kernel_parameter_bytes(const tenon_kernel *kernel, size_t index) {
  return kernel && index < kernel->record->parameter_count ? kernel->record->parameters[index].bytes : 0;
}
