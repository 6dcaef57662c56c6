/* BLAKE2b with a 256-bit result (RFC 7693). */
#ifndef TN_BASE_HASH_H
#define TN_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

enum { TN_DIGEST_BYTES = 32, TN_HASH_WORDS = 8, TN_HASH_BLOCK_BYTES = 128 };

typedef struct {
  unsigned char bytes[TN_DIGEST_BYTES];
} tn_digest;

typedef struct {
  uint64_t state[TN_HASH_WORDS], total_bytes;
  unsigned char block[TN_HASH_BLOCK_BYTES];
  size_t block_bytes;
} tn_hash;

void tn_hash_start(tn_hash *hash);
void tn_hash_add(tn_hash *hash, const void *data, size_t bytes);

/* Adds the string with its NUL, so that two lists of strings never run together alike. */
void tn_hash_add_string(tn_hash *hash, const char *string);

tn_digest tn_hash_finish(tn_hash *hash);
tn_digest tn_digest_of(const void *data, size_t bytes);

#endif
