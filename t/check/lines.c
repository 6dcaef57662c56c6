/* The reader of line tables takes any bytes. */
#include "backends/cpu/check/lines.h"

#include <string.h>

#include "t/harness/fixture.h"

enum { ROUNDS = 20000, START = 0x1000 };

/* DWARF 4: a header, the names, and a program that gives four bytes each to lines 7 and 9 of src/a.cu. */
static const unsigned char table[] = {
    /* clang-format off */
    61, 0, 0, 0, 4, 0, 32, 0, 0, 0, 1, 1, 1, 0xfb, 14, 13, 0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1,
    's', 'r', 'c', 0, 0, 'a', '.', 'c', 'u', 0, 1, 0, 0, 0,
    0, 9, 2, 0, 0x10, 0, 0, 0, 0, 0, 0, 3, 6, 5, 3, 1, 76, 2, 4, 0, 1, 1, 0
    /* clang-format on */
};

static void an_address_gets_its_file_line_and_column(void) {
  if (__BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__) SKIP("the table is little-endian");
  tn_check_lines lines = {0};
  EXPECT(tn_check_lines_read(table, sizeof table, &lines));
  const tn_check_row *first = tn_check_lines_find(&lines, START + 3);
  const tn_check_row *second = tn_check_lines_find(&lines, START + 4);
  EXPECT(first && first->line == 7 && first->column == 3 && strcmp(lines.names.data + first->file, "src/a.cu") == 0);
  EXPECT(second && second->line == first->line + 2);
  EXPECT(!tn_check_lines_find(&lines, START - 1) && !tn_check_lines_find(&lines, START + 8));
  tn_check_lines_free(&lines);
}

static void a_damaged_table_gives_only_rows_with_names(void) {
  uint64_t seed = 1;
  for (int round = 0; round < ROUNDS; round++) {
    unsigned char damaged[sizeof table];
    memcpy(damaged, table, sizeof table);
    for (int i = 0; i <= round % 4; i++) damaged[tap_random(&seed) % sizeof table] = (unsigned char)tap_random(&seed);
    tn_check_lines lines = {0};
    EXPECT(tn_check_lines_read(damaged, sizeof table - (size_t)round % 8, &lines));
    const tn_check_row *row = tn_check_lines_find(&lines, START + 1);
    EXPECT(!row || row->file < lines.names.bytes);
    tn_check_lines_free(&lines);
  }
}

TAP_MAIN(TAP_CASE(an_address_gets_its_file_line_and_column), TAP_CASE(a_damaged_table_gives_only_rows_with_names))
