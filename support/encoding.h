/* Files that users write. */
#ifndef TN_SUPPORT_ENCODING_H
#define TN_SUPPORT_ENCODING_H

#include "support/text.h"

#define TN_NOT_TEXT "this is not text; save the file as plain text in UTF-8"

/* Of the one in UTF-8 that the text starts with, or 0. */
static inline size_t tn_byte_order_mark_bytes(const char *text) {
  static const char mark[] = "\xEF\xBB\xBF";
  return tn_starts_with(text, mark) ? sizeof mark - 1 : 0;
}

/* Adds a file's bytes as UTF-8 with LF line ends. Returns 0, or the number of the first line that is not text. */
size_t tn_decode_text(const tn_text *raw, tn_text *text);

#endif
