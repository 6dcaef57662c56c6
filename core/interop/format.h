/* What an Arrow format string says about an array's buffers and children. */
#ifndef TN_INTEROP_FORMAT_H
#define TN_INTEROP_FORMAT_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
  TN_LAYOUT_NULL,
  TN_LAYOUT_BOOLEAN,
  TN_LAYOUT_FIXED,
  TN_LAYOUT_BINARY,
  TN_LAYOUT_VIEW,
  TN_LAYOUT_LIST,
  TN_LAYOUT_MAP,
  TN_LAYOUT_LIST_VIEW,
  TN_LAYOUT_FIXED_LIST,
  TN_LAYOUT_STRUCT,
  TN_LAYOUT_SPARSE_UNION,
  TN_LAYOUT_DENSE_UNION,
  TN_LAYOUT_RUN_END
} tn_layout;

typedef struct {
  tn_layout layout;
  int64_t width_bytes; /* of a value, an offset or a view */
  int64_t count;       /* of a fixed list's items, or of a union's children */
  enum { TN_NOT_INTEGER, TN_SIGNED, TN_UNSIGNED } integer;
} tn_arrow_format;

/* False unless the whole text is a format. */
bool tn_arrow_format_parse(const char *text, tn_arrow_format *format);

#endif
