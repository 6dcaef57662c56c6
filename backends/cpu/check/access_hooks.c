/* Answers the compiler's calls before loads and stores. */
#include "backends/cpu/check/quick.h"

#define SIZE_HOOKS(bytes)                                                                        \
  TN_CHECK_HOOK void read##bytes(const void *address) { TN_CHECK_WATCH(address, bytes, false); } \
  TN_CHECK_HOOK void write##bytes(const void *address) { TN_CHECK_WATCH(address, bytes, true); }

SIZE_HOOKS(1)
SIZE_HOOKS(2)
SIZE_HOOKS(4)
SIZE_HOOKS(8)
SIZE_HOOKS(16)

TN_CHECK_HOOK void read_range(const void *address, size_t bytes) { TN_CHECK_WATCH(address, bytes, false); }
TN_CHECK_HOOK void write_range(const void *address, size_t bytes) { TN_CHECK_WATCH(address, bytes, true); }

#define SIZE_ENTRIES(bytes)                                                                               \
  TN_CHECK_ENTRY("__tsan_read" #bytes, read##bytes), TN_CHECK_ENTRY("__tsan_write" #bytes, write##bytes), \
      TN_CHECK_ENTRY("__tsan_unaligned_read" #bytes, read##bytes),                                        \
      TN_CHECK_ENTRY("__tsan_unaligned_write" #bytes, write##bytes)

const tn_check_hook tn_check_access_hooks[] = {SIZE_ENTRIES(1),
                                               SIZE_ENTRIES(2),
                                               SIZE_ENTRIES(4),
                                               SIZE_ENTRIES(8),
                                               SIZE_ENTRIES(16),
                                               SIZE_ENTRIES(_range),
                                               TN_CHECK_ENTRY("__tsan_vptr_read", read8),
                                               TN_CHECK_ENTRY("__tsan_vptr_update", write8),
                                               {0}};
