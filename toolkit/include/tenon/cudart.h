/* Mixing the CUDA runtime API with Tenon's own calls. Memory needs no call: a pointer from either works in both. */
#ifndef TENON_CUDART_H
#define TENON_CUDART_H

#include <cuda_runtime_api.h>
#include <tenon.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The runtime's handle of a device, which the caller never closes. cudaDeviceReset frees what was allocated through it,
 * and after a fault replaces it. */
cudaError_t tenon_cuda_get_device(int ordinal, tenon_device **device);

/* The stream behind one of the runtime's, until that is destroyed. The runtime's later calls count work that Tenon's
 * calls put on it. Those calls themselves do not wait for the legacy stream, or it for others, beyond the work that
 * there is now. */
cudaError_t tenon_cuda_get_stream(cudaStream_t stream, tenon_stream **behind) __TENON_BY_STREAM(tenon_cuda_get_stream);

/* The runtime's number for the device of any handle; cudaErrorInvalidDevice if that is of another backend. */
cudaError_t tenon_cuda_get_ordinal(const tenon_device *device, int *ordinal);

/* A non-blocking stream of the runtime's that puts its work on `behind`. That stays the caller's, who destroys it after
 * cudaStreamDestroy. */
cudaError_t tenon_cuda_wrap_stream(tenon_stream *behind, cudaStream_t *stream);

#ifdef __cplusplus
}
#endif

#endif
