/* The cache's folder: a file for each entry, named by its key. */
#ifndef TN_COMPILE_STORE_H
#define TN_COMPILE_STORE_H

#include <time.h>

#include "core/config/config.h"
#include "core/plugin/product.h"

typedef struct {
  const char *directory; /* "" if the cache is off */
  size_t limit_bytes;
  bool is_default; /* nobody named the folder, so it is used only as trust.h allows */
} tn_store;

typedef struct {
  char *path;
  size_t bytes;
  struct timespec last_used;
} tn_stored;

/* The most recently used first. */
typedef struct {
  tn_stored *entries;
  size_t count;
} tn_listing;

/* Lives as long as the config. */
tn_store tn_store_of(const tn_config *config);

/* The caller frees it; NULL if memory ran out. */
char *tn_store_path(tn_store store, const tn_digest *key);

/* Makes the folder if it is missing. TENON_ERR_IO if it may not be used. */
tenon_status tn_store_prepare(tn_store store);

/* Reads and decodes. With `must_trust`, an entry that others could have written is TENON_ERR_UNSUPPORTED. The caller
 * frees the product, whatever the status. */
tenon_status tn_store_read(const char *path, bool must_trust, tenon_product *product);

void tn_store_note_use(const char *path);

/* Replaces the entry at once, then removes the least recently used ones that no longer fit. */
tenon_status tn_store_write(tn_store store, const char *path, const tenon_product *product);

/* The caller frees the listing, whatever the status. A folder that is not there has no entries. With `sweep`, it
 * also removes the temporary files and claims that killed processes left long ago. */
tenon_status tn_store_list(tn_store store, bool sweep, tn_listing *listing);
void tn_listing_free(tn_listing *listing);

#endif
