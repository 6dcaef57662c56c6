// See begin_device_code.cuh.
#pragma clang attribute __tenon.pop
#pragma clang force_cuda_host_device end
