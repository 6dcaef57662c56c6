/* Encoding and decoding what a backend's compiler makes. */
#include "core/plugin/product.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/error.h"

typedef uint64_t word;
enum { TAG_IMAGE = 1, TAG_KERNEL, TAG_VARIABLE, TAG_WARNINGS, TAG_BITCODE };

/* Its last digits are the format's version. */
static const char MAGIC[16] = "tenon kernel 03";

static void put_word(tn_text *out, word value) { tn_text_add_bytes(out, &value, sizeof value); }

static size_t padding_after(size_t bytes) { return sizeof(word) - bytes % sizeof(word); }

/* A field is its size, its bytes, and at least one zero. */
static void put_field(tn_text *out, const void *data, size_t bytes) {
  const word zeros = 0;
  put_word(out, bytes);
  tn_text_add_bytes(out, data, bytes);
  tn_text_add_bytes(out, &zeros, padding_after(bytes));
}

static void put_string(tn_text *out, const char *string) { put_field(out, string, string ? strlen(string) : 0); }

static tenon_status status_of(const tn_text *out) { return out->failed ? tn_out_of_memory() : TENON_OK; }

void tn_product_start(tenon_product *product, const tn_origin *origin) {
  tn_text *out = &product->encoded;
  tn_text_add_bytes(out, MAGIC, sizeof MAGIC);
  tn_text_add_bytes(out, &origin->key, sizeof origin->key);
  put_string(out, origin->source);
  put_string(out, origin->backend);
  put_string(out, origin->target);
  put_string(out, origin->compiler);
}

tenon_status tn_emit_image(tenon_product *product, const void *image, size_t bytes) {
  put_word(&product->encoded, TAG_IMAGE);
  put_field(&product->encoded, image, bytes);
  return status_of(&product->encoded);
}

tenon_status tn_emit_bitcode(tenon_product *product, const void *bitcode, size_t bytes) {
  put_word(&product->encoded, TAG_BITCODE);
  put_field(&product->encoded, bitcode, bytes);
  return status_of(&product->encoded);
}

tenon_status tn_emit_kernel(tenon_product *product, const tenon_kernel_record *kernel) {
  return tn_emit_deferred(product, kernel, 0);
}

tenon_status tn_emit_deferred(tenon_product *product, const tenon_kernel_record *kernel, uint32_t group) {
  tn_text *out = &product->encoded;
  put_word(out, TAG_KERNEL);
  put_word(out, group);
  put_string(out, kernel->name);
  put_string(out, kernel->symbol);
  put_string(out, kernel->declaration);
  put_field(out, kernel->parameters, kernel->parameter_count * sizeof *kernel->parameters);
  return status_of(out);
}

tenon_status tn_emit_variable(tenon_product *product, const char *name, const char *symbol) {
  put_word(&product->encoded, TAG_VARIABLE);
  put_string(&product->encoded, name);
  put_string(&product->encoded, symbol);
  return status_of(&product->encoded);
}

tenon_status tn_emit_warnings(tenon_product *product, const char *text) {
  put_word(&product->encoded, TAG_WARNINGS);
  put_string(&product->encoded, text);
  return status_of(&product->encoded);
}

tenon_status tn_product_seal(tenon_product *product) {
  tn_digest checksum = tn_digest_of(product->encoded.data, product->encoded.bytes);
  tn_text_add_bytes(&product->encoded, &checksum, sizeof checksum);
  return product->encoded.failed ? tn_out_of_memory() : tn_product_decode(product);
}

/* Once `damaged`, every read gives an empty value. */
typedef struct {
  const char *at;
  size_t left_bytes;
  bool damaged;
} reader;

static const char *take(reader *in, size_t bytes) {
  in->damaged |= bytes > in->left_bytes;
  if (in->damaged) return NULL;
  in->at += bytes;
  in->left_bytes -= bytes;
  return in->at - bytes;
}

static word take_word(reader *in) {
  word value = 0;
  const char *bytes = take(in, sizeof value);
  if (bytes) memcpy(&value, bytes, sizeof value);
  return value;
}

static const void *take_field(reader *in, size_t *bytes_out) {
  size_t bytes = take_word(in);
  const char *data = take(in, bytes);
  const char *padding = take(in, padding_after(bytes));
  in->damaged |= padding && *padding;
  *bytes_out = in->damaged ? 0 : bytes;
  return in->damaged ? "" : data;
}

static const char *take_string(reader *in) {
  size_t bytes = 0;
  return take_field(in, &bytes);
}

static void take_kernel(reader *in, tenon_product *product) {
  tenon_kernel_record kernel = {0};
  const uint32_t group = (uint32_t)take_word(in);
  kernel.name = take_string(in);
  kernel.symbol = take_string(in);
  kernel.declaration = take_string(in);
  kernel.parameters = take_field(in, &kernel.parameter_count);
  kernel.parameter_count /= sizeof *kernel.parameters;
  if (product->kernels) product->kernels[product->kernel_count] = kernel;
  if (product->groups) product->groups[product->kernel_count] = group;
  product->kernel_count++;
}

static void take_variable(reader *in, tenon_product *product) {
  tn_variable_record variable = {0};
  variable.name = take_string(in);
  variable.symbol = take_string(in);
  if (product->variables) product->variables[product->variable_count] = variable;
  product->variable_count++;
}

/* Counts the records, and stores them if there is somewhere to. */
static bool take_records(reader in, tenon_product *product) {
  product->kernel_count = product->variable_count = 0;
  product->warnings = "";
  while (in.left_bytes && !in.damaged) {
    switch (take_word(&in)) {
      case TAG_IMAGE: product->image = take_field(&in, &product->image_bytes); break;
      case TAG_BITCODE: product->bitcode = take_field(&in, &product->bitcode_bytes); break;
      case TAG_KERNEL: take_kernel(&in, product); break;
      case TAG_VARIABLE: take_variable(&in, product); break;
      case TAG_WARNINGS: product->warnings = take_string(&in); break;
      default: in.damaged = true;
    }
  }
  return !in.damaged && product->image;
}

static bool is_intact(const tn_text *encoded) {
  if (encoded->bytes < sizeof MAGIC + 2 * sizeof(tn_digest)) return false;
  if (memcmp(encoded->data, MAGIC, sizeof MAGIC) != 0) return false;
  size_t checked_bytes = encoded->bytes - sizeof(tn_digest);
  tn_digest checksum = tn_digest_of(encoded->data, checked_bytes);
  return memcmp(&checksum, encoded->data + checked_bytes, sizeof checksum) == 0;
}

tenon_status tn_product_decode(tenon_product *product) {
  if (!is_intact(&product->encoded)) return tn_fail(TENON_ERR_BACKEND, "it is damaged, or of another version");

  tn_origin *origin = &product->origin;
  const size_t header_bytes = sizeof MAGIC + sizeof origin->key;
  memcpy(&origin->key, product->encoded.data + sizeof MAGIC, sizeof origin->key);
  reader in = {product->encoded.data + header_bytes, product->encoded.bytes - header_bytes - sizeof(tn_digest), false};
  origin->source = take_string(&in);
  origin->backend = take_string(&in);
  origin->target = take_string(&in);
  origin->compiler = take_string(&in);
  if (!take_records(in, product)) return tn_fail(TENON_ERR_BACKEND, "the compiler's output holds no image");

  product->kernels = calloc(product->kernel_count + 1, sizeof *product->kernels);
  product->variables = calloc(product->variable_count + 1, sizeof *product->variables);
  product->groups = calloc(product->kernel_count + 1, sizeof *product->groups);
  if (!product->kernels || !product->variables || !product->groups) return tn_out_of_memory();
  take_records(in, product);
  return TENON_OK;
}

static int compare_strings(const void *first, const void *second) { return strcmp(first, second); }
static void keep_string(void *string) { (void)string; }

void tn_product_list_kernels(const tenon_product *product, tn_text *names) {
  void *listed = NULL;
  for (size_t i = 0; i < product->kernel_count; i++) {
    const char *name = product->kernels[i].name;
    const char *const *first = tsearch(name, &listed, compare_strings);
    if (!first || *first == name) tn_text_add_item(names, ", ", name);
  }
  tdestroy(listed, keep_string);
}

void tn_product_free(tenon_product *product) {
  tn_text_free(&product->encoded);
  free(product->kernels);
  free(product->groups);
  free(product->variables);
  *product = (tenon_product){0};
}
