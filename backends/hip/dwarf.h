/* Reads the entries of an object's debugging information: DWARF 4, in one unit, as clang writes it. */
#ifndef TN_BACKENDS_HIP_DWARF_H
#define TN_BACKENDS_HIP_DWARF_H

#include "backends/common/elf_reader.h"
#include "backends/hip/cursor.h"

enum { TN_DWARF_FIRST_ENTRY = 11, TN_DWARF_ABBREVIATION_LIMIT = 2048 };

typedef struct {
  tn_elf_section entries, abbreviations;
  uint32_t abbreviation_at[TN_DWARF_ABBREVIATION_LIMIT]; /* by code */
} tn_dwarf;

/* An attribute that the entry lacks is 0. */
typedef struct {
  unsigned tag; /* 0 ends a list of children */
  bool has_children;
  size_t next; /* where the following entry is: the first child, if there are any */
  uint64_t address, bytes, encoding;
  size_t type, origin; /* where those entries are */
} tn_dwarf_entry;

/* False if there is none. There is nothing to close. */
bool tn_dwarf_open(tn_dwarf *dwarf, const tn_elf *object);

/* False past the end, or if the entry is damaged. */
bool tn_dwarf_read(const tn_dwarf *dwarf, size_t at, tn_dwarf_entry *entry);

#endif
