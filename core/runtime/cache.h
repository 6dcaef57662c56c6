/* Compiling into the cache, with no module to show for it. */
#ifndef TN_RUNTIME_CACHE_H
#define TN_RUNTIME_CACHE_H

#include <tenon/cache.h>

#include "core/compile/build.h"
#include "core/runtime/device.h"

/* As tenon_precompile. */
tenon_status tn_precompile(const char *spec, const char *target, const tenon_source *source, tenon_cache_visitor *visit,
                           void *context);

/* For each of the targets that the device's setting `precompile` lists. */
tenon_status tn_precompile_as_configured(const tenon_device *device, const tn_build_input *input);

#endif
