/* The address of a device variable, on the thread's device. */
#include "toolkit/runtime/internal.h"

cudaError_t tn_variable_locate(const void *host, size_t offset, size_t bytes, void **pointer, size_t *whole_bytes) {
  tn_device *device = NULL;
  tn_loaded *loaded = NULL;
  TN_TRY(tn_device_current(&device));
  TN_TRY(tn_variable_load(host, device, &loaded));
  TN_VALID(offset <= loaded->bytes && bytes <= loaded->bytes - offset);
  *pointer = (char *)loaded->found + offset;
  if (whole_bytes) *whole_bytes = loaded->bytes;
  return cudaSuccess;
}

cudaError_t cudaGetSymbolAddress(void **pointer, const void *symbol) {
  return tn_result(pointer ? tn_variable_locate(symbol, 0, 0, pointer, NULL) : cudaErrorInvalidValue);
}

cudaError_t cudaGetSymbolSize(size_t *bytes, const void *symbol) {
  void *pointer = NULL;
  return tn_result(bytes ? tn_variable_locate(symbol, 0, 0, &pointer, bytes) : cudaErrorInvalidValue);
}

void *__tenonManagedAddress(const void *shadow);

/* An access cannot fail, so with no device the program gets the shadow, and a message. */
void *__tenonManagedAddress(const void *shadow) {
  void *pointer = tn_variable_managed(shadow);
  if (pointer) return pointer;
  if (!tn_variable_locate(shadow, 0, 0, &pointer, NULL)) return pointer;
  tn_complain("a __managed__ variable is used, but its module is not loaded; the host has a copy of its own");
  return (void *)shadow;
}
