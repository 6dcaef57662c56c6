/* BLAKE2b with a 256-bit result (RFC 7693). */
#include "core/base/hash.h"

#include <endian.h>
#include <stdbool.h>
#include <string.h>
#include "support/sizes.h"

/* NOLINTBEGIN(readability-magic-numbers): the numbers are the algorithm's definition. */
static const uint64_t INITIAL[TN_HASH_WORDS] = {0x6a09e667f3bcc908, 0xbb67ae8584caa73b, 0x3c6ef372fe94f82b,
                                                0xa54ff53a5f1d36f1, 0x510e527fade682d1, 0x9b05688c2b3e6c1f,
                                                0x1f83d9abfb41bd6b, 0x5be0cd19137e2179};

/* The order in which each round takes the message's words, one hexadecimal digit a word. */
static const uint64_t SCHEDULE[10] = {0x0123456789abcdef, 0xea489fd61c02b753, 0xb8c052fdae367194, 0x7931dcbe265a40f8,
                                      0x905724afe1bc683d, 0x2c6a0b834d75fe19, 0xc51fed4a0763928b, 0xdb7ec13950f4862a,
                                      0x6fe9b308c2d714a5, 0xa2847615fb9e3cd0};

static inline uint64_t rotate(uint64_t word, unsigned bits) { return word >> bits | word << (64 - bits); }

static inline void mix(uint64_t *work, unsigned step, uint64_t first, uint64_t second) {
  unsigned diagonal = step / 4;
  uint64_t *a = &work[step % 4];
  uint64_t *b = &work[4 + (step + diagonal) % 4];
  uint64_t *c = &work[8 + (step + 2 * diagonal) % 4];
  uint64_t *d = &work[12 + (step + 3 * diagonal) % 4];
  *a += *b + first;
  *d = rotate(*d ^ *a, 32);
  *c += *d;
  *b = rotate(*b ^ *c, 24);
  *a += *b + second;
  *d = rotate(*d ^ *a, 16);
  *c += *d;
  *b = rotate(*b ^ *c, 63);
}

static void compress(tn_hash *hash, bool last) {
  uint64_t words[16];
  uint64_t work[16];
  memcpy(words, hash->block, sizeof words);
  memcpy(work, hash->state, sizeof hash->state);
  memcpy(work + TN_HASH_WORDS, INITIAL, sizeof INITIAL);
  work[12] ^= hash->total_bytes;
  if (last) work[14] = ~work[14];

  for (unsigned round = 0; round < 12; round++) {
    uint64_t order = SCHEDULE[round % 10];
#pragma GCC unroll 8
    for (unsigned step = 0; step < 8; step++, order <<= 8U) {
      mix(work, step, le64toh(words[order >> 60U]), le64toh(words[order >> 56U & 15U]));
    }
  }
  for (unsigned i = 0; i < TN_HASH_WORDS; i++) hash->state[i] ^= work[i] ^ work[i + TN_HASH_WORDS];
}

void tn_hash_start(tn_hash *hash) {
  *hash = (tn_hash){0};
  memcpy(hash->state, INITIAL, sizeof INITIAL);
  hash->state[0] ^= 0x01010000U | TN_DIGEST_BYTES;
}
/* NOLINTEND(readability-magic-numbers) */

void tn_hash_add(tn_hash *hash, const void *data, size_t bytes) {
  for (size_t done = 0; done < bytes;) {
    if (hash->block_bytes == TN_HASH_BLOCK_BYTES) {
      compress(hash, false);
      hash->block_bytes = 0;
    }
    size_t piece = tn_smaller(bytes - done, TN_HASH_BLOCK_BYTES - hash->block_bytes);
    memcpy(hash->block + hash->block_bytes, (const char *)data + done, piece);
    hash->block_bytes += piece;
    hash->total_bytes += piece;
    done += piece;
  }
}

void tn_hash_add_string(tn_hash *hash, const char *string) { tn_hash_add(hash, string, strlen(string) + 1); }

tn_digest tn_hash_finish(tn_hash *hash) {
  memset(hash->block + hash->block_bytes, 0, TN_HASH_BLOCK_BYTES - hash->block_bytes);
  compress(hash, true);
  for (unsigned i = 0; i < TN_HASH_WORDS; i++) hash->state[i] = htole64(hash->state[i]);
  tn_digest digest;
  memcpy(digest.bytes, hash->state, sizeof digest.bytes);
  return digest;
}

tn_digest tn_digest_of(const void *data, size_t bytes) {
  tn_hash hash;
  tn_hash_start(&hash);
  tn_hash_add(&hash, data, bytes);
  return tn_hash_finish(&hash);
}
