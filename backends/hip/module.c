/* Loads a module, after telling it how fast the device's clock runs. */
#include <stdlib.h>
#include <string.h>

#include "backends/common/elf_reader.h"
#include "backends/gpu/context_guard.h"
#include "backends/gpu/entries.h"
#include "backends/hip/adapters.h"

#define RATE_VARIABLE "__tenon_clock_kilohertz" /* of dialect/language/runtime.cuh */

/* Where the image holds the variable's first value; 0 if no kernel reads the clock. */
static size_t find_rate(const unsigned char *image, size_t bytes) {
  tn_elf object;
  tn_elf_symbol symbol;
  if (!tn_elf_open(&object, image, bytes)) return 0;
  for (size_t i = 0; i < object.symbol_count; i++) {
    if (!tn_elf_symbol_at(&object, i, &symbol) || !strstr(symbol.name, RATE_VARIABLE)) continue;
    const unsigned char *value = tn_elf_symbol_data(&object, &symbol);
    if (value && symbol.bytes == sizeof(int)) return (size_t)(value - image);
  }
  return 0;
}

tenon_status tn_hip_module_load(void *handle, const void *image, size_t bytes, void **module) {
  const tn_gpu_device *device = handle;
  const size_t rate_at = find_rate(image, bytes);
  if (!rate_at) return tn_gpu_module_load(handle, image, bytes, module);

  int kilohertz = 0;
  tn_gpu_context_guard guard = tn_gpu_begin(device->driver);
  TN_GPU_CALL(&guard, device_attribute, &kilohertz, hipDeviceAttributeWallClockRate, device->ordinal);
  if (guard.error) return tn_gpu_report(&guard);

  unsigned char *told = malloc(bytes);
  if (!told) return tn_hip_out_of_memory();
  memcpy(told, image, bytes);
  if (kilohertz > 0) memcpy(told + rate_at, &kilohertz, sizeof kilohertz);
  tenon_status status = tn_gpu_module_load(handle, told, bytes, module);
  free(told);
  return status;
}
