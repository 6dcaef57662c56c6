// See begin_device_code.cuh.
#ifdef __CUDACC__
#pragma clang attribute __tenon.pop
#pragma clang force_cuda_host_device end
#endif
#include <tenon/restore_macros.h>
