/* Addresses that were lately found to be a device's. */
#include "bindings/fortran/glue/known.h"

tn_known_pair tn_known_pairs[1U << TN_KNOWN_PAIR_BITS];

bool tn_known_learn(const tenon_device *device, const void *address) {
  tenon_pointer_info info;
  if (!device || tenon_pointer_describe(device, address, &info) != TENON_OK) return true;
  if (info.origin == TENON_POINTER_ORDINARY) return false;
  tn_known_pair *pair = tn_known_pair_of(address);
  atomic_store_explicit(&(*pair)[1], atomic_load_explicit(&(*pair)[0], memory_order_relaxed), memory_order_relaxed);
  atomic_store_explicit(&(*pair)[0], address, memory_order_relaxed);
  return true;
}

void tn_fortran_forget(void) {
  for (size_t i = 0; i < TN_COUNT(tn_known_pairs); i++) {
    atomic_store_explicit(&tn_known_pairs[i][0], NULL, memory_order_relaxed);
    atomic_store_explicit(&tn_known_pairs[i][1], NULL, memory_order_relaxed);
  }
}
