/* Finds NVRTC and the toolkit's headers, by looking at files alone. */
#ifndef TN_BACKENDS_CUDA_TOOLKIT_H
#define TN_BACKENDS_CUDA_TOOLKIT_H

#include <limits.h>

#include "backends/cuda/plugin.h"

typedef struct {
  char library[PATH_MAX];
  char headers[PATH_MAX]; /* the folder; "" if NVRTC came without them */
} tn_cuda_toolkit;

/* If NVRTC is not installed, the error lists the places tried. */
tenon_status tn_cuda_toolkit_require(const tenon_settings *settings, tn_cuda_toolkit *toolkit);

#endif
