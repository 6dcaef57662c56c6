/* What a backend's compiler makes: one run of bytes, the same in memory and in the disk cache.
 *
 * It is a header, fields that each start on 8 bytes, and a checksum of all that. Numbers are in the machine's order. */
#ifndef TN_PLUGIN_PRODUCT_H
#define TN_PLUGIN_PRODUCT_H

#include <tenon/backend.h>

#include "core/base/hash.h"
#include "support/text.h"

typedef struct {
  const char *name, *symbol;
} tn_variable_record;

/* What a product was made from, and by what. */
typedef struct {
  tn_digest key;
  const char *source, *backend, *target, *compiler;
} tn_origin;

/* Starts zeroed. All but `encoded` is filled by tn_product_decode, and points into it. */
struct tenon_product {
  tn_text encoded;
  tn_origin origin;
  const void *image;
  size_t image_bytes;
  const void *bitcode; /* NULL unless some kernels are deferred */
  size_t bitcode_bytes;
  tenon_kernel_record *kernels;
  uint32_t *groups; /* of each kernel; 0 for one that is in the image */
  tn_variable_record *variables;
  size_t kernel_count, variable_count;
  const char *warnings; /* "" if the compiler had none */
};

/* To make one: start, emit, seal. */
void tn_product_start(tenon_product *product, const tn_origin *origin);
tenon_status tn_emit_image(tenon_product *product, const void *image, size_t bytes);
tenon_status tn_emit_kernel(tenon_product *product, const tenon_kernel_record *kernel);
tenon_status tn_emit_deferred(tenon_product *product, const tenon_kernel_record *kernel, uint32_t group);
tenon_status tn_emit_bitcode(tenon_product *product, const void *bitcode, size_t bytes);
tenon_status tn_emit_variable(tenon_product *product, const char *name, const char *symbol);
tenon_status tn_emit_warnings(tenon_product *product, const char *text);
tenon_status tn_product_seal(tenon_product *product);

/* Reads `encoded`. TENON_ERR_BACKEND if it is damaged, or of another version. */
tenon_status tn_product_decode(tenon_product *product);

/* Adds the kernels' names, separated by commas, each once. */
void tn_product_list_kernels(const tenon_product *product, tn_text *names);

void tn_product_free(tenon_product *product);

#endif
