/* Chooses the toolkit that compiles for a target, by looking at files alone. */
#ifndef TN_BACKENDS_CUDA_TOOLKIT_H
#define TN_BACKENDS_CUDA_TOOLKIT_H

#include "backends/cuda/headers.h"

/* The error says which release is needed, or lists the places tried. The caller frees the toolkit either way. */
tenon_status tn_cuda_toolkit_require(const tenon_settings *settings, const char *target, tn_cuda_toolkit **toolkit);
void tn_cuda_toolkit_free(tn_cuda_toolkit *toolkit);

/* From now on, code for this target has to load on this driver. Any other target is taken for another machine's. */
void tn_cuda_note_device(const char *target, int driver_release);

#endif
