/* Finds the headers that belong to an NVRTC, in each of the layouts that NVIDIA ships. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backends/cuda/headers.h"

static bool has(tn_cuda_toolkit *toolkit, const char *root, const char *folder, const char *header) {
  return tn_search_file(toolkit->scratch, root, folder, header);
}

/* Whether the folder holds the header, and so was added. */
static bool add(tn_cuda_toolkit *toolkit, const char *root, const char *folder, const char *header) {
  if (!has(toolkit, root, folder, header)) return false;
  tn_strings_add(&toolkit->header_folders, "%s/%s", root, folder);
  return true;
}

static bool add_first(tn_cuda_toolkit *toolkit, const char *root, const char *const *folders, const char *header) {
  while (*folders && !add(toolkit, root, *folders, header)) folders++;
  return *folders != NULL;
}

static bool is_found(tn_cuda_toolkit *toolkit, const char *header) {
  const char *folder = NULL;
  while ((folder = tn_strings_next(&toolkit->header_folders, folder)) && !has(toolkit, folder, ".", header)) continue;
  return folder != NULL;
}

/* The root is the toolkit, or its folder of libraries. CUDA 13 keeps CUB and libcu++ one level down. */
static void add_toolkit(tn_cuda_toolkit *toolkit) {
  static const char *const folders[][2] = {{"include", "include/cccl"},
                                           {TN_CUDA_HOST "/include", TN_CUDA_HOST "/include/cccl"},
                                           {"../include", "../include/cccl"}};
  for (size_t i = 0; i < TN_COUNT(folders); i++) {
    if (!add(toolkit, toolkit->nvrtc.root, folders[i][0], "cuda_fp16.h")) continue;
    add(toolkit, toolkit->nvrtc.root, folders[i][1], ".");
    return;
  }
}

/* Python's packages of CUDA 12 each have a folder, nvidia/NAME; those of CUDA 13 share nvidia/cu13. */
static void add_python_packages(tn_cuda_toolkit *toolkit) {
  static const char *const of_12[] = {"cuda_runtime/include", "cuda_cccl/include", "cuda_nvcc/include",
                                      "curand/include",       "cufft/include",     NULL};
  static const char *const of_13[] = {"cu13/include", "cu13/include/cccl", NULL};
  const char *library = toolkit->nvrtc.library;
  const char *package_of_12 = strstr(library, "/cuda_nvrtc/");
  const char *package = package_of_12 ? package_of_12 : strstr(library, "/cu13/");
  if (!package) return;
  char *parent = strndup(library, (size_t)(package - library));
  toolkit->header_folders.failed |= !parent;
  for (const char *const *folder = package_of_12 ? of_12 : of_13; parent && *folder; folder++) {
    add(toolkit, parent, *folder, ".");
  }
  free(parent);
}

/* The HPC SDK has each toolkit in SDK/cuda/12.9, and its cuRAND and cuFFT in SDK/math_libs/12.9. SDK/cuda and
 * SDK/math_libs themselves hold links into one of these pairs. `path` is a folder of the toolkit. */
static bool add_math_libraries(tn_cuda_toolkit *toolkit, const char *path) {
  static const char *const folders[] = {"include", (TN_CUDA_HOST "/include"), NULL};
  const char *cuda = NULL;
  for (const char *next = path; (next = strstr(next, "/cuda")); next++) {
    if (next[strlen("/cuda")] == '/' || !next[strlen("/cuda")]) cuda = next;
  }
  if (!cuda) return false;
  const int sdk_bytes = (int)(cuda - path);
  const char *version = cuda + strlen("/cuda");
  version += *version == '/';
  char *roots[] = {tn_format("%.*s/math_libs/%d.%d", sdk_bytes, path, TN_CUDA_MAJOR(toolkit->release),
                             TN_CUDA_MINOR(toolkit->release)),
                   tn_format("%.*s/math_libs/%.*s", sdk_bytes, path, (int)strspn(version, "0123456789."), version),
                   tn_format("%.*s/math_libs", sdk_bytes, path)};
  bool found = false;
  for (size_t i = 0; i < TN_COUNT(roots); i++) {
    toolkit->header_folders.failed |= !roots[i];
    found = found || (roots[i] && add_first(toolkit, roots[i], folders, "curand_kernel.h"));
    free(roots[i]);
  }
  return found;
}

void tn_cuda_find_headers(tn_cuda_toolkit *toolkit) {
  add_toolkit(toolkit);
  if (!toolkit->header_folders.bytes) add_python_packages(toolkit);
  if (!is_found(toolkit, "curand_kernel.h") && !add_math_libraries(toolkit, toolkit->nvrtc.root)) {
    char *real_root = realpath(toolkit->nvrtc.root, NULL);
    if (real_root) add_math_libraries(toolkit, real_root);
    free(real_root);
  }
  toolkit->has_cub = is_found(toolkit, "cub/version.cuh");
}
