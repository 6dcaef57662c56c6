/* Fills a table of function pointers from a vendor's library. */
#include "backends/gpu/symbols.h"

#include <dlfcn.h>
#include <string.h>

const char *tn_symbols_bind(void *library, const tn_symbol *symbols, void *table) {
  for (; symbols->name; symbols++) {
    void *address = dlsym(library, symbols->name);
    if (!address) return symbols->name;
    memcpy((char *)table + symbols->offset, (const void *)&address, sizeof address);
  }
  return NULL;
}

const char *tn_symbols_name(const tn_symbol *symbols, size_t offset) {
  while (symbols->name && symbols->offset != offset) symbols++;
  return symbols->name;
}
