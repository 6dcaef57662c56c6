/* Working with the application's own CUDA: its streams, its events, and kernels that it has compiled.
 *
 * Its memory needs no call: copies and launches take any device pointer. A backend that has no such things, as the
 * CPU's has not, gives TENON_ERR_UNSUPPORTED. */
#ifndef TENON_NATIVE_H
#define TENON_NATIVE_H

#include <tenon/module.h>
#include <tenon/stream.h>

#ifdef __cplusplus
extern "C" {
#endif

/* `native` is a cudaStream_t or CUstream of the device's primary context, or NULL for the legacy default stream. It
 * stays the caller's, and outlives tenon_stream_destroy. Work put on it directly counts as the stream's. */
tenon_status tenon_stream_wrap(tenon_device *device, void *native, tenon_stream **stream);

/* Later work on the stream waits for `native_event`, a cudaEvent_t or CUevent. */
tenon_status tenon_stream_wait_native(tenon_stream *stream, void *native_event);

/* A CUevent that lives as long as the event, or NULL on the CPU. Wait for it, but record it through Tenon only. */
void *tenon_event_native(tenon_event *event);

/* The CUDA driver's value of a CUdevice_attribute or cudaDeviceAttr: a clock, say, or a PCI address. */
tenon_status tenon_device_cuda_attribute(tenon_device *device, int attribute, int *value);

/* Loads a cubin, fatbin or PTX file. A template's instance, and a variable in a namespace, are found by their mangled
 * symbols. Where a kernel's symbol does not spell its parameters, only the count and sizes of arguments are checked,
 * and an integer is not converted to a float. */
tenon_status tenon_module_load_image(tenon_device *device, const char *path, tenon_module **module);

#ifdef __cplusplus
}
#endif

#endif
