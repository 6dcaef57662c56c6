/* Prints sizes and JSON strings on stdout. */
#ifndef TN_TOOLS_PRINT_H
#define TN_TOOLS_PRINT_H

#include <stddef.h>

typedef struct {
  char text[sizeof "1023.9 KiB"];
} size_text;

/* "900 B", "1.5 MiB". */
size_text spell_size(size_t bytes);

/* With its quotes. A byte that is not part of UTF-8 becomes the replacement character. */
void print_json_string(const char *text);

#endif
