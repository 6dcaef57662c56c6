/* From a source to a compiled product, through the disk cache. */
#ifndef TN_COMPILE_BUILD_H
#define TN_COMPILE_BUILD_H

#include "core/plugin/choose.h"
#include "core/plugin/product.h"

/* With `must_store`, failing to leave an entry in the cache is an error; without, it costs only time.
 * The caller frees the product, which starts zeroed, whatever the status. */
tenon_status tn_build(const tn_choice *backend, const char *target, const tenon_source *source, bool must_store,
                      tenon_product *product);

#endif
