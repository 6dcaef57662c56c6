/* Compiling CUDA C source into a module, and finding what it holds. */
#ifndef TENON_MODULE_H
#define TENON_MODULE_H

#include <tenon/device.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tenon_module tenon_module;
typedef struct tenon_kernel tenon_kernel; /* lives as long as its module */

/* A header held in memory: `#include "name"` or `#include <name>` finds it. */
typedef struct {
  const char *name, *text;
} tenon_header;

/* `options` is NULL or a NULL-terminated list that means the same on every backend: -DNAME, -DNAME=VALUE, -IDIR,
 * --fast-math, --no-fma, -lineinfo (the source's lines, for a profiler), and --kernel=scale<float, 256> for each
 * template instance wanted. */
typedef struct {
  const char *path; /* the file to read; with `text`, only the name that messages give it, and may be NULL */
  const char *text;
  const char *const *options;
  const tenon_header *headers;
  size_t header_count;
  const void *reserved[4]; /* zero */
} tenon_source;

tenon_status tenon_module_compile(tenon_device *device, const char *source, const char *const *options,
                                  tenon_module **module);

/* Quoted includes are found beside the file. */
tenon_status tenon_module_load(tenon_device *device, const char *path, const char *const *options,
                               tenon_module **module);

/* The general form of the two calls above. */
tenon_status tenon_module_build(tenon_device *device, const tenon_source *source, tenon_module **module);

/* Loads the device code that tenon-nvcc has put in a program. Its kernels and variables are found by their symbols, and
 * its kernels' parameters have only sizes. A backend that cannot run it gives TENON_ERR_UNSUPPORTED. */
tenon_status tenon_module_load_code(tenon_device *device, const void *code, tenon_module **module);

/* The compute capability that the code's __CUDA_ARCH__ stands for, such as 75; 0 if tenon-nvcc did not make it. */
int tenon_code_architecture(const void *code);

/* Finds a kernel by the name it has in the source ("step", "physics::step") or in a --kernel option. A name with
 * several overloads is TENON_ERR_INVALID. */
tenon_status tenon_module_kernel(tenon_module *module, const char *name, tenon_kernel **kernel);

/* Finds a __device__ or __constant__ variable, which lives as long as the module. Either output may be NULL. */
tenon_status tenon_module_symbol(tenon_module *module, const char *name, void **pointer, size_t *bytes);

/* Waits for work that is queued on the device first. */
void tenon_module_destroy(tenon_module *module);

#ifdef __cplusplus
}
#endif

#endif
