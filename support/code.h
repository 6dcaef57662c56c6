/* The device code of a program, as tenon-llvm packages it and libtenon loads it.
 *
 * Programs hold it, so every later release reads this version. The header is followed by the source's name, the bitcode
 * and the PTX, each with a zero after it, and then by zeros up to a multiple of 8 bytes. */
#ifndef TN_SUPPORT_CODE_H
#define TN_SUPPORT_CODE_H

#include <stdint.h>

#define TN_CODE_MAGIC "TENONCU"
enum { TN_CODE_VERSION = 1, TN_CODE_ALIGNMENT = 8 };

typedef struct {
  char magic[sizeof TN_CODE_MAGIC];
  uint32_t version, architecture;
  uint64_t name_bytes, bitcode_bytes, ptx_bytes; /* the last is 0 where there was no libdevice */
} tn_code;

static inline const char *tn_code_name(const tn_code *code) { return (const char *)(code + 1); }
static inline const char *tn_code_bitcode(const tn_code *code) { return tn_code_name(code) + code->name_bytes + 1; }
static inline const char *tn_code_ptx(const tn_code *code) { return tn_code_bitcode(code) + code->bitcode_bytes + 1; }

#endif
