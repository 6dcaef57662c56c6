/* Which bits of memory are undefined, and why.
 *
 * New memory holds the poison. A word is undefined if no access has a record there and it still holds that, or as far
 * as `undefined` says if its cell is marked so. The host, other processes and unchecked kernels write unseen, so
 * outside shared memory an undefined byte always holds the poison, and a word whose undefined bytes do not is defined.
 * A kernel reads the poison as zeros, which lets it go on as it most often would on a GPU.
 *
 * On the stacks, the planes of abi.h say it all. */
#ifndef TN_CPU_CHECK_UNDEFINED_H
#define TN_CPU_CHECK_UNDEFINED_H

#include "backends/cpu/check/messages.h"

/* An address in a region that has a shadow; or, without a region, on the stacks. */
typedef struct {
  tn_check_region *region;
  char *address;
} tn_check_memory;

/* Of the word, as they are now. A read asks before its record is made. */
uint32_t tn_check_undefined_bits(tn_check_region *region, size_t word);

bool tn_check_has_undefined(tn_check_memory memory, size_t bytes);
bool tn_check_is_all_undefined(tn_check_memory memory, size_t bytes);

/* A write calls it before its record is made. */
void tn_check_define(tn_check_memory memory, size_t bytes);

/* After the bytes have been written: up to 8, with their shadow. An origin of 0 is left to the next read. */
void tn_check_undefine(tn_check_memory memory, size_t bytes, uint64_t shadow, uint32_t origin);

/* After the bytes have been copied, and defined. `read` is the kernel's access to `from`, or NULL. */
void tn_check_copy_undefined(tn_check_memory to, tn_check_memory from, size_t bytes, const tn_check_access *read);

/* Before an update in place: defines the undefined bytes as zeros. */
void tn_check_settle_undefined(tn_check_memory memory, size_t bytes);

#endif
