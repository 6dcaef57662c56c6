/* What the parts of the HIP plugin share. */
#ifndef TN_BACKENDS_HIP_PLUGIN_H
#define TN_BACKENDS_HIP_PLUGIN_H

#include "backends/gpu/driver.h"
#include "backends/gpu/search.h"

enum { TN_HIP_PARAMETER_LIMIT = 1024 };

extern const tenon_services *tn_hip_services;

/* Core returns the status it is given; naming it again lets analysers see that. */
#define tn_hip_fail(status, ...) (tn_hip_services->fail(status, __VA_ARGS__), (tenon_status)(status))
#define tn_hip_out_of_memory() tn_hip_fail(TENON_ERR_NO_MEMORY, "the host is out of memory")

/* Looks for a library of ROCm, whose `names` the caller has set. */
bool tn_hip_search(const tenon_settings *settings, tn_search *search);

/* Opens and initialises the runtime. TENON_ERR_NO_DEVICE if it is absent, or without a device. */
tenon_status tn_hip_start_runtime(const tenon_settings *settings, const tn_gpu_driver **driver);

tenon_status tn_hip_compiler_describe(const tenon_settings *settings, const char *target,
                                      tenon_compiler_traits *traits);
tenon_status tn_hip_compile(const tenon_settings *settings, const tenon_compile_job *job, tenon_product *product);
tenon_status tn_hip_module_load(void *device, const void *image, size_t bytes, void **module);
tenon_status tn_hip_image_load(void *device, const void *image, size_t bytes, tenon_product *product, void **module);

#endif
