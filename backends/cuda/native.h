/* The entries that take the application's own streams, events and compiled images. */
#ifndef TN_BACKENDS_CUDA_NATIVE_H
#define TN_BACKENDS_CUDA_NATIVE_H

#include "backends/cuda/plugin.h"

/* Binds calls of the started driver that only some programs need. Returns the first name that it lacks, or NULL. */
const char *tn_cuda_bind_calls(const tn_symbol *symbols, void *calls);

tenon_status tn_cuda_stream_wrap(void *device, void *handle, void **stream);
tenon_status tn_cuda_image_load(void *device, const void *image, size_t bytes, tenon_product *product, void **module);

#endif
