/* The public calls that fill, list and clear the disk cache. */
#include "core/runtime/cache.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/compile/store.h"

/* `product` is NULL for an entry that cannot be read. */
static tenon_status show(const tn_stored *file, const tenon_product *product, tenon_cache_visitor *visit,
                         void *context) {
  const tn_origin origin = product ? product->origin : (tn_origin){.source = "", .backend = "", .target = ""};
  tn_text kernels = {0};
  if (product) tn_product_list_kernels(product, &kernels);
  tenon_status status = kernels.failed ? tn_out_of_memory() : TENON_OK;
  if (status == TENON_OK) {
    visit(&(tenon_cache_entry){file->path, origin.source, origin.backend, origin.target, tn_text_string(&kernels),
                               file->bytes, file->last_used.tv_sec},
          context);
  }
  tn_text_free(&kernels);
  return status;
}

static tenon_status compile_and_show(const tn_choice *backend, const char *target, const tn_build_input *input,
                                     tenon_cache_visitor *visit, void *context) {
  tenon_product product = {0};
  tenon_status status = tn_build(backend, target, input, TN_BUILD_FOR_CACHE, &product);
  if (status == TENON_OK && visit) {
    tn_stored file = {tn_store_path(tn_store_of(backend->config), &product.origin.key),
                      product.encoded.bytes,
                      {.tv_sec = time(NULL)}};
    status = file.path ? show(&file, &product, visit, context) : tn_out_of_memory();
    free(file.path);
  }
  tn_product_free(&product);
  return status;
}

static tenon_status precompile_for_device(const char *spec, const tenon_source *source, tenon_cache_visitor *visit,
                                          void *context) {
  tenon_device *device = NULL;
  tenon_status status = tn_device_open(spec, &device);
  if (status != TENON_OK) return status;
  status =
      compile_and_show(&device->backend, device->traits.target, &(tn_build_input){.source = source}, visit, context);
  tenon_device_close(device);
  return status;
}

tenon_status tn_precompile(const char *spec, const char *target, const tenon_source *source, tenon_cache_visitor *visit,
                           void *context) {
  TN_REQUIRE(source);
  if (!target) return precompile_for_device(spec, source, visit, context);

  tn_choice backend;
  tenon_status status = tn_choose(spec, target, &backend);
  if (status != TENON_OK) return status;
  status = compile_and_show(&backend, target, &(tn_build_input){.source = source}, visit, context);
  tn_choice_free(&backend);
  return status;
}

tenon_status tenon_precompile(const char *spec, const char *target, const tenon_source *source,
                              tenon_cache_visitor *visit, void *context) {
  return TN_PUBLIC(tn_precompile(spec, target, source, visit, context));
}

/* With the device's own backend if it knows the target, and into the device's cache in any case. */
static tenon_status precompile_beside(const tenon_device *device, const char *target, const tn_build_input *input) {
  tenon_compiler_traits *traits = calloc(1, sizeof *traits);
  if (!traits) return tn_out_of_memory();
  const bool is_known = device->ops->compiler_describe(device->backend.settings, target, traits) != TENON_ERR_INVALID;
  free(traits);
  if (is_known) return compile_and_show(&device->backend, target, input, NULL, NULL);
  if (input->bitcode) return TENON_OK; /* a GPU's driver compiles the program's PTX */

  tn_choice other;
  tenon_status status = tn_choose(NULL, target, &other);
  if (status != TENON_OK) return tn_fail(status, "%s; see the settings precompile and backend", tn_reason());
  tn_choice borrowed = other;
  borrowed.config = device->backend.config;
  status = compile_and_show(&borrowed, target, input, NULL, NULL);
  tn_choice_free(&other);
  return status;
}

tenon_status tn_precompile_as_configured(const tenon_device *device, const tn_build_input *input) {
  char *targets = strdup(tn_setting_text(tn_config_core(device->backend.config), "precompile"));
  tenon_status status = targets ? TENON_OK : tn_out_of_memory();
  for (char *rest = targets; rest && status == TENON_OK;) {
    const char *target = strsep(&rest, ", \t");
    if (target[0]) status = precompile_beside(device, target, input);
  }
  free(targets);
  return status;
}

/* The caller frees the listing, whatever the status. */
static tenon_status list_configured(const char *spec, bool sweep, tn_listing *listing) {
  *listing = (tn_listing){0};
  tn_config *config = NULL;
  tenon_status status = tn_config_read(spec, &config);
  if (status != TENON_OK) return status;
  status = tn_store_list(tn_store_of(config), sweep, listing);
  tn_config_free(config);
  return status;
}

static tenon_status list(const char *spec, tenon_cache_visitor *visit, void *context) {
  TN_REQUIRE(visit);
  tn_listing listing;
  tenon_status status = list_configured(spec, false, &listing);
  for (size_t i = 0; i < listing.count && status == TENON_OK; i++) {
    tenon_product product = {0};
    status = tn_store_read(listing.entries[i].path, false, &product);
    if (status != TENON_ERR_NO_MEMORY) {
      status = show(&listing.entries[i], status == TENON_OK ? &product : NULL, visit, context);
    }
    tn_product_free(&product);
  }
  tn_listing_free(&listing);
  return status;
}

tenon_status tenon_cache_list(const char *spec, tenon_cache_visitor *visit, void *context) {
  return TN_PUBLIC(list(spec, visit, context));
}

tenon_status tenon_cache_clear(const char *spec, size_t *removed_count) {
  size_t count = 0;
  tn_listing listing;
  tenon_status status = list_configured(spec, true, &listing);
  for (size_t i = 0; i < listing.count; i++) {
    if (unlink(listing.entries[i].path) == 0) {
      count++;
    } else if (errno != ENOENT) {
      status = tn_fail(TENON_ERR_IO, "cannot remove %s: %s", listing.entries[i].path, strerror(errno));
    }
  }
  tn_listing_free(&listing);
  if (removed_count) *removed_count = count;
  return TN_PUBLIC(status);
}
