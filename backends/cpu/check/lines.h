/* Reads the table of source lines in a .debug_line section, of DWARF 2 to 4. */
#ifndef TN_CPU_CHECK_LINES_H
#define TN_CPU_CHECK_LINES_H

#include <stdint.h>

#include "support/text.h"

/* It holds from its address up to the next row's. */
typedef struct {
  uint64_t address;
  uint32_t file; /* an offset in `names` */
  uint32_t line, column;
  uint32_t order;
} tn_check_row;

typedef struct {
  tn_text rows, names;
} tn_check_lines;

/* `lines` starts zeroed. Any bytes may be given; what cannot be read gives no rows. False if memory ran out. */
bool tn_check_lines_read(const unsigned char *section, size_t bytes, tn_check_lines *lines);
void tn_check_lines_free(tn_check_lines *lines);

/* NULL if the address has no line. */
const tn_check_row *tn_check_lines_find(const tn_check_lines *lines, uint64_t address);

#endif
