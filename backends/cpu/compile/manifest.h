/* Reads what the compiler says an image holds, and tells core. compiler/manifest.h has the format. */
#ifndef TN_CPU_COMPILE_MANIFEST_H
#define TN_CPU_COMPILE_MANIFEST_H

#include "backends/cpu/services.h"
#include "support/text.h"

/* Whether some kernels are not in the image. */
bool tn_cpu_manifest_defers(const tn_text *manifest);

/* It cuts `manifest` into words. */
tenon_status tn_cpu_manifest_emit(char *manifest, const tenon_compile_job *job, tenon_product *product);

#endif
