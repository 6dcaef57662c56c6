/* Filling, listing and clearing the disk cache of compiled kernels. `spec` is as for tenon_device_open. */
#ifndef TENON_CACHE_H
#define TENON_CACHE_H

#include <stdint.h>
#include <tenon/array.h>
#include <tenon/module.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {                         /* owned by the library, so it may grow; valid during the visit */
  const char *path;                      /* the entry's file */
  const char *source, *backend, *target; /* "" for an entry that is damaged, or of another version */
  const char *kernels;                   /* their names, separated by ", " */
  size_t bytes;
  int64_t last_used_seconds; /* since 1970 */
} tenon_cache_entry;

typedef void tenon_cache_visitor(const tenon_cache_entry *entry, void *context);

/* Compiles into the cache, and shows the entry to `visit`, which may be NULL. With a `target` ("sm_90") it needs no
 * device, and uses the first backend of the list that is installed and knows that target. With NULL it compiles for
 * the device that `spec` opens. A cache that cannot be written, or a default one that other users can write to, is
 * TENON_ERR_IO. */
tenon_status tenon_precompile(const char *spec, const char *target, const tenon_source *source,
                              tenon_cache_visitor *visit, void *context);

typedef enum {
  TENON_RECIPE_ELEMENTWISE,
  TENON_RECIPE_REDUCTION,
  TENON_RECIPE_INCLUSIVE_SCAN,
  TENON_RECIPE_EXCLUSIVE_SCAN
} tenon_recipe_kind;

/* The same for an array operation. Each text must be the very one that the program gives, spaces included. */
tenon_status tenon_precompile_recipe(const char *spec, const char *target, tenon_recipe_kind kind,
                                     const tenon_recipe *recipe, tenon_cache_visitor *visit, void *context);

/* The same for Tenon's own kernels, without which a GPU's strided copies are slower. */
tenon_status tenon_precompile_builtin(const char *spec, const char *target, tenon_cache_visitor *visit, void *context);

/* Shows each entry to `visit`, the most recently used first. */
tenon_status tenon_cache_list(const char *spec, tenon_cache_visitor *visit, void *context);

/* Removes the entries, and no other file of the folder. `removed_count` may be NULL. */
tenon_status tenon_cache_clear(const char *spec, size_t *removed_count);

#ifdef __cplusplus
}
#endif

#endif
