/* Finds the headers that belong to an NVRTC, in each of the layouts that NVIDIA ships. */
#ifndef TN_BACKENDS_CUDA_HEADERS_H
#define TN_BACKENDS_CUDA_HEADERS_H

#include "backends/cuda/internal.h"
#include "backends/gpu/library_search.h"
#include "backends/gpu/string_lists.h"

typedef struct {
  tn_search nvrtc;
  int release;               /* of NVRTC, as TN_CUDA_RELEASE gives it */
  tn_strings header_folders; /* none if NVRTC came without headers */
  bool has_cub;
  char scratch[PATH_MAX];
} tn_cuda_toolkit;

/* Fills header_folders and has_cub, for the NVRTC that has been found. */
void tn_cuda_find_headers(tn_cuda_toolkit *toolkit);

#endif
