/* Draws a square field of temperatures as a PNG file: a byte a pixel, from a palette, not compressed. */
#include "picture.h"

#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum {
  SIDE_PIXELS = 512,
  COLOURS = 256,
  CHANNELS = 3,
  PALETTE_TYPE = 3,
  ROW_BYTES = 1 + SIDE_PIXELS, /* each row first names its filter: 0, for none */
  BLOCK_HEADER_BYTES = 5,
  ADLER_MODULUS = 65521,
  ADLER_BITS = 16
};

static const char SIGNATURE[] = "\x89PNG\r\n\x1a\n";
static const unsigned char ZLIB_HEADER[] = {0x78, 0x01};
static const uint32_t CRC_POLYNOMIAL = 0xEDB88320;

typedef struct {
  FILE *file;
  uint32_t crc;                   /* of the chunk so far */
  uint32_t adler_low, adler_high; /* of the rows so far */
} png;

static void put(png *out, const void *data, size_t bytes) {
  fwrite(data, 1, bytes, out->file);
  for (size_t i = 0; i < bytes; i++) {
    out->crc ^= ((const unsigned char *)data)[i];
    for (int bit = 0; bit < CHAR_BIT; bit++) out->crc = out->crc >> 1 ^ (out->crc & 1 ? CRC_POLYNOMIAL : 0);
  }
}

static void put_number(png *out, uint32_t number) {
  for (int byte = sizeof number - 1; byte >= 0; byte--) put(out, &(uint8_t){(uint8_t)(number >> byte * CHAR_BIT)}, 1);
}

static void begin_chunk(png *out, const char *type, uint32_t bytes) {
  put_number(out, bytes);
  out->crc = UINT32_MAX;
  put(out, type, strlen(type));
}

static void end_chunk(png *out) { put_number(out, ~out->crc); }

static void put_header(png *out) {
  const uint8_t format[] = {CHAR_BIT, PALETTE_TYPE, 0, 0, 0};
  put(out, SIGNATURE, strlen(SIGNATURE));
  begin_chunk(out, "IHDR", 2 * sizeof(uint32_t) + sizeof format);
  put_number(out, SIDE_PIXELS);
  put_number(out, SIDE_PIXELS);
  put(out, format, sizeof format);
  end_chunk(out);
}

/* As iron glows: red rises first, then green, then blue. */
static void put_palette(png *out) {
  begin_chunk(out, "PLTE", CHANNELS * COLOURS);
  for (int colour = 0; colour < COLOURS; colour++) {
    for (int channel = 0; channel < CHANNELS; channel++) {
      const uint8_t level = (uint8_t)fmin(fmax(CHANNELS * colour - channel * UINT8_MAX, 0), UINT8_MAX);
      put(out, &level, 1);
    }
  }
  end_chunk(out);
}

/* As one of deflate's stored blocks. */
static void put_row(png *out, const uint8_t row[ROW_BYTES], bool is_last) {
  const uint8_t low = ROW_BYTES & UINT8_MAX;
  const uint8_t high = ROW_BYTES >> CHAR_BIT;
  const uint8_t header[BLOCK_HEADER_BYTES] = {is_last, low, high, (uint8_t)~low, (uint8_t)~high};
  put(out, header, sizeof header);
  put(out, row, ROW_BYTES);
  for (size_t i = 0; i < ROW_BYTES; i++) {
    out->adler_low = (out->adler_low + row[i]) % ADLER_MODULUS;
    out->adler_high = (out->adler_high + out->adler_low) % ADLER_MODULUS;
  }
}

static void put_pixels(png *out, const double *field, size_t n) {
  double coldest = field[0];
  double hottest = field[0];
  for (size_t i = 0; i < n * n; i++) {
    coldest = fmin(coldest, field[i]);
    hottest = fmax(hottest, field[i]);
  }

  const size_t rows_bytes = (size_t)SIDE_PIXELS * (BLOCK_HEADER_BYTES + ROW_BYTES);
  begin_chunk(out, "IDAT", (uint32_t)(sizeof ZLIB_HEADER + rows_bytes + sizeof(uint32_t)));
  put(out, ZLIB_HEADER, sizeof ZLIB_HEADER);
  for (size_t y = 0; y < SIDE_PIXELS; y++) {
    const double *values = field + y * n / SIDE_PIXELS * n;
    uint8_t row[ROW_BYTES] = {0};
    for (size_t x = 0; x < SIDE_PIXELS && hottest > coldest; x++) {
      row[1 + x] = (uint8_t)((values[x * n / SIDE_PIXELS] - coldest) / (hottest - coldest) * (COLOURS - 1));
    }
    put_row(out, row, y == SIDE_PIXELS - 1);
  }
  put_number(out, out->adler_high << ADLER_BITS | out->adler_low);
  end_chunk(out);
}

bool write_picture(const char *path, const double *field, size_t n) {
  png out = {.file = fopen(path, "wb"), .adler_low = 1};
  if (!out.file) return false;
  put_header(&out);
  put_palette(&out);
  put_pixels(&out, field, n);
  begin_chunk(&out, "IEND", 0);
  end_chunk(&out);
  const bool is_written = !ferror(out.file);
  return fclose(out.file) == 0 && is_written;
}
