// Up to end_device_code.cuh, as in a module, a function or a variable needs no qualifier to belong to the device.
#include <tenon/hide_macros.h>
#ifdef __CUDACC__
#pragma clang force_cuda_host_device begin
#pragma clang attribute __tenon.push(__attribute__((device)), apply_to = variable(is_global))
#else
#include "for_host_compiler.h"
#endif
