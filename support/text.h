/* A growing buffer of text or bytes. */
#ifndef TN_SUPPORT_TEXT_H
#define TN_SUPPORT_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define TN_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define TN_COUNT(array) (sizeof(array) / sizeof *(array))

/* Starts zeroed. Once memory runs out `failed` stays set and additions do nothing, so check it once, at the end. */
typedef struct {
  char *data; /* NULL, or NUL-terminated */
  size_t bytes, capacity;
  bool failed;
} tn_text;

/* Where up to `bytes` more, and a NUL, may be written; the caller then adds to the length. NULL if memory ran out. */
char *tn_text_room(tn_text *text, size_t bytes);

void tn_text_add_bytes(tn_text *text, const void *data, size_t bytes);
void tn_text_add(tn_text *text, const char *string);
void tn_text_printf(tn_text *text, const char *format, ...) TN_PRINTF(2);
void tn_text_vprintf(tn_text *text, const char *format, va_list values) __attribute__((format(printf, 2, 0)));

/* Adds an item to a list, after `separator` unless it is the first. */
void tn_text_add_item(tn_text *text, const char *separator, const char *item);

/* The contents; "" if there are none. */
const char *tn_text_string(const tn_text *text);

/* Hands the contents to the caller, who frees them, and zeroes `text`. NULL if memory ran out. */
char *tn_text_take(tn_text *text);

void tn_text_free(tn_text *text);

/* A new string, which the caller frees. NULL if memory ran out. */
char *tn_format(const char *format, ...) TN_PRINTF(1);

bool tn_starts_with(const char *string, const char *prefix);
bool tn_ends_with(const char *string, const char *suffix);

/* Whether the byte can be part of a C identifier, in any locale. */
bool tn_is_word_byte(char byte);

#endif
