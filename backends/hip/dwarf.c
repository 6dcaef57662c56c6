/* Reads the entries of an object's debugging information. */
#include "backends/hip/dwarf.h"

#include <string.h>

enum { VERSION = 4, DIGIT_BITS = 7, MORE_DIGITS = 0x80 };
enum {
  AT_BYTE_SIZE = 0x0b,
  AT_LOW_PC = 0x11,
  AT_ABSTRACT_ORIGIN = 0x31,
  AT_ENCODING = 0x3e,
  AT_SPECIFICATION = 0x47,
  AT_TYPE = 0x49
};
enum {
  FORM_ADDR = 0x01,
  FORM_BLOCK2 = 0x03,
  FORM_BLOCK4,
  FORM_DATA2,
  FORM_DATA4,
  FORM_DATA8,
  FORM_STRING,
  FORM_BLOCK,
  FORM_BLOCK1,
  FORM_DATA1,
  FORM_FLAG,
  FORM_SDATA,
  FORM_STRP,
  FORM_UDATA,
  FORM_REF_ADDR,
  FORM_REF1,
  FORM_REF2,
  FORM_REF4,
  FORM_REF8,
  FORM_REF_UDATA,
  FORM_SEC_OFFSET = 0x17,
  FORM_EXPRLOC,
  FORM_FLAG_PRESENT
};

static tn_cursor cursor_at(const tn_elf_section *section, size_t at) {
  return (tn_cursor){.data = section->data, .bytes = section->bytes, .at = at};
}

static uint64_t read_varying(tn_cursor *cursor) {
  uint64_t number = 0;
  for (unsigned shift = 0;; shift += DIGIT_BITS) {
    const uint64_t digit = tn_cursor_little(cursor, 1);
    if (shift < sizeof number * CHAR_BIT) number |= digit % MORE_DIGITS << shift;
    if (digit < MORE_DIGITS) return number;
  }
}

/* A block, or a string that stands in place, is stepped over. */
static uint64_t read_value(tn_cursor *cursor, uint64_t form) {
  switch (form) {
    case FORM_FLAG_PRESENT: return 1;
    case FORM_DATA1:
    case FORM_FLAG:
    case FORM_REF1: return tn_cursor_little(cursor, sizeof(uint8_t));
    case FORM_DATA2:
    case FORM_REF2: return tn_cursor_little(cursor, sizeof(uint16_t));
    case FORM_DATA4:
    case FORM_REF4:
    case FORM_REF_ADDR:
    case FORM_SEC_OFFSET:
    case FORM_STRP: return tn_cursor_little(cursor, sizeof(uint32_t));
    case FORM_ADDR:
    case FORM_DATA8:
    case FORM_REF8: return tn_cursor_little(cursor, sizeof(uint64_t));
    case FORM_SDATA:
    case FORM_UDATA:
    case FORM_REF_UDATA: return read_varying(cursor);
    case FORM_STRING:
      while (tn_cursor_little(cursor, 1)) continue;
      break;
    case FORM_BLOCK1: tn_cursor_take(cursor, tn_cursor_little(cursor, sizeof(uint8_t))); break;
    case FORM_BLOCK2: tn_cursor_take(cursor, tn_cursor_little(cursor, sizeof(uint16_t))); break;
    case FORM_BLOCK4: tn_cursor_take(cursor, tn_cursor_little(cursor, sizeof(uint32_t))); break;
    case FORM_BLOCK:
    case FORM_EXPRLOC: tn_cursor_take(cursor, read_varying(cursor)); break;
    default: cursor->failed = true;
  }
  return 0;
}

/* The next attribute of an abbreviation; false at its end. */
static bool read_attribute(tn_cursor *abbreviation, uint64_t *attribute, uint64_t *form) {
  *attribute = read_varying(abbreviation);
  *form = read_varying(abbreviation);
  return *form != 0;
}

bool tn_dwarf_open(tn_dwarf *dwarf, const tn_elf *object) {
  memset(dwarf, 0, sizeof *dwarf);
  if (!tn_elf_section_named(object, ".debug_info", &dwarf->entries) ||
      !tn_elf_section_named(object, ".debug_abbrev", &dwarf->abbreviations)) {
    return false;
  }
  tn_cursor header = cursor_at(&dwarf->entries, sizeof(uint32_t));
  if (tn_cursor_little(&header, sizeof(uint16_t)) != VERSION) return false;

  tn_cursor table = cursor_at(&dwarf->abbreviations, tn_cursor_little(&header, sizeof(uint32_t)));
  for (uint64_t code; (code = read_varying(&table));) {
    if (code >= TN_DWARF_ABBREVIATION_LIMIT) return false;
    dwarf->abbreviation_at[code] = (uint32_t)table.at;
    read_varying(&table);
    tn_cursor_take(&table, 1);
    for (uint64_t attribute, form; read_attribute(&table, &attribute, &form);) continue;
  }
  return !table.failed;
}

bool tn_dwarf_read(const tn_dwarf *dwarf, size_t at, tn_dwarf_entry *entry) {
  tn_cursor cursor = cursor_at(&dwarf->entries, at);
  const uint64_t code = read_varying(&cursor);
  *entry = (tn_dwarf_entry){.next = cursor.at};
  if (!code) return !cursor.failed;
  if (code >= TN_DWARF_ABBREVIATION_LIMIT || !dwarf->abbreviation_at[code]) return false;

  tn_cursor abbreviation = cursor_at(&dwarf->abbreviations, dwarf->abbreviation_at[code]);
  entry->tag = (unsigned)read_varying(&abbreviation);
  entry->has_children = tn_cursor_little(&abbreviation, 1);
  for (uint64_t attribute, form; read_attribute(&abbreviation, &attribute, &form);) {
    const uint64_t value = read_value(&cursor, form);
    switch (attribute) {
      case AT_BYTE_SIZE: entry->bytes = value; break;
      case AT_LOW_PC: entry->address = value; break;
      case AT_ENCODING: entry->encoding = value; break;
      case AT_TYPE: entry->type = value; break;
      case AT_ABSTRACT_ORIGIN:
      case AT_SPECIFICATION: entry->origin = value; break;
      default: break;
    }
  }
  entry->next = cursor.at;
  return !cursor.failed;
}
