/* Compiles CUDA source into a shared library, in three runs of the system's compiler: preprocess, survey, build. */
#ifndef TN_CPU_COMPILE_COMPILE_H
#define TN_CPU_COMPILE_COMPILE_H

#include "backends/cpu/services.h"

tenon_status tn_cpu_compiler_describe(const tenon_settings *settings, const char *target,
                                      tenon_compiler_traits *traits);
tenon_status tn_cpu_compile(const tenon_settings *settings, const tenon_compile_job *job, tenon_product *product);

#endif
