/* Reads bytes in order. Past the end it reads zeros and stays `failed`, so check that once, at the end. */
#ifndef TN_BACKENDS_HIP_CURSOR_H
#define TN_BACKENDS_HIP_CURSOR_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
  const unsigned char *data;
  size_t bytes, at;
  bool failed;
} tn_cursor;

/* Steps over `bytes`, and returns where they start; NULL if they are not all there. */
static inline const unsigned char *tn_cursor_take(tn_cursor *cursor, uint64_t bytes) {
  cursor->failed |= !cursor->data || cursor->at > cursor->bytes || bytes > cursor->bytes - cursor->at;
  if (cursor->failed) return NULL;
  cursor->at += bytes;
  return cursor->data + cursor->at - bytes;
}

/* A number of up to 8 bytes, with the least significant first, or last. */
static inline uint64_t tn_cursor_little(tn_cursor *cursor, size_t bytes) {
  const unsigned char *digits = tn_cursor_take(cursor, bytes);
  uint64_t number = 0;
  while (digits && bytes) number = number << CHAR_BIT | digits[--bytes];
  return number;
}

static inline uint64_t tn_cursor_big(tn_cursor *cursor, size_t bytes) {
  const unsigned char *digits = tn_cursor_take(cursor, bytes);
  uint64_t number = 0;
  for (size_t i = 0; digits && i < bytes; i++) number = number << CHAR_BIT | digits[i];
  return number;
}

#endif
