/* Reads the sections and symbols of an ELF64 image in memory: a cubin, or an object of the host.
 *
 * Every offset is checked, so any bytes may be given. What is returned points into the image. */
#ifndef TN_BACKENDS_COMMON_ELF_READER_H
#define TN_BACKENDS_COMMON_ELF_READER_H

#include <elf.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
  const char *name;
  const unsigned char *data; /* perhaps unaligned; NULL if the section takes no room in the file */
  size_t bytes;
  Elf64_Shdr header;
} tn_elf_section;

typedef struct {
  const char *name;
  unsigned type, binding; /* STT_FUNC, STB_LOCAL */
  unsigned other;
  size_t section; /* SHN_UNDEF if the symbol is imported */
  size_t value, bytes;
} tn_elf_symbol;

typedef struct {
  const unsigned char *data;
  size_t bytes;
  Elf64_Ehdr header;
  size_t section_count, symbol_count;
  tn_elf_section section_names, symbols, symbol_names;
} tn_elf;

/* False unless the bytes are an ELF64 image in this machine's byte order. The symbols are those of .symtab, or of
 * .dynsym if the image is stripped. There is nothing to close. */
bool tn_elf_open(tn_elf *elf, const void *image, size_t bytes);

/* These three are false if there is no such item, or if it is damaged. */
bool tn_elf_section_at(const tn_elf *elf, size_t index, tn_elf_section *section);
bool tn_elf_section_named(const tn_elf *elf, const char *name, tn_elf_section *section);
bool tn_elf_symbol_at(const tn_elf *elf, size_t index, tn_elf_symbol *symbol);

/* The initial value of a variable: symbol->bytes bytes, perhaps unaligned. NULL if the file does not hold it. */
const unsigned char *tn_elf_symbol_data(const tn_elf *elf, const tn_elf_symbol *symbol);

#endif
