/* Reads the table of source lines in a .debug_line section, of DWARF 2 to 4. */
#include "backends/cpu/check/lines.h"

#include <stdlib.h>
#include <string.h>

enum { EXTENDED, COPY, ADVANCE_ADDRESS, ADVANCE_LINE, SET_FILE, SET_COLUMN, ADD_CONSTANT = 8, ADVANCE_FIXED };
enum { END_SEQUENCE = 1, SET_ADDRESS };
enum { LAST_VERSION = 4, LAST_OPCODE = 255, DIGIT_BITS = 7, MORE_DIGITS = 0x80, SIGN = 0x40, NUMBER_BITS = 64 };

/* Reading past the end gives zeros. */
typedef struct {
  const unsigned char *at, *end;
} reader;

typedef struct {
  unsigned step, line_range, first_special;
  int line_base;
  reader operand_counts, folders;
  tn_text files; /* offsets in `names` */
} header;

static reader take(reader *from, uint64_t bytes) {
  const unsigned char *start = from->at;
  from->at += bytes < (size_t)(from->end - start) ? bytes : (size_t)(from->end - start);
  return (reader){start, from->at};
}

static uint64_t take_fixed(reader *from, size_t bytes) {
  const reader field = take(from, bytes);
  uint64_t value = 0;
  const size_t skip = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? sizeof value - bytes : 0;
  memcpy((char *)&value + skip, field.at, (size_t)(field.end - field.at));
  return value;
}

static uint64_t take_number(reader *from, bool is_signed) {
  uint64_t value = 0;
  uint64_t digit = MORE_DIGITS;
  unsigned shift = 0;
  for (; digit & MORE_DIGITS && shift < NUMBER_BITS; shift += DIGIT_BITS) {
    digit = take_fixed(from, 1);
    value |= digit % MORE_DIGITS << shift;
  }
  return is_signed && digit & SIGN && shift < NUMBER_BITS ? value | UINT64_MAX << shift : value;
}

static const char *take_string(reader *from) {
  const unsigned char *end = memchr(from->at, 0, (size_t)(from->end - from->at));
  return end ? (const char *)take(from, (size_t)(end + 1 - from->at)).at : "";
}

static void read_files(reader *from, header *unit, tn_check_lines *lines) {
  for (const char *name; *(name = take_string(from));) {
    const char *folder = "";
    reader folders = unit->folders;
    for (uint64_t left = take_number(from, false); left && *(folder = take_string(&folders));) left--;
    take_number(from, false);
    take_number(from, false);

    const uint32_t offset = (uint32_t)lines->names.bytes;
    tn_text_add_bytes(&unit->files, &offset, sizeof offset);
    if (*folder && *name != '/' && strcmp(folder, ".") != 0) tn_text_printf(&lines->names, "%s/", folder);
    tn_text_add_bytes(&lines->names, name, strlen(name) + 1);
  }
}

static bool read_header(reader *from, header *unit, tn_check_lines *lines) {
  const uint64_t version = take_fixed(from, 2);
  reader fields = take(from, take_fixed(from, 4));
  unit->step = (unsigned)take_fixed(&fields, 1);
  take(&fields, version == LAST_VERSION ? 2 : 1);
  const int base = (int)take_fixed(&fields, 1);
  unit->line_base = base > INT8_MAX ? base - (UINT8_MAX + 1) : base;
  unit->line_range = (unsigned)take_fixed(&fields, 1);
  unit->first_special = (unsigned)take_fixed(&fields, 1);
  if (version > LAST_VERSION || !unit->line_range || !unit->first_special) return false;
  unit->operand_counts = take(&fields, unit->first_special - 1);
  unit->folders = fields;
  while (*take_string(&fields)) continue;
  read_files(&fields, unit, lines);
  return true;
}

/* Here `row.file` is the file's number. The end of a sequence is a row without a line, and gives way to any other. */
static void add_row(const header *unit, tn_check_row row, bool is_end, tn_check_lines *lines) {
  const bool has_file = row.file - 1 < unit->files.bytes / sizeof row.file;
  if (has_file) memcpy(&row.file, unit->files.data + (row.file - 1) * sizeof row.file, sizeof row.file);
  if (is_end || !has_file) row.line = 0;
  row.order = is_end ? 0 : (uint32_t)(lines->rows.bytes / sizeof row + 1);
  tn_text_add_bytes(&lines->rows, &row, sizeof row);
}

static void run_extended(reader *program, const header *unit, tn_check_row *row, tn_check_lines *lines) {
  reader operation = take(program, take_number(program, false));
  const uint64_t opcode = take_fixed(&operation, 1);
  if (opcode == SET_ADDRESS) row->address = take_fixed(&operation, sizeof row->address);
  if (opcode != END_SEQUENCE) return;
  add_row(unit, *row, true, lines);
  *row = (tn_check_row){.file = 1, .line = 1};
}

static void run_program(reader program, const header *unit, tn_check_lines *lines) {
  for (tn_check_row row = {.file = 1, .line = 1}; program.at < program.end;) {
    const unsigned opcode = *program.at++;
    if (opcode >= unit->first_special) {
      row.address += (uint64_t)(opcode - unit->first_special) / unit->line_range * unit->step;
      row.line += (uint32_t)unit->line_base + (opcode - unit->first_special) % unit->line_range;
      add_row(unit, row, false, lines);
      continue;
    }
    reader counts = unit->operand_counts;
    switch (opcode) {
      case EXTENDED: run_extended(&program, unit, &row, lines); break;
      case COPY: add_row(unit, row, false, lines); break;
      case ADVANCE_ADDRESS: row.address += take_number(&program, false) * unit->step; break;
      case ADVANCE_LINE: row.line += (uint32_t)take_number(&program, true); break;
      case SET_FILE: row.file = (uint32_t)take_number(&program, false); break;
      case SET_COLUMN: row.column = (uint32_t)take_number(&program, false); break;
      case ADD_CONSTANT:
        row.address += (uint64_t)(LAST_OPCODE - unit->first_special) / unit->line_range * unit->step;
        break;
      case ADVANCE_FIXED: row.address += take_fixed(&program, 2); break;
      default:
        take(&counts, opcode - 1);
        for (uint64_t left = take_fixed(&counts, 1); left; left--) take_number(&program, false);
    }
  }
}

static int compare_rows(const void *first, const void *second) {
  const tn_check_row *a = first;
  const tn_check_row *b = second;
  if (a->address != b->address) return a->address < b->address ? -1 : 1;
  return (a->order > b->order) - (a->order < b->order);
}

bool tn_check_lines_read(const unsigned char *section, size_t bytes, tn_check_lines *lines) {
  for (reader all = {section, section + bytes}; all.at < all.end;) {
    reader contents = take(&all, take_fixed(&all, 4));
    header unit = {0};
    if (read_header(&contents, &unit, lines)) run_program(contents, &unit, lines);
    lines->rows.failed |= unit.files.failed;
    tn_text_free(&unit.files);
  }
  if (lines->rows.failed || lines->names.failed) return false;
  if (lines->rows.data)
    qsort(lines->rows.data, lines->rows.bytes / sizeof(tn_check_row), sizeof(tn_check_row), compare_rows);
  return true;
}

void tn_check_lines_free(tn_check_lines *lines) {
  tn_text_free(&lines->rows);
  tn_text_free(&lines->names);
}

const tn_check_row *tn_check_lines_find(const tn_check_lines *lines, uint64_t address) {
  const tn_check_row *rows = (const void *)lines->rows.data;
  size_t after = 0;
  for (size_t end = lines->rows.bytes / sizeof *rows; after < end;) {
    const size_t middle = (after + end) / 2;
    if (rows[middle].address <= address) {
      after = middle + 1;
    } else {
      end = middle;
    }
  }
  return after && rows[after - 1].line ? &rows[after - 1] : NULL;
}
