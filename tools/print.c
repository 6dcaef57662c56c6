/* Prints sizes and JSON strings on stdout. */
#include "tools/print.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

enum { KIBI = 1024, PAST_UNICODE = 0x110000 };

size_text spell_size(size_t bytes) {
  static const char *const units[] = {"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  double amount = (double)bytes;
  size_t unit = 0;
  for (; amount >= KIBI; unit++) amount /= KIBI;
  size_text size;
  if (snprintf(size.text, sizeof size.text, "%.*f %s", unit > 0, amount, units[unit]) < 0) size.text[0] = '\0';
  return size;
}

/* The length of the character at `text` in this thread's locale; 0 if it is none of Unicode's. */
static size_t character_bytes(const char *text) {
  wchar_t character = 0;
  size_t available = strnlen(text, sizeof character);
  size_t bytes = mbrtowc(&character, text, available, &(mbstate_t){0});
  return bytes <= available && character < PAST_UNICODE ? bytes : 0;
}

void print_json_string(const char *text) {
  locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
  locale_t previous = uselocale(utf8);
  putchar('"');
  while (*text) {
    size_t bytes = character_bytes(text);
    if (!bytes) {
      fputs("\\ufffd", stdout);
    } else if ((unsigned char)*text < ' ') {
      printf("\\u%04x", (unsigned)*text);
    } else {
      printf("%s%.*s", *text == '"' || *text == '\\' ? "\\" : "", (int)bytes, text);
    }
    text += bytes ? bytes : 1;
  }
  putchar('"');
  uselocale(previous);
  if (utf8) freelocale(utf8);
}
