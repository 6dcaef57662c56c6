/* Reads the sections and symbols of an ELF64 image in memory. */
#include "backends/common/elf_reader.h"

#include <string.h>

static const unsigned char host_byte_order = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? ELFDATA2LSB : ELFDATA2MSB;

static bool lies_within(size_t offset, size_t bytes, size_t total_bytes) {
  return offset <= total_bytes && bytes <= total_bytes - offset;
}

static const char *string_at(const tn_elf_section *strings, size_t offset) {
  if (!strings->data || offset >= strings->bytes) return NULL;
  const unsigned char *start = strings->data + offset;
  return memchr(start, 0, strings->bytes - offset) ? (const char *)start : NULL;
}

static bool read_unnamed_section(const tn_elf *elf, size_t index, tn_elf_section *section) {
  if (index >= elf->section_count) return false;
  Elf64_Shdr header;
  memcpy(&header, elf->data + elf->header.e_shoff + index * sizeof header, sizeof header);
  *section = (tn_elf_section){.name = "", .bytes = header.sh_size, .header = header};
  if (header.sh_type == SHT_NOBITS || header.sh_type == SHT_NULL) return true;
  if (!lies_within(header.sh_offset, header.sh_size, elf->bytes)) return false;
  section->data = elf->data + header.sh_offset;
  return true;
}

/* An image with too many sections for its header keeps the two numbers in section 0. */
static bool read_section_table(tn_elf *elf) {
  const Elf64_Ehdr *header = &elf->header;
  if (header->e_shentsize != sizeof(Elf64_Shdr)) return false;
  if (!lies_within(header->e_shoff, sizeof(Elf64_Shdr), elf->bytes)) return false;
  Elf64_Shdr first;
  memcpy(&first, elf->data + header->e_shoff, sizeof first);
  elf->section_count = header->e_shnum ? header->e_shnum : first.sh_size;
  if (elf->section_count > (elf->bytes - header->e_shoff) / sizeof first) return false;
  size_t names = header->e_shstrndx == SHN_XINDEX ? first.sh_link : header->e_shstrndx;
  return read_unnamed_section(elf, names, &elf->section_names);
}

static bool find_symbols(tn_elf *elf, unsigned type) {
  for (size_t i = 0; i < elf->section_count; i++) {
    tn_elf_section section;
    if (!read_unnamed_section(elf, i, &section) || section.header.sh_type != type) continue;
    if (!read_unnamed_section(elf, section.header.sh_link, &elf->symbol_names)) return false;
    elf->symbols = section;
    elf->symbol_count = section.bytes / sizeof(Elf64_Sym);
    return true;
  }
  return false;
}

bool tn_elf_open(tn_elf *elf, const void *image, size_t bytes) {
  *elf = (tn_elf){.data = image, .bytes = bytes};
  if (bytes < sizeof elf->header) return false;
  memcpy(&elf->header, image, sizeof elf->header);
  const unsigned char *identity = elf->header.e_ident;
  if (memcmp(identity, ELFMAG, SELFMAG) != 0) return false;
  if (identity[EI_CLASS] != ELFCLASS64 || identity[EI_DATA] != host_byte_order) return false;
  if (!read_section_table(elf)) return false;
  if (!find_symbols(elf, SHT_SYMTAB)) find_symbols(elf, SHT_DYNSYM);
  return true;
}

bool tn_elf_section_at(const tn_elf *elf, size_t index, tn_elf_section *section) {
  if (!read_unnamed_section(elf, index, section)) return false;
  section->name = string_at(&elf->section_names, section->header.sh_name);
  return section->name != NULL;
}

bool tn_elf_section_named(const tn_elf *elf, const char *name, tn_elf_section *section) {
  for (size_t i = 0; i < elf->section_count; i++) {
    if (tn_elf_section_at(elf, i, section) && strcmp(section->name, name) == 0) return true;
  }
  return false;
}

bool tn_elf_symbol_at(const tn_elf *elf, size_t index, tn_elf_symbol *symbol) {
  if (index >= elf->symbol_count) return false;
  Elf64_Sym entry;
  memcpy(&entry, elf->symbols.data + index * sizeof entry, sizeof entry);
  *symbol = (tn_elf_symbol){.name = string_at(&elf->symbol_names, entry.st_name),
                            .type = ELF64_ST_TYPE(entry.st_info),
                            .binding = ELF64_ST_BIND(entry.st_info),
                            .other = entry.st_other,
                            .section = entry.st_shndx,
                            .value = entry.st_value,
                            .bytes = entry.st_size};
  return symbol->name != NULL;
}

const unsigned char *tn_elf_symbol_data(const tn_elf *elf, const tn_elf_symbol *symbol) {
  tn_elf_section section;
  if (!read_unnamed_section(elf, symbol->section, &section) || !section.data) return NULL;
  if (symbol->value < section.header.sh_addr) return NULL;
  size_t offset = symbol->value - section.header.sh_addr;
  return lies_within(offset, symbol->bytes, section.bytes) ? section.data + offset : NULL;
}
